import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTimecode, readTimecode, readTypedRate } from './timecode';
import { readNumber, type NumberFormat } from './typed-numbers';

const SEEDED = { seed: 1, numRuns: 300 };

const FIELDS = {
  plain: { unit: '', range: [-1e9, 1e9] },
  width: { unit: 'px', range: [1, 32_768], current: 1920, decimals: 'none' },
  position: { unit: 'px', range: [-1e6, 1e6], current: 100 },
  blur: { unit: 'px', range: [0, 500] },
  threshold: { unit: '', range: [0, 16], decimals: 'shown' },
  speed: { unit: '%', range: [1, 10_000] },
  length: { unit: 's', range: [0.01, 86_400], current: 5, decimals: 'shown', fps: 25 },
} satisfies Record<string, NumberFormat>;

test.each([
  ['1920/2', 'plain', 960],
  ['-(3+4)*2', 'plain', -14],
  ['1,5', 'plain', 1.5],
  ['2+3×4', 'plain', 14],
  ['1/0', 'plain', undefined],
  ['2+', 'plain', undefined],
  ['', 'plain', undefined],
  ['1,2,3', 'plain', undefined],
  ['1,280', 'width', 1280],
  ['1.280', 'width', 1280],
  ['1 280 PX', 'width', 1280],
  ['40,000', 'width', 40_000],
  ['40,500', 'width', 40_500],
  ['50%', 'width', 960],
  ['1,280*50%', 'width', 640],
  ['3 s', 'width', undefined],
  ['1:30', 'width', undefined],
  ['1920x1080', 'width', undefined],
  ['-1,280', 'position', -1280],
  ['1.280', 'position', 1.28],
  ['1,250', 'blur', 1.25],
  ['1,280', 'threshold', 1.28],
  ['50%', 'threshold', 0.5],
  ['50 %', 'speed', 50],
  ['2x', 'speed', 200],
  ['1:30', 'length', 90],
  ['1:02:03,5', 'length', 3723.5],
  ['00:00:02:05', 'length', 2.2],
  ['1m 30s', 'length', 90],
  ['50 frames', 'length', 2],
  ['1,500', 'length', 1.5],
] as const)('"%s" in a %s field is %s', (text, field, value) => expect(readNumber(text, FIELDS[field])).toBe(value));

test('any text gives a finite number or nothing', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789+-*/()., :e%xsm×') });
  const property = fc.asyncProperty(text, fc.constantFrom(...Object.values(FIELDS)), async (typed, field) =>
    [readNumber(typed, field), readTimecode(typed, 25, 0)].every((value) => Number.isFinite(value ?? 0)),
  );
  await fc.assert(property, SEEDED);
});

test('a number reads back as each country writes it', async () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE');
  const property = fc.asyncProperty(locales, fc.integer({ min: -1e9, max: 1e9 }), async (locale, whole) => {
    const hundredths = (whole / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
    expect(readNumber(hundredths, FIELDS.plain)).toBe(whole / 100);
    expect(readNumber(whole.toLocaleString(locale), FIELDS.width)).toBe(whole);
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ['25 fps', 25],
  ['23,976', '24000/1001'],
  ['30000 / 1001', '30000/1001'],
  ['0', undefined],
  ['5000', undefined],
  ['fast', undefined],
])('the rate "%s" is %s', (text, rate) => expect(readTypedRate(text)).toBe(rate));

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
  ['1,2 sec', 30],
  ['1,280', 1280],
  ['+10', 110],
  ['soon', undefined],
])('"%s" is frame %s at 25 fps from frame 100', (text, frame) => expect(readTimecode(text, 25, 100)).toBe(frame));
