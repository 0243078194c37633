import { mapValues, sortBy } from 'es-toolkit';
import * as z from 'zod';
import { EASING_PRESETS } from '../animation';
import { readTypedColor } from '../color';
import { acceptedRange, canAnimate, type Param, type Params, type Stored } from '../params';
import { readRate, type Rate } from '../time';

// Compiled validators need eval, which the pages' content security policy forbids.
z.config({ jitless: true });

const LONGEST_TEXT = 100_000;
const FARTHEST = 1e7;

/** A string that `read` turns into a value, or refuses by returning undefined. */
const textReadBy = <T>(read: (text: string) => T | undefined, expected: string) =>
  z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue({ code: 'custom', message: `expected ${expected}` });
    return value as T;
  });

/** Picks the schema from the value, which gives a precise error where a union would list every attempt. */
export const schemaChosenBy = <T>(choose: (input: unknown) => z.ZodType) =>
  z.unknown().transform((input, context) => {
    const result = choose(input).safeParse(input);
    for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
    return result.success ? (result.data as T) : z.NEVER;
  });

export const colorSchema = textReadBy(readTypedColor, 'a colour such as "#2fa84a"');
export const boundedNumber = z.number().min(-FARTHEST).max(FARTHEST);
export const textSchema = z.string().max(LONGEST_TEXT);

export const rateSchema: z.ZodType<Rate> = z.preprocess(
  (input) => (typeof input === 'number' ? String(input) : input),
  textReadBy(readRate, 'a rate such as 30 or "30000/1001"'),
);

/** One value of a parameter, with no keyframes. */
export function valueSchema(param: Param): z.ZodType {
  switch (param.kind) {
    case 'number':
      return z.number().min(acceptedRange(param)[0]).max(acceptedRange(param)[1]);
    case 'toggle':
      return z.boolean();
    case 'choice':
      return z.enum(Object.keys(param.options));
    case 'color':
      return colorSchema;
    case 'point':
      return z.tuple([boundedNumber, boundedNumber]);
    case 'text':
    case 'file':
      return textSchema;
    case 'numbers':
      return z
        .array(boundedNumber)
        .max(param.maxLength)
        .refine((list) => list.length % param.stride === 0, `expected numbers in groups of ${param.stride}`);
    case 'colors':
      return z.array(colorSchema).max(param.maxLength);
  }
}

const unit = z.number().min(0).max(1);
const presetNames = Object.keys(EASING_PRESETS) as (keyof typeof EASING_PRESETS)[];
const easingSchema = z.union(
  [
    z.enum(['linear', 'hold']),
    z.enum(presetNames).transform((name) => EASING_PRESETS[name]),
    z.tuple([unit, boundedNumber, unit, boundedNumber]),
  ],
  `expected linear, hold, ${presetNames.join(', ')}, or four Bezier numbers`,
);

const trackSchema = (value: z.ZodType) =>
  z.strictObject({
    keys: z
      .array(z.strictObject({ time: boundedNumber, value, easing: easingSchema.optional() }))
      .min(1)
      .transform((keys) => sortBy(keys, ['time'])),
  });

export const isPlainObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && input !== null && !Array.isArray(input);

/** A parameter as a project stores it. */
export function storedSchema(param: Param): z.ZodType {
  const value = valueSchema(param);
  const fixed = param.initial === null ? value.nullable() : value;
  if (!canAnimate(param)) return fixed;
  const track = trackSchema(value);
  return schemaChosenBy((input) => (isPlainObject(input) ? track : fixed));
}

/** The fields of an object schema in which each parameter may be left out. */
export const paramFields = <P extends Params>(params: P) =>
  mapValues(params, (param) => storedSchema(param).default(param.initial)) as unknown as {
    [Name in keyof P]: z.ZodDefault<z.ZodType<Stored<P>[Name]>>;
  };
