// Small projects of flat colours, written as files and then edited in the window.
import { writeProject } from '../../support/command.js';
import { BLUE, hex, SIZE } from '../support/media.js';

export const solid = (name, color, [width, height] = [0, 0], fields = {}) => ({
  id: name,
  name,
  source: { type: 'solid', color: hex(color), width, height },
  ...fields,
});

export const group = (name, layers, fields = {}) => ({ id: name, name, source: { type: 'group', layers }, ...fields });
export const at = (x, y) => ({ transform: { position: [x, y] } });
export const box = (id, center, size, fields = {}) => ({ id, type: 'mask', params: { center, size }, ...fields });
export const keys = (...pairs) => ({ keys: pairs.map(([time, value]) => ({ time, value })) });
export const inverse = (color) => color.map((byte) => 255 - byte);

/** A point of the canvas, in pixels from its centre. */
export const px = (x, y) => [0.5 + x / SIZE.width, 0.5 + y / SIZE.height];

/** On blue, at 10 frames a second. The top layer is selected. */
export async function open(launch, path, layers, fields) {
  const project = { version: 2, ...SIZE, fps: 10, duration: 4, background: hex(BLUE), layers, ...fields };
  const editor = await launch({ paths: [writeProject(path, project)] });
  await editor.layers.first().waitFor();
  await editor.settled();
  return editor;
}

/** Each check is a point and its colour. */
export async function showsAll(editor, ...checks) {
  await editor.settled();
  for (const [point, color] of checks) await editor.shows(point, color);
}

/** Drags a layer's row to a place on another's, from 0 at its top to 1 at its bottom. */
export async function dragRow(editor, name, onto, down) {
  const { x, y, height } = await editor.layer(onto).boundingBox();
  await editor.drag(editor.layer(name).locator('.name'), [x + 150, y + height * down]);
}

export const choose = (node, name, label) => node.getByRole('combobox', { name, exact: true }).selectOption({ label });
