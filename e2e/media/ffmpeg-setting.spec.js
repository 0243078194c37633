import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from '../editor/support/fixtures.js';
import { attempt, fileLayer, keystack, writeProject } from '../support/command.js';
import { CHART, writeChart } from './chart.js';

test.skip(process.platform !== 'linux', 'Only there can a test move the settings folder.');

test('FFmpeg that is not on PATH is located once, for the editor and the command line', async ({ launch, at }) => {
  mkdirSync(at('tools'));
  for (const tool of ['ffmpeg', 'ffprobe']) {
    symlinkSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), at(`tools/${tool}`));
  }
  const clip = writeChart(at('clip.avi'), '-c:v png', { frames: 5 });
  const project = writeProject(at('a.keystack'), { ...CHART, layers: [fileLayer(clip)] });
  const [render, env] = [
    ['render', project, '-o', at('out.png')],
    { PATH: at('empty'), XDG_CONFIG_HOME: at('config') },
  ];
  expect((await attempt(render, env)).stderr).toMatch(/clip\.avi: .*install ffmpeg/);

  const editor = await launch({ paths: [project], env });
  await editor.answer(at('tools'));
  await editor.command('Locate FFmpeg');
  await editor.shows([0.06, 0.25], [200, 40, 40]);
  await keystack(render, env);
});
