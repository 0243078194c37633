import { readPixels, readSound, ffmpeg } from '../support/ffmpeg.js';
import { centreOf, expectColor } from './support/editor.js';
import { expect, test } from './support/fixtures.js';
import { BLUE, countingClip, greyOfFrame, loudness, RED, TONE, writePicture } from './support/media.js';

const MIDDLE = [0.5, 0.5];
const timecode = (editor) => editor.page.getByRole('textbox', { name: 'Timecode' });

test('a clip is stepped through, trimmed, moved, split, sped up and looped', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('back.png'), () => BLUE), countingClip(at('count.mp4'))] });
  await editor.shows(MIDDLE, greyOfFrame(0));
  await editor.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await editor.shows(MIDDLE, greyOfFrame(2));
  await editor.press('End');
  await editor.shows(MIDDLE, greyOfFrame(19));
  await editor.goTo('1:02');
  await editor.shows(MIDDLE, greyOfFrame(12));

  const bar = editor.layer('count.mp4').first().locator('.bar');
  const { x, y, width } = await bar.boundingBox();
  const frames = (count) => (width * count) / 20;
  await editor.page.mouse.click(x + frames(7), y - 20);
  await expect(timecode(editor)).toHaveValue('00:00:00:07');

  await editor.dragBy(bar.locator('.in'), [frames(5), 0]);
  await editor.goTo(4);
  await editor.shows(MIDDLE, BLUE);
  // It lands a few pixels short of the start, and snaps to it.
  await editor.dragBy(bar, [4 - frames(5), 0]);
  await editor.shows(MIDDLE, greyOfFrame(9));

  await editor.goTo(10);
  await editor.press('S');
  await expect(editor.layer('count.mp4')).toHaveCount(2);
  await editor.press('Delete');
  await editor.shows(MIDDLE, greyOfFrame(15));
  await editor.press('ArrowLeft');
  await editor.shows(MIDDLE, BLUE);

  await editor.press(...Array(4).fill('ControlOrMeta+Z'));
  await editor.select('count.mp4');
  await editor.tab('Layer');
  await editor.set('Speed', 300);
  await editor.goTo(2);
  await editor.shows(MIDDLE, greyOfFrame(7));
  await editor.goTo(8);
  await editor.shows(MIDDLE, BLUE);
  await editor.page.getByRole('switch', { name: 'Loop' }).click();
  await editor.shows(MIDDLE, greyOfFrame(5));

  await editor.export('This frame', at('frame.png'));
  expectColor(readPixels(at('frame.png')).at(10, 10), greyOfFrame(5));

  await editor.press('I', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'O');
  await editor.dragBy(editor.page.locator('.range-end').last(), [frames(2), 0]);
  await editor.export('For the web MP4', at('part.mp4'));
  const part = readPixels(at('part.mp4'));
  expect(part.frames).toBe(6);
  expectColor(part.at(10, 10, 1), greyOfFrame(8));

  await editor.press('=');
  expect((await editor.layer('back.png').locator('.bar').boundingBox()).width).toBeGreaterThan(width);
});

test('sound follows keyframed volume and mute, and a mono file reaches both sides', async ({ launch, at }) => {
  ffmpeg(['-f', 'lavfi', '-i', `aevalsrc='${TONE}':s=44100:d=2`, at('tone.wav')]);
  const editor = await launch({
    paths: [countingClip(at('count.mp4'), { sound: '0.4*sin(2*PI*900*t)' }), at('tone.wav')],
  });
  const waveform = editor.layer('tone.wav').locator('.bar canvas');
  const paintedShare = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((byte, index) => index % 4 === 3 && byte > 0).length / (data.length / 4);
  };
  await expect.poll(() => waveform.evaluate(paintedShare)).toBeGreaterThan(0.4);

  await editor.tab('Layer');
  await editor.button('Volume keyframe').click();
  await editor.goTo('1s');
  await editor.set('Volume', 0);
  await editor.layer('count.mp4').locator('.name').hover();
  await editor.button('Mute', editor.layer('count.mp4')).click();
  await editor.export('Sound only', at('mix.wav'));
  for (const channel of [0, 1]) {
    const samples = readSound(at('mix.wav'), channel);
    expect(loudness(samples, 0.45, 0.55)).toBeCloseTo(0.25 / Math.SQRT2, 2);
    expect(loudness(samples, 1.1, 2)).toBe(0);
  }
});

test('keys are set, eased, moved, copied and deleted, and travel with their layer', async ({ launch, at }) => {
  const editor = await launch({ paths: [writePicture(at('red.png'), () => RED)] });
  await editor.shows(MIDDLE, RED);
  const hsv = await editor.addEffect('HSV');
  await editor.button('Hue keyframe', hsv).click();
  await editor.goTo('3s');
  await editor.set('Hue', 360, hsv);
  await editor.goTo('1s');
  await editor.shows(MIDDLE, [RED[2], RED[0], RED[1]]);

  const key = (frame) => editor.button(`Keyframe at frame ${frame}`);
  const hue = editor.number('Hue', hsv);
  await key(0).click({ button: 'right' });
  await editor.chooseFromMenu('Hold');
  await editor.shows(MIDDLE, RED);
  await key(0).click({ button: 'right' });
  await editor.chooseFromMenu('Edit Easing…');
  const dialog = editor.page.getByRole('dialog');
  await editor.button('Ease In and Out', dialog).click();
  // cubic-bezier(0.42, 0, 0.58, 1) is 0.2318 at a third of the way.
  expect(Number(await hue.getAttribute('aria-valuenow'))).toBeCloseTo(0.2318 * 360, 0);
  await editor.dragBy(dialog.locator('.grip').first(), [-30, -75]);
  await expect(editor.number('Out value', dialog)).toHaveValue('0.50');
  await editor.button('Linear', dialog).click();
  await editor.button('Done', dialog).click();

  const second = ((await centreOf(key(90)))[0] - (await centreOf(key(0)))[0]) / 3;
  await editor.dragBy(key(90), [-second, 0]);
  await expect(hue).toHaveValue('180°');
  await key(0).click();
  await editor.press('ControlOrMeta+C');
  await editor.goTo('4s');
  await editor.press('ControlOrMeta+V');
  await expect(key(120)).toBeVisible();
  await key(60).click();
  await editor.press('Delete');
  await expect(key(60)).toHaveCount(0);

  await editor.dragBy(editor.layer('red.png').locator('.bar'), [second / 2, 0]);
  await expect(key(135)).toBeVisible();
  const { keys } = (await editor.saveAs(at('keys.keystack'))).layers[0].effects[0].params.hue;
  expect(keys).toMatchObject([
    { time: 0, value: 0 },
    { time: 4, value: 0 },
  ]);
});
