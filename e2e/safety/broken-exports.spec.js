import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeChart } from '../media/chart.js';
import { expect, fileLayer, finish, LAUNCHER, test, writeProject } from '../support/command.js';
import { commandOf, descendantsOf, ffmpegsUnder, hasThread, isPage, lacksProc } from './processes.js';

test.skip(lacksProc, 'These find processes through /proc.');

let running;
test.afterEach(() => running?.kill());

/** Starts a long export over an older file, with FFmpeg both decoding and encoding, and breaks it off. */
async function expectCleanFailure(at, cause, breakOff) {
  const clip = writeChart(at('clip.avi'), '-vf noise=alls=40:allf=t -c:v mjpeg', { frames: 200 });
  const layers = [fileLayer(clip, { loop: true })];
  const project = writeProject(at('long.keystack'), { width: 256, height: 128, duration: 3600, layers });
  mkdirSync(at('out'));
  writeFileSync(at('out/film.mov'), 'older');
  const child = spawn(process.execPath, [LAUNCHER, 'render', project, '-o', at('out/film.mov'), '-f'], {
    detached: true,
  });
  const outcome = finish(child);
  running = child;
  await expect.poll(() => ffmpegsUnder(child.pid).length, { intervals: [50] }).toBe(2);
  const started = descendantsOf(child.pid);
  breakOff(child, started);

  expect(await outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  expect(readdirSync(at('out'))).toEqual(['film.mov']);
  expect(readFileSync(at('out/film.mov'), 'utf8')).toBe('older');
  await expect.poll(() => started.map(commandOf).filter(Boolean)).toEqual([]);
}

const killing = (isTarget) => (_child, started) => process.kill(started.find(isTarget), 'SIGKILL');

test('Ctrl+C, which reaches every process, leaves nothing behind', ({ at }) =>
  expectCleanFailure(at, /stopped; nothing was written/, (child) => process.kill(-child.pid, 'SIGINT')));

test('a lost GPU leaves nothing behind', ({ at }) =>
  expectCleanFailure(at, /graphics driver/, killing(hasThread('VizCompositorTh'))));

test('a crashed page leaves nothing behind', ({ at }) => expectCleanFailure(at, /export stopped/, killing(isPage)));

test('a crashed encoder leaves nothing behind', ({ at }) =>
  expectCleanFailure(
    at,
    /FFmpeg failed/,
    killing((pid) => commandOf(pid).includes('prores_ks')),
  ));

test('a disk that takes no more leaves nothing behind', ({ at }) =>
  expectCleanFailure(at, /film\.mov: the file is too large for this disk/, (_child, [app]) =>
    spawn('prlimit', ['--pid', app, '--fsize=4000000']),
  ));
