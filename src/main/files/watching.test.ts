import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { EventEmitter } from 'node:events';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchFile, watchSequence } from './watching';

vi.mock('../ipc', () => ({ tell: (page, _event, path) => page.changed.push(path) }));

const LONG_AGO = 1_000_000;

// Setting the time of the last access raises the event that a read raises on Windows. macOS raises none for a read.
test.skipIf(process.platform === 'darwin')(
  'a write is announced, and a read is not',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'keystack-'));
    const page = Object.assign(new EventEmitter(), { changed: [] });
    onTestFinished(() => {
      page.emit('destroyed');
      rmSync(folder, { recursive: true });
    });
    const [frame, read, written] = ['1.png', 'read.mp4', 'written.mp4'].map((name) => join(folder, name));
    for (const file of [frame, read, written]) {
      writeFileSync(file, 'old');
      utimesSync(file, LONG_AGO, LONG_AGO);
    }
    watchSequence(page, folder, [frame]);
    for (const file of [read, written]) watchFile(page, file);
    await stat(written);

    for (const file of [frame, read]) utimesSync(file, new Date(), LONG_AGO);
    writeFileSync(written, 'new');
    await expect.poll(() => page.changed, { timeout: 10_000 }).toEqual([written]);
    writeFileSync(join(folder, '2.png'), 'new');
    await expect.poll(() => page.changed, { timeout: 10_000 }).toEqual([written, folder]);
  },
  30_000,
);
