import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { commandOf, descendantsOf, isPage, lacksProc } from '../safety/processes.js';
import { expect, start, test, writeProject } from '../support/command.js';

test.skip(lacksProc, 'These find processes through /proc.');

async function killAndExpectNoProcess(launcher) {
  const started = descendantsOf(launcher.pid);
  expect(started.length).toBeGreaterThan(1);
  launcher.kill('SIGKILL');
  await expect.poll(() => started.map(commandOf).filter(Boolean)).toEqual([]);
}

test('when the launcher is killed, an export stops, cleans up and leaves the older file', async ({ at }) => {
  const layers = [{ source: { type: 'solid' } }];
  const project = writeProject(at('long.keystack'), { width: 16, height: 16, duration: 80_000, layers });
  for (const folder of ['out', 'tmp']) mkdirSync(at(folder));
  writeFileSync(at('out/film.mp4'), 'older');
  const launcher = start(['render', project, '-o', at('out/film.mp4'), '--force'], { TMPDIR: at('tmp') });
  await expect.poll(() => readdirSync(at('out'))).toHaveLength(2);

  await killAndExpectNoProcess(launcher);
  expect(readdirSync(at('out'))).toEqual(['film.mp4']);
  expect(readFileSync(at('out/film.mp4'), 'utf8')).toBe('older');
  expect(readdirSync(at('tmp'))).toEqual([]);
});

test('when the launcher is killed, the editor closes', async ({ at }) => {
  const launcher = start([], { XDG_CONFIG_HOME: at('.') });
  await expect.poll(() => descendantsOf(launcher.pid).some(isPage)).toBe(true);
  await killAndExpectNoProcess(launcher);
});
