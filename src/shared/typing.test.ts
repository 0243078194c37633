import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate } from './arithmetic';
import { formatTimecode, readTimecode } from './timecode';

const SEEDED = { seed: 1, numRuns: 300 };

test.each([
  ['1920/2', 960],
  ['-(3+4)*2', -14],
  ['1,5', 1.5],
  ['50 %', 50],
  ['2+3*4', 14],
  ['1/0', undefined],
  ['2+', undefined],
  ['', undefined],
])('the sum "%s" is %s', (text, value) => expect(calculate(text)).toBe(value));

test('any text gives a finite number or nothing', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789+-*/()., e%x') });
  await fc.assert(
    fc.property(text, (typed) => Number.isFinite(calculate(typed) ?? 0)),
    SEEDED,
  );
});

test('a timecode reads back as its frame', async () => {
  const rates = fc.constantFrom(12, 25, 60, '30000/1001');
  await fc.assert(
    fc.property(fc.nat(2e6), rates, (frame, rate) => readTimecode(formatTimecode(frame, rate), rate, 0) === frame),
    SEEDED,
  );
});

test.each([
  ['45', 45],
  ['2:05', 55],
  ['1.2s', 30],
  ['+10', 110],
  ['soon', undefined],
])('"%s" is frame %s at 25 fps from frame 100', (text, frame) => expect(readTimecode(text, 25, 100)).toBe(frame));
