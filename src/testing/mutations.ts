// Damaged copies of good input, for the parsers' property tests.
import * as fc from 'fast-check';

export const SEEDED = { seed: 20_270_104, numRuns: 400 };

const TROUBLE = [
  '',
  '-1',
  '1e999',
  'NaN',
  'null',
  '[]',
  '{}',
  '"',
  ',',
  ':',
  '=',
  '\0',
  '\r',
  '__proto__',
  '9'.repeat(40),
];

const splice = fc.record({
  place: fc.nat(),
  length: fc.nat(12),
  insert: fc.oneof(fc.constantFrom(...TROUBLE), fc.string({ unit: 'binary', maxLength: 3 })),
});

/** The text with a few pieces cut, replaced or added. */
export const mutationsOf = (text: string): fc.Arbitrary<string> =>
  fc.array(fc.noBias(splice), { minLength: 1, maxLength: 3 }).map((splices) =>
    splices.reduce((changed, { place, length, insert }) => {
      const at = place % (changed.length + 1);
      return changed.slice(0, at) + insert + changed.slice(at + length);
    }, text),
  );

function fieldsOf(value: unknown): [holder: Record<string, unknown>, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  const holder = value as Record<string, unknown>;
  return Object.keys(holder).flatMap((key) => [[holder, key], ...fieldsOf(holder[key])]);
}

/** Still JSON, but with one field left out or given any other value. */
export const fieldMutationsOf = (json: string): fc.Arbitrary<string> =>
  fc.tuple(fc.noBias(fc.nat()), fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined })).map(([place, value]) => {
    const document: unknown = JSON.parse(json);
    const fields = fieldsOf(document);
    const [holder, key] = fields[place % fields.length]!;
    holder[key] = value;
    return JSON.stringify(document, null, 2);
  });

const byteChange = fc.record({
  // Headers are short, and hold most of what a parser trusts.
  place: fc.oneof(fc.nat(400), fc.integer({ min: -200, max: -1 }), fc.nat()),
  values: fc.oneof(
    fc.uint8Array({ minLength: 1, maxLength: 4 }),
    fc.constantFrom([0], [0, 0, 0, 0], [255, 255, 255, 255]),
  ),
});

/** The bytes with a few overwritten, and at times cut short. */
export const byteMutationsOf = (bytes: Uint8Array): fc.Arbitrary<Uint8Array<ArrayBuffer>> =>
  fc
    .noBias(fc.tuple(fc.array(byteChange, { minLength: 1, maxLength: 3 }), fc.nat(5 * bytes.length)))
    .map(([changes, length]) => {
      const changed = Uint8Array.from(bytes);
      for (const { place, values } of changes)
        changed.subarray(place % bytes.length).set(values.slice(0, changed.subarray(place % bytes.length).length));
      return changed.slice(0, length);
    });
