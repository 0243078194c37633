// format-1/ holds a project as version 1 saved it, with every kind of source, effect, wire and key.
// If this fails, a change has moved the look of work that people have saved.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../editor/support/fixtures.js';
import { keystack, readPng } from '../support/command.js';

/** Drivers round differently, and a hard edge may fall on either side of a pixel. */
const TOLERANCE = { levels: 3, strays: 40 };

test('a format-1 project keeps its look from a moved folder, and loses nothing when saved again', async ({
  launch,
  at,
}) => {
  cpSync(join(import.meta.dirname, 'format-1'), at('moved'), { recursive: true });
  const project = at('moved/everything.keystack');
  await keystack(['render', project, '--variant', 'Night', '--time', 1, '-o', at('now.png')]);
  const [now, expected] = [readPng(at('now.png')), readPng(at('moved/expected.png'))];
  const strays = expected.data.filter((value, index) => !(Math.abs(value - now.data[index]) <= TOLERANCE.levels));
  expect(strays.length).toBeLessThanOrEqual(TOLERANCE.strays);

  const editor = await launch({ paths: [project] });
  await expect(editor.layer('Group')).toBeVisible();
  const { layers, version, ...rest } = JSON.parse(readFileSync(project, 'utf8'));
  const saved = await editor.saveAs(at('moved/again.keystack'));
  expect(saved).toMatchObject({ layers, ...rest, version: version + 1 });
  await keystack(['render', at('moved/again.keystack'), '--variant', 'Night', '--time', 1, '-o', at('again.png')]);
  expect(readPng(at('again.png')).data.equals(now.data)).toBe(true);
});
