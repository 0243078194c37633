import { expect, test } from './support/fixtures.js';
import { countingClip } from './support/media.js';

test('numbers are read as people type them, and a refusal is explained beside its field', async ({ launch, at }) => {
  const editor = await launch({ paths: [countingClip(at('clip.mp4'))] });
  await expect(editor.layers).toHaveCount(1);
  const key = await editor.addEffect('Chroma Key');
  await editor.set('Threshold', '50%', key);
  await expect(editor.number('Threshold', key)).toHaveValue('0.50');
  await editor.set('Threshold', '50', key);
  await expect(editor.page.getByRole('alert')).toHaveText('The most is 16.');
  await editor.set('Threshold', '1,280', key);
  await expect(editor.page.getByRole('alert')).toHaveCount(0);
  await editor.goTo('soon');
  await expect(editor.page.getByRole('alert')).toContainText('Type a timecode');

  await editor.press('ControlOrMeta+,');
  const dialog = editor.page.getByRole('dialog', { name: 'Project settings' });
  const rate = dialog.getByRole('combobox', { name: 'Frame rate' });
  await editor.set('Width', '1,280');
  await editor.set('Height', '50%');
  await editor.type(rate, '25 fps');
  await editor.set('Length', '1:30');
  await editor.type(rate, 'fast');
  await expect(dialog.getByRole('alert')).toContainText('Type a rate');
  await editor.set('Width', 'wide');
  const message = dialog.getByRole('alert');
  await expect(message).toContainText('number of pixels');
  const [field, box] = [await editor.number('Width').boundingBox(), await message.boundingBox()];
  expect(box.y - field.y - field.height).toBeCloseTo(4, 0);
  await editor.button('Done').click();

  const project = await editor.saveAs(at('typed.keystack'));
  expect(project).toMatchObject({ width: 1280, height: 90, fps: 25, duration: 90 });
  expect(project.layers[0].effects[0].params.threshold).toBe(1.28);
});
