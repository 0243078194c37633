import { readPixels, readSound } from '../../support/ffmpeg.js';
import { expectColor } from '../support/editor.js';
import { expect, test } from '../support/fixtures.js';
import { loudness, TONE, writeClip, writePicture } from '../support/media.js';
import { illustrate } from './illustrate.js';
import { dusk, presenter, SHOT, SKIN } from './scenes.js';

const [NAVY, RUST] = [
  [44, 62, 120],
  [170, 76, 44],
];
const LOSSY = 8;

test('a video maker keys a speaker, masks a stand, animates, titles, exports, and reuses the look', async ({
  launch,
  at,
}) => {
  const background = writePicture(at('dusk.png'), dusk, SHOT);
  const clip = (name, look) => writeClip(at(name), presenter(look), { size: SHOT, sound: TONE });
  const editor = await launch();
  await editor.drop([background, clip('take-one.mp4', { screen: [52, 182, 84], jacket: NAVY })]);
  await editor.button('Remove background').waitFor();
  await illustrate(editor, 'video-1-drop');
  await editor.button('Remove background').click();
  await editor.shows([0.1, 0.3], dusk(64, 108));

  await editor.press('R');
  await editor.drag(await editor.onCanvas(0.8, 0.05), await editor.onCanvas(1.02, 1.02), { holding: 'Alt' });
  await editor.shows([0.9, 0.4], dusk(576, 144));
  await illustrate(editor, 'video-2-mask');
  await editor.answer(at('profile/presets/Studio.keypreset'));
  await editor.command('Save as Preset');
  await expect(editor.page.getByText('Saved Studio.keypreset.')).toBeVisible();

  await editor.goTo(17);
  await editor.press(']');
  await editor.goTo(5);
  await editor.tab('Layer');
  await editor.button('Position keyframe').click();
  await editor.button('Scale keyframe').click();
  await editor.goTo(15);
  await editor.set('Scale X', 50);
  await editor.set('Position X', 220);
  await editor.set('Position Y', 90);
  await editor.button('Position').click();
  await editor.button('Scale').click({ modifiers: ['Shift'] });
  await editor.button('Keyframe at frame 5').first().click({ button: 'right' });
  await editor.chooseFromMenu('Ease In and Out');

  await editor.press('T');
  await editor.page.mouse.click(...(await editor.onCanvas(0.35, 0.2)));
  await editor.page.keyboard.type('Good evening');
  await editor.set('Size', 52);
  await illustrate(editor, 'video-3-title');
  await editor.export('For the web MP4', at('one.mp4'), () => illustrate(editor, 'video-4-export'));

  const one = readPixels(at('one.mp4'));
  expectColor(one.at(320, 176, 0), SKIN, LOSSY);
  expectColor(one.at(576, 144, 0), dusk(576, 144), LOSSY);
  // A fifth of the way through an eased move has gone 8% of the way, where a linear one would have left this place.
  expectColor(one.at(240, 340, 7), NAVY, LOSSY);
  expectColor(one.at(540, 335, 16), NAVY, LOSSY);
  expectColor(one.at(320, 320, 16), dusk(320, 320), LOSSY);
  expectColor(one.at(540, 335, 19), dusk(540, 335), LOSSY);
  expect(
    Array.from({ length: 300 }, (_, x) => one.at(74 + x, 76, 0)).filter(([red]) => red > 235).length,
  ).toBeGreaterThan(40);
  const sound = readSound(at('one.mp4'));
  expect(loudness(sound, 0.2, 1.6)).toBeGreaterThan(0.3);
  expect(loudness(sound, 1.88, 1.98)).toBeLessThan(0.01);

  await editor.answer('Don’t Save');
  await editor.press('ControlOrMeta+N');
  await expect(editor.layers).toHaveCount(0);
  await editor.drop([background, clip('take-two.mp4', { screen: [74, 150, 66], jacket: RUST, falloff: -0.2 })]);
  await editor.layer('take-two.mp4').waitFor();
  await editor.press('ControlOrMeta+P');
  await editor.button('Studio').waitFor();
  await illustrate(editor, 'video-5-presets');
  await editor.button('Studio').click();
  await editor.export('For the web MP4', at('two.mp4'));
  const two = readPixels(at('two.mp4'));
  expectColor(two.at(320, 320, 10), RUST, LOSSY);
  for (const point of [
    [64, 108],
    [480, 60],
    [576, 144],
  ])
    expectColor(two.at(...point, 10), dusk(...point), LOSSY);
});
