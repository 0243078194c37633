// Takes the pictures in the README and the guides from the running app:
// node scripts/with-display.js node scripts/screenshots.js
// lemur-plate.jpg is a photograph by Mathias Appel (CC0), cut out by the PyMatting project (MIT) and put on a screen.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Editor } from '../e2e/editor/support/editor.js';
import { ffmpeg } from '../e2e/support/ffmpeg.js';

const images = resolve(import.meta.dirname, '../docs/images');
const folder = mkdtempSync(join(tmpdir(), 'keystack-'));

function writeClip(path) {
  const picture = ['-loop', 1, '-r', 30, '-i', join(images, 'lemur-plate.jpg')];
  const calls = ['-f', 'lavfi', '-i', "aevalsrc='sin(2000*t)*pow(sin(4*t)*sin(1.7*t),4)'"];
  const coding = '-t 6 -crf 12 -vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p'.split(' ');
  ffmpeg([...picture, ...calls, ...coding, path]);
  return path;
}

/** The sample's valley, with a keyed lemur in place of its balloon. */
async function compose(editor) {
  const collapse = (node) => editor.button('Collapse', node).click();
  await editor.button('Try the sample').click();
  await editor.select('balloon.png');
  await editor.select('Title', { modifiers: ['Shift'] });
  await editor.press('Delete');
  await editor.drop([writeClip(join(folder, 'lemur.mp4'))]);
  await editor.button('Remove background').click();
  await editor.tab('Layer');
  await editor.set('Scale X', 170);
  await editor.set('Position X', -100);
  await editor.set('Position Y', 81);
  await editor.tab('Effects');

  await editor.press('M');
  await editor.drag(await editor.onCanvas(0.1, 0.1), await editor.onCanvas(0.8, 1.4), { holding: 'Alt' });
  await collapse(editor.node('Mask'));
  await editor.drag(editor.node('Mask').locator('[data-out]'), editor.node('Screen Key').locator('.thumbnail'));

  await editor.node('Screen Key').locator('.thumbnail').click();
  const hsv = await editor.addEffect('HSV');
  await editor.set('Saturation', 1.2, hsv);
  await editor.goTo('1s');
  await editor.button('Hue keyframe', hsv).click();
  await editor.goTo('4s');
  await editor.set('Hue', 12, hsv);
  await collapse(await editor.addEffect('Light Wrap'));

  await editor.command('New Adjustment');
  await editor.addEffect('Vignette');
  await editor.press('Escape', 'F2');
  await editor.type(editor.page.getByRole('textbox', { name: 'Name' }), 'Evening look');
  await editor.select('lemur.mp4');
  await editor.node('Screen Key').locator('.thumbnail').click();
  await editor.goTo('2:12');
  await editor.saveAs(join(folder, 'lemur-sunset.keystack'));
  await editor.page.mouse.move(...(await editor.onCanvas(0.45, 0.3)));
}

const flags = ['--force-device-scale-factor=1.5'];
const editor = await Editor.start({ profile: join(folder, 'profile'), size: [1440, 900], flags });
try {
  await compose(editor);
  await editor.untilIdle();
  await editor.page.screenshot({ path: join(images, 'editor.png') });
} finally {
  await editor.kill();
  rmSync(folder, { recursive: true, force: true });
}

if (!process.argv.includes('--no-guides')) {
  const env = { ...process.env, GUIDE_PICTURES: images };
  execFileSync('npx', ['playwright', 'test', 'e2e/editor/jobs', '--workers', '1'], { stdio: 'inherit', env });
}
