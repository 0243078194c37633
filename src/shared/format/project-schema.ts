import { mapValues, memoize } from 'es-toolkit';
import * as z from 'zod';
import { createId, createProject, defaultLayerName } from '../create';
import { MAIN_INPUT, MIX_PARAM, sideInputsOf, type EffectCatalog, type EffectSpec } from '../effect-spec';
import { CROP_PARAMS, LAYER_PARAMS, TRANSFORM_PARAMS } from '../layer-params';
import { LIMITS, SPEED_RANGE } from '../limits';
import { runsOfMasks } from '../masks';
import type { Stored } from '../params';
import { MEDIA_SETTINGS, SOURCE_NODE, type Effect, type Layer, type Source } from '../project';
import { FILE, GROUP, type Catalog } from '../sources';
import {
  boundedNumber,
  colorSchema,
  isPlainObject,
  paramFields,
  rateSchema,
  schemaChosenBy,
  storedSchema,
  textSchema,
} from './param-schema';

const id = textSchema
  .min(1)
  .refine((value) => value !== SOURCE_NODE, `"${SOURCE_NODE}" is reserved`)
  .default(createId);
const flag = (initial: boolean) => z.boolean().default(initial);
const wire = z.union(
  [
    z.strictObject({ node: textSchema, lost: textSchema.optional() }),
    z.strictObject({ layer: textSchema, pieces: z.array(textSchema).optional(), lost: textSchema.optional() }),
  ],
  'expected { "node": id } or { "layer": id }',
);
const role = z.union(
  [z.enum(['cut', 'matte']), z.strictObject({ joins: textSchema })],
  'expected "cut", "matte" or { "joins": id }',
);
const count = z.int().min(0);
const frameRange = z.tuple([count, count]).refine(([first, last]) => first <= last, 'expected the lower number first');
const halfPixels = boundedNumber.multipleOf(0.5);
const part = z.union(
  [
    count,
    z.strictObject({
      id: z.int().optional(),
      name: textSchema,
      namesakes: count.default(0),
      center: z.tuple([halfPixels, halfPixels]),
    }),
  ],
  'expected a number, or { "name": text, "center": [x, y] }',
);
/** The parameters of an effect that this version does not know are kept as they are. */
const uncheckedParams = z.record(z.string(), z.unknown()) as z.ZodType<Stored>;

const effectSchemaOf = memoize((spec: EffectSpec | undefined) => {
  const inputName = spec ? z.enum([MAIN_INPUT, ...Object.keys(sideInputsOf(spec))]) : z.string();
  return z.strictObject({
    id,
    type: textSchema,
    name: textSchema.default(''),
    enabled: flag(true),
    collapsed: flag(false),
    ...paramFields({ mix: MIX_PARAM }),
    params: (spec ? z.strictObject(paramFields(spec.params)) : uncheckedParams).prefault({}),
    inputs: z.partialRecord(inputName, wire).default({}),
    ...(spec?.isMask && { role: role.optional() }),
  });
});

/** Some of an effect's parameters, as a variant holds them. */
export const overridesSchema = memoize((spec: EffectSpec) =>
  z.strictObject(mapValues({ ...spec.params, mix: MIX_PARAM }, (param) => storedSchema(param).optional())),
);

function withDefaultRoles(effects: readonly Effect[], catalog: EffectCatalog): Effect[] {
  const runs = runsOfMasks(effects, ({ type, role }) => !role && Boolean(catalog.get(type)?.isMask));
  const roles = new Map(
    runs.flatMap(({ masks, role }) => masks.map((mask, index) => [mask, index === 0 ? role : { joins: masks[0]!.id }])),
  );
  return effects.map((effect) => (roles.has(effect) ? { ...effect, role: roles.get(effect) } : effect));
}

export const effectsSchema = (catalog: EffectCatalog) =>
  z
    .array(
      schemaChosenBy<Effect>((input) =>
        effectSchemaOf(isPlainObject(input) && typeof input.type === 'string' ? catalog.get(input.type) : undefined),
      ),
    )
    .max(LIMITS.effectsPerLayer, `a layer holds at most ${LIMITS.effectsPerLayer} effects`)
    .transform((effects) => withDefaultRoles(effects, catalog))
    .default([]);

function layersSchema(catalog: Catalog): z.ZodType<Layer[]> {
  const besideParams: Record<string, z.ZodRawShape> = {
    [FILE.type]: {
      path: textSchema.min(1),
      sequenceRate: rateSchema.optional(),
      frames: frameRange.optional(),
      part: part.optional(),
    },
    [GROUP.type]: { layers: z.lazy(() => layers) },
  };
  const [first, ...others] = [...catalog.sources.values()].map(({ type, params }) =>
    z.strictObject({ type: z.literal(type), ...paramFields(params), ...besideParams[type] }),
  );
  const source = z.discriminatedUnion('type', [first!, ...others]) as z.ZodType<Source>;

  const layer = z
    .strictObject({
      id,
      name: textSchema.optional(),
      source,
      visible: flag(true),
      solo: flag(false),
      locked: flag(false),
      start: boundedNumber.default(0),
      in: boundedNumber.default(0),
      out: boundedNumber.nullable().default(null),
      speed: z.number().min(SPEED_RANGE[0]).max(SPEED_RANGE[1]).default(1),
      loop: flag(false),
      transform: z.strictObject(paramFields(TRANSFORM_PARAMS)).prefault({}),
      crop: z.strictObject(paramFields(CROP_PARAMS)).prefault({}),
      ...paramFields(LAYER_PARAMS),
      effects: effectsSchema(catalog.effects),
    })
    .transform(({ id, name, ...fields }): Layer => ({ id, name: name ?? defaultLayerName(fields.source), ...fields }));
  const layers: z.ZodType<Layer[]> = z.array(layer).default([]);
  return layers;
}

export const projectSchema = memoize((catalog: Catalog) => {
  const initial = createProject();
  const side = z.int().min(1).max(LIMITS.pictureSide);
  const seconds = z.number().min(0).max(LIMITS.seconds);
  const variant = z.strictObject({
    id,
    name: textSchema.min(1),
    values: z.record(z.string(), uncheckedParams).default({}),
  });
  return z.strictObject({
    width: side.default(initial.width),
    height: side.default(initial.height),
    fps: rateSchema.default(initial.fps),
    duration: seconds.positive().default(initial.duration),
    fromMedia: z.array(z.enum(MEDIA_SETTINGS)).default([]),
    background: colorSchema.nullable().default(null),
    range: z
      .tuple([seconds, seconds])
      .refine(([from, to]) => from < to, 'expected the in point before the out point')
      .nullable()
      .default(null),
    layers: layersSchema(catalog),
    variants: z.array(variant).default([]),
  });
});
