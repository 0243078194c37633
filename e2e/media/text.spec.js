import { range } from 'es-toolkit';
import { expect, keystack, readPng, test, writeProject } from '../support/command.js';

const textLayer = (name, fields) => ({ name, source: { type: 'text', size: 48, lineHeight: 2, ...fields } });

test('each line takes its direction from its first letter', async ({ at }) => {
  const layers = [textLayer('Title', { text: 'שלום.\nHIM.\n(שלום.' })];
  await keystack(['render', writeProject(at('a.keystack'), { width: 240, height: 288, layers }), '-o', at('a.png')]);
  const picture = readPng(at('a.png'));
  const ends = range(3).map((line) => {
    const heights = range(240).map((x) => range(96).filter((y) => picture.at(x, 96 * line + y)[3] > 128).length);
    const inked = heights.filter(Boolean);
    // The full stop is the shorter end.
    return Math.max(...inked.slice(0, 6)) < Math.max(...inked.slice(-6)) ? 'left' : 'right';
  });
  expect(ends).toEqual(['left', 'right', 'left']);
});

test('a missing font is named, unless its layer is hidden', async ({ at }) => {
  const layers = [
    textLayer('Title', { font: 'Absent "Face"' }),
    textLayer('Plain', { font: 'serif' }),
    { ...textLayer('Hidden', { font: 'Gone' }), visible: false },
  ];
  const project = writeProject(at('a.keystack'), { width: 64, height: 64, layers });
  const { stderr } = await keystack(['render', project, '-o', at('a.png')]);
  expect(stderr).toContain('Title: the font “Absent "Face"” is not installed');
  expect(stderr).not.toMatch(/Plain|Hidden/);
});
