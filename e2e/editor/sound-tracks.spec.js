import { ffmpeg, readSound } from '../support/ffmpeg.js';
import { expect, test } from './support/fixtures.js';
import { loudness } from './support/media.js';

test('the Source node switches a clip to its other language', async ({ launch, at }) => {
  const inputs = ['color=s=64x64:d=1', 'aevalsrc=0.1*sin(3000*t):d=1', 'aevalsrc=0.5*sin(5000*t):d=1'];
  const tracks = '-map 0 -map 1 -map 2 -metadata:s:a:0 language=eng -metadata:s:a:1 language=fra'.split(' ');
  ffmpeg([...inputs.flatMap((input) => ['-f', 'lavfi', '-i', input]), ...tracks, at('film.mp4')]);
  const editor = await launch({ paths: [at('film.mp4')] });
  await editor.button('Source settings').click();
  const [english, french] = [/^1: .*eng/, /^2: .*fra/].map((name) => editor.page.getByRole('switch', { name }));
  await expect(french).not.toBeChecked();
  await french.click();
  await english.click();
  await expect(english).not.toBeChecked();
  await editor.export('Sound only', at('mix.wav'));
  expect(loudness(readSound(at('mix.wav')), 0.2, 0.8)).toBeCloseTo(0.5 / Math.SQRT2, 2);
});
