import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expandWildcards } from './wildcards';

function expandAmong(names: string[], pattern: string) {
  const folder = mkdtempSync(join(tmpdir(), 'keystack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of names.map((name) => join(folder, name))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  }
  return expandWildcards([join(folder, pattern)]).map((path) => relative(folder, path).replaceAll('\\', '/'));
}

test('matches come in the order of their numbers, from any folder of the pattern', () => {
  expect(expandAmong(['a10.png', 'a2.png', 'a.jpg'], '*.png')).toEqual(['a2.png', 'a10.png']);
  expect(expandAmong(['a/1.png', 'b/2.png', 'b/33.png'], '*/?.png')).toEqual(['a/1.png', 'b/2.png']);
});

test('brackets and braces are part of a name', () => {
  const names = ['take [1] {a,b}/hero [x](1).png', 'take [1] {a,b}/hero x1.png'];
  expect(expandAmong(names, 'take [1] {a,b}/hero [x](*).png')).toEqual([names[0]]);
});

test('a pattern that matches nothing stays as it was typed', () => {
  expect(expandAmong(['a.jpg'], 'gone/*.png')).toEqual(['gone/*.png']);
});

test.skipIf(process.platform === 'win32')('a file that has the very name wins', () => {
  expect(expandAmong(['*.png', 'a.png'], '*.png')).toEqual(['*.png']);
});
