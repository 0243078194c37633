import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { noop } from 'es-toolkit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { catalog, effectCatalog } from '@/shaders/registry';
import { readProject } from '@/shared/format/project-file';
import { pathsOf } from '@/shared/project-paths';
import { loadProject } from '../files/documents';
import { readFacts } from '../files/facts';
import { listSequence } from '../files/sequences';
import { collectFiles } from './collect';
import { RecoveryFile } from './recovery';
import { relinkPaths } from './relink';
import { fingerprintOf, saveProject } from './saving';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'keystack-'));
  return () => rmSync(folder, { recursive: true });
});

const at = (name: string) => join(folder, name);
function write(name: string, content = name): string {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), content);
  return at(name);
}
const projectOf = (fields: object) => readProject(fields, catalog);
const fileLayer = (path: string, source = {}) => ({ source: { type: 'file', path, ...source } });
const writeProject = (name: string, fields: object) => write(name, JSON.stringify({ format: 'keystack', ...fields }));
const pathsIn = async (path: string) => pathsOf(await loadProject(path), effectCatalog);

describe('saving', () => {
  test('keeps the previous save, even after saving the same project twice', async () => {
    for (const width of [1, 2, 3, 3]) await saveProject(projectOf({ width }), at('a.keystack'));
    expect((await loadProject(at('a.keystack'))).width).toBe(3);
    expect((await loadProject(at('a.keystack.bak'))).width).toBe(2);
  });

  test('tells whether another program changed the file', async () => {
    const saved = await saveProject(projectOf({}), at('a.keystack'));
    expect(await fingerprintOf(at('a.keystack'))).toBe(saved);
    expect(await fingerprintOf(write('a.keystack', '{}'))).not.toBe(saved);
  });

  test('fails for a folder that is gone, and does not make it again', async () => {
    await expect(saveProject(projectOf({}), at('drive/a.keystack'))).rejects.toThrow(/a\.keystack: there is no such/);
    expect(existsSync(at('drive'))).toBe(false);
  });

  test('keeps an effect that this version does not know', async () => {
    const effect = { type: 'from-the-future', params: { amount: 3, nested: { keys: [1] } } };
    const path = writeProject('a.keystack', { layers: [{ source: { type: 'solid' }, effects: [effect] }] });
    await saveProject(await loadProject(path), path);
    expect(JSON.parse(readFileSync(path, 'utf8')).layers[0].effects).toMatchObject([effect]);
  });
});

describe('opening', () => {
  test('follows a project saved on Windows to wherever its folder is now', async () => {
    const layers = [fileLayer('footage\\a.mov'), fileLayer('D:\\stock\\b.mov')];
    const path = write('moved/a.keystack', `\uFEFF${JSON.stringify({ format: 'keystack', layers }, null, '\r\n')}`);
    expect(await pathsIn(path)).toEqual([at('moved/footage/a.mov'), 'D:\\stock\\b.mov']);
  });

  test('does not look at a network share that only the project names', async () => {
    const [path] = await pathsIn(writeProject('a.keystack', { layers: [fileLayer('\\\\studio.invalid\\a\\b.mov')] }));
    await expect(readFacts(path!)).rejects.toThrow('another computer');
  });
});

describe('recovery', () => {
  const work = (width: number) => ({ project: projectOf({ width }), path: undefined, fingerprint: undefined });

  test('ends on the last of a burst of edits, and is gone once cleared', async () => {
    const recovery = new RecoveryFile(folder, noop);
    for (let width = 1; width <= 50; width++) recovery.keep(work(width));
    await vi.waitFor(async () => expect(await new RecoveryFile(folder, noop).read()).toEqual(work(50)), 30_000);
    recovery.clear();
    expect(await recovery.read()).toBeUndefined();
  });

  test('sets aside a file that it cannot read', async () => {
    write('recovery.json', '{"text":');
    await expect(new RecoveryFile(folder, noop).read()).rejects.toThrow('It is kept in');
    expect(readdirSync(folder).map((name) => readFileSync(at(name), 'utf8'))).toEqual(['{"text":']);
  });
});

test('relinking one file finds those that moved with it, and leaves the rest', () => {
  const [found, beside, cousin] = [write('new/day1/a.mov'), write('new/day1/B.MOV'), write('new/luts/c.cube')];
  const lost = ['D:\\job\\day1\\a.mov', 'E:\\b.mov', 'D:\\job\\luts\\c.cube', 'D:\\job\\gone.mov'];
  expect(relinkPaths([...lost, write('here/a.mov')], lost[0]!, found)).toEqual([
    [lost[0], found],
    [lost[1], beside],
    [lost[2], cousin],
  ]);
});

describe('collecting', () => {
  test('makes a folder that stands alone, though names clash', async () => {
    const [first] = ['run/f1.png', 'run/f2.png', 'run/unused.png', 'shot/1.png', 'shot/2.png'].map((name) =>
      write(name),
    );
    const stills = ['x/a.png', 'y/A.png', 'z/f3.png'];
    const layers = [
      fileLayer(first!, { sequenceRate: 24 }),
      fileLayer(at('shot')),
      ...stills.map((name) => fileLayer(write(name))),
    ];
    await collectFiles(projectOf({ layers }), 'film', at('bundle'));
    renameSync(at('bundle'), at('sent'));

    const [run, shot, ...copies] = await pathsIn(at('sent/film.keystack'));
    const contents = (paths: string[]) =>
      paths.map((path) => path.startsWith(at('sent')) && readFileSync(path, 'utf8'));
    expect(contents(await listSequence(run!))).toEqual(['run/f1.png', 'run/f2.png']);
    expect(contents(await listSequence(shot!))).toEqual(['shot/1.png', 'shot/2.png']);
    expect(contents(copies)).toEqual(stills);
  });

  test('names a missing file and leaves nothing', async () => {
    const project = projectOf({ layers: [fileLayer(write('a.png')), fileLayer(at('gone.png'))] });
    await expect(collectFiles(project, 'film', at('bundle'))).rejects.toThrow('gone.png');
    expect(existsSync(at('bundle'))).toBe(false);
  });

  test('never touches a folder that exists', async () => {
    write('bundle/notes.txt');
    await expect(collectFiles(projectOf({}), 'film', at('bundle'))).rejects.toThrow('exists already');
    expect(readdirSync(at('bundle'))).toEqual(['notes.txt']);
  });
});
