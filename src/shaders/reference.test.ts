import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { effectsReference } from './reference';
import { effectCatalog } from './registry';

test('docs/effects.md is up to date; `npm run docs` rewrites it', async () => {
  await expect(effectsReference()).toMatchFileSnapshot('../../docs/effects.md');
});

test('every effect has its picture', () => {
  expect(readdirSync('docs/images/effects').sort()).toEqual(
    [...effectCatalog.keys()].map((type) => `${type}.webp`).sort(),
  );
});
