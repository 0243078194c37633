// Watches the processes that a test started, through Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { attempt } from 'es-toolkit';

/** The full-length runs of `npm run test:soak`. */
export const isSoak = Boolean(process.env.SOAK);
export const lacksProc = process.platform !== 'linux';

/** A process may end at any moment. */
const read = (pid, name) => attempt(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'))[1] ?? '';

export function descendantsOf(root) {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  const parents = pids.map((pid) => [pid, Number(/^PPid:\s*(\d+)/m.exec(read(pid, 'status'))?.[1])]);
  const below = (parent) => parents.flatMap(([pid, own]) => (own === parent ? [pid, ...below(pid)] : []));
  return below(root);
}

/** Empty once the process has ended. */
export const commandOf = (pid) => read(pid, 'cmdline');

export const ffmpegsUnder = (root) => descendantsOf(root).filter((pid) => /^\S*\/ffmpeg\0/.test(commandOf(pid)));

/** Of a process and all below it, with shared pages counted once. */
export const megabytesOf = (root) =>
  Math.round(
    [root, ...descendantsOf(root)].reduce(
      (sum, pid) => sum + Number(/^Pss:\s*(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0),
      0,
    ) / 1024,
  );

/** Chromium's helpers are forked, so their threads tell them apart and their commands do not. */
export const threadsOf = (pid) => readdirSync(`/proc/${pid}/task`).map((id) => read(pid, `task/${id}/comm`).trim());

export const hasThread = (name) => (pid) => commandOf(pid) && threadsOf(pid).includes(name);
export const isPage = hasThread('Compositor');
