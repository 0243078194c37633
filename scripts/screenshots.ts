// Takes the pictures in the README and the guides from the running app:
// node scripts/with-display.ts node scripts/screenshots.ts
// lemur-plate.jpg is a photograph by Mathias Appel (CC0), cut out by the PyMatting project (MIT) and put on a screen.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Locator } from '@playwright/test';
import { Editor } from '../e2e/editor/support/editor.js';
import { ffmpeg } from '../e2e/support/ffmpeg.js';
import { npm } from './checkout.ts';

const images = resolve(import.meta.dirname, '../docs/images');
using folder = mkdtempDisposableSync(join(tmpdir(), 'keystack-'));

function writeClip(path: string): string {
  const picture = ['-loop', 1, '-r', 30, '-i', join(images, 'lemur-plate.jpg')];
  const calls = ['-f', 'lavfi', '-i', "aevalsrc='sin(2000*t)*pow(sin(4*t)*sin(1.7*t),4)'"];
  const coding = '-t 6 -crf 12 -vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p'.split(' ');
  ffmpeg([...picture, ...calls, ...coding, path]);
  return path;
}

/** The sample's valley, with a keyed lemur in place of its balloon. */
async function compose(editor: Awaited<ReturnType<typeof Editor.start>>): Promise<void> {
  const collapse = (node: Locator) => editor.button('Collapse', node).click();
  await editor.button('Try the sample').click();
  await editor.select('balloon.png');
  await editor.select('Title', { modifiers: ['Shift'] });
  await editor.press('Delete');
  await editor.drop([writeClip(join(folder.path, 'lemur.mp4'))]);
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
  await editor.saveAs(join(folder.path, 'lemur-sunset.keystack'));
  const [x, y] = await editor.onCanvas(0.45, 0.3);
  await editor.page.mouse.move(x, y);
}

const flags = ['--force-device-scale-factor=1.5'];
const editor = await Editor.start({ profile: join(folder.path, 'profile'), size: [1440, 900], flags });
try {
  await compose(editor);
  await editor.untilIdle();
  await editor.page.screenshot({ path: join(images, 'editor.png') });
} finally {
  await editor.kill();
}

if (!process.argv.includes('--no-guides')) {
  const env = { ...process.env, GUIDE_PICTURES: images };
  npm(['exec', '--', 'playwright', 'test', 'e2e/editor/jobs', '--workers', '1'], { stdio: 'inherit', env });
}
