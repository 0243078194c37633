// Further hidden pages, which encode spans of a job's video beside the job's own page.
import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { WebContents } from 'electron';
import { allowReading, readableBy } from '../files/access';
import { handleFor } from '../ipc';
import { openHiddenWindow } from '../windows';

/** About what one page's decoders and encoder keep busy. */
const CORES_PER_LANE = 4;
/** Each takes some 350 MB at 1080p, and a fourth gains little. */
const MOST_LANES = 3;

/** The job's own page counts as one. */
const laneCount = () =>
  Number(process.env.KEYSTACK_LANES) || Math.min(MOST_LANES, Math.floor(availableParallelism() / CORES_PER_LANE));

/** Lanes close with the job's page. */
export function serveLanes(page: WebContents, watch: (lane: WebContents) => void): void {
  const readiness = new Map<string, Promise<void>>();

  function openLane(): void {
    const [name, window] = [randomUUID(), openHiddenWindow('lane')];
    const { promise, resolve } = Promise.withResolvers<void>();
    readiness.set(name, promise);
    allowReading(window.webContents, readableBy(page));
    handleFor(window.webContents, { 'lane:name': () => name, 'lane:ready': () => resolve() });
    watch(window.webContents);
    page.once('destroyed', () => window.isDestroyed() || window.destroy());
  }

  handleFor(page, {
    'job:open-lanes'(wanted) {
      while (readiness.size < Math.min(wanted, laneCount() - 1)) openLane();
      return [...readiness.keys()].slice(0, wanted);
    },
    'job:await-lane': (name) => readiness.get(name),
  });
}
