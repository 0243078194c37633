import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCube } from './cube';

const SEEDED = { seed: 7, numRuns: 150 };
const rows = fc.array(fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -64, max: 512 }).map((n) => n / 256))), {
  minLength: 8,
  maxLength: 8,
});
const textOf = (table) => ['TITLE "A # look"', 'LUT_3D_SIZE 2', ...table.map((row) => row.join(' '))];

test('line ends, case, spacing, comments and exponents do not change a table', async () => {
  await fc.assert(
    fc.property(
      rows,
      fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' # note\n'),
      fc.constantFrom(' ', '\t', '   '),
      (table, end, gap) => {
        const lines = textOf(table.map((row) => row.map((value) => value.toExponential())));
        const { cube } = parseCube(lines.join(end).replaceAll(' ', gap).toLowerCase());
        expect([...cube.entries]).toEqual(table.flatMap((row) => [...row, 0]));
      },
    ),
    SEEDED,
  );
});

test('a damaged row is refused by its line number', async () => {
  await fc.assert(
    fc.property(
      rows,
      fc.nat(7),
      fc.constantFrom('0 1', '0 1 0 1', '0,5 0 0', 'NaN 0 0', '0x1 0 0', '1e99 0 0'),
      (table, index, damage) => {
        expect(() =>
          parseCube(
            textOf(table)
              .with(2 + index, damage)
              .join('\r\n'),
          ),
        ).toThrow(`line ${index + 3}:`);
      },
    ),
    SEEDED,
  );
});

test.each([
  ['', /not a \.cube file/],
  ['LUT_3D_SIZE 2\n0 0 0\n', /line 2: the table ends after 1 of its 8 rows/],
  ['LUT_1D_SIZE 2\n0 0 0\n1 1 1\n1 1 1', /line 4: .* more than its 2 rows/],
  ['LUT_3D_SIZE 100000', /line 1: LUT_3D_SIZE must be .* 2 to 256/],
  ['LUT_1D_SIZE 2\nDOMAIN_MIN 1 1 1\n0 0 0\n1 1 1', /range is empty/],
])('%j is refused with its cause', (text, cause) => expect(() => parseCube(text)).toThrow(cause));

test('a domain and an input range say the same', () => {
  for (const header of ['DOMAIN_MIN -1 -1 -1\nDOMAIN_MAX 4 4 4', 'LUT_1D_INPUT_RANGE -1 4']) {
    expect(parseCube(`LUT_1D_SIZE 2\n${header}\n0 0 0\n1 1 1`).shaper).toMatchObject({
      min: [-1, -1, -1],
      max: [4, 4, 4],
    });
  }
});
