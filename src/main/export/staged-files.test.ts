import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { range } from 'es-toolkit';
import { beforeEach, expect, test, vi } from 'vitest';
import { InputGuard } from './input-guard';
import { StagedFiles } from './staged-files';
import { createStage } from './stages';

/** Stands in for Windows: how many more times each file refuses to be replaced, and a folder that acts as a root. */
const windows = vi.hoisted(() => ({
  refusals: new Map<string, number>(),
  root: '',
  refuse() {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  },
}));

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  function renameSync(from: string, to: string) {
    const left = windows.refusals.get(to) ?? 0;
    windows.refusals.set(to, left - 1);
    return left > 0 ? windows.refuse() : fs.renameSync(from, to);
  }
  return { ...fs, renameSync };
});

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  return {
    ...fs,
    mkdir: async (path, options) => (path === windows.root ? windows.refuse() : fs.mkdir(path, options)),
  };
});

let folder: string;
const at = (name: string) => join(folder, name);
const contents = () => Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), 'utf8')]));

beforeEach(() => {
  folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'keystack-')));
  return () => rmSync(folder, { recursive: true });
});

const stagedFiles = () => new StagedFiles(new InputGuard([], []), true);

async function exportAs(...names: string[]) {
  await using files = stagedFiles();
  const notices: string[] = [];
  for (const name of names) await files.save(at(name), Buffer.from('new'));
  return { written: await files.commit(undefined, (notice) => notices.push(notice)), notices };
}

test('an export that fails removes the folders that its files made side by side', async () => {
  {
    await using files = stagedFiles();
    // Any of a set's files may be the one to make their shared folder, so there are many sets.
    const paths = range(300).flatMap((set) => ['a', 'b', 'c', 'd'].map((own) => join(folder, `${set}`, own, 'x.png')));
    await Promise.all(paths.map((path) => files.save(path, Uint8Array.of(1))));
  }
  expect(readdirSync(folder)).toEqual([]);
});

test('a file that is held for a moment is replaced', async () => {
  writeFileSync(at('film.mp4'), 'old');
  windows.refusals.set(at('film.mp4'), 2);
  expect(await exportAs('film.mp4')).toEqual({ written: [at('film.mp4')], notices: [] });
  expect(contents()).toEqual({ 'film.mp4': 'new' });
});

test('a file that stays held is kept, and the export gets a free name beside it', { timeout: 30_000 }, async () => {
  writeFileSync(at('film.mp4'), 'old');
  writeFileSync(at('film (2).mp4'), 'old');
  windows.refusals.set(at('film.mp4'), Infinity);
  expect(await exportAs('film.mp4', 'other.mp4')).toEqual({
    written: [at('film (3).mp4'), at('other.mp4')],
    notices: [expect.stringMatching(/film\.mp4 is in use.*film \(3\)\.mp4/)],
  });
  expect(contents()).toEqual({ 'film.mp4': 'old', 'film (2).mp4': 'old', 'film (3).mp4': 'new', 'other.mp4': 'new' });
});

test("a file can go in a drive's root", async () => {
  windows.root = folder;
  await exportAs('film.mp4');
  expect(contents()).toEqual({ 'film.mp4': 'new' });
});

test("an export clears what a killed one left, but not a running one's files or another computer's", async () => {
  const running = basename(await createStage(folder));
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const [killed, foreign] = [running.replace(`-${process.pid}-`, `-${ended}-`), `.keystack-export-00000000-${ended}-x`];
  for (const stage of [killed, foreign]) {
    mkdirSync(at(stage));
    writeFileSync(at(`${stage}/1.part`), 'half');
  }
  await exportAs('film.mp4');
  expect(new Set(readdirSync(folder))).toEqual(new Set([running, foreign, 'film.mp4']));
});
