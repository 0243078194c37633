// Format 1 to format 2. What is not well formed is left as it is, for validation to name.
import { chunk, isEqual } from 'es-toolkit';
import * as z from 'zod';
import { mapAnimated } from '../animation';
import { invert, mapPoint, mapVector, type Point } from '../geometry';
import { betweenCorners, poseMatrix } from '../layer-geometry';
import { runsOfMasks } from '../masks';
import type { Fields } from './json-document';
import { isPlainObject } from './param-schema';

const point = z.tuple([z.number(), z.number()]).readonly();
const animated = <T>(value: z.ZodType<T>) =>
  z.union([value, z.looseObject({ keys: z.array(z.looseObject({ time: z.number(), value })) })]);

const wire = z.union([z.looseObject({ node: z.string() }), z.looseObject({ layer: z.string() })]);
const effectList = z.array(
  z.looseObject({
    id: z.string().optional(),
    enabled: z.boolean().optional(),
    inputs: z.record(z.string(), wire).optional(),
  }),
);
const fixedPose = z.object({
  position: point.default([0, 0]),
  scale: point.refine((sides) => !sides.includes(0)).default([1, 1]),
  rotation: z.number().default(0),
});
const canvasSize = z.object({ width: z.number().default(1920), height: z.number().default(1080) });

const objectsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isPlainObject) : []);
const membersOf = (holder: unknown): Fields[] => objectsIn(isPlainObject(holder) && holder.layers);
const layersIn = (holder: unknown): Fields[] =>
  membersOf(holder).flatMap((layer) => [layer, ...layersIn(layer.source)]);
const isMask = (effect: Fields) => effect.type === 'mask';

/** The last of a run of masks used to make the cut, with its mix and its wires. Now the first does. */
function moveCutsToLeads(holder: Fields): void {
  const effects = effectList.safeParse(holder.effects).data;
  if (!effects) return;
  for (const { masks, role } of runsOfMasks(effects, isMask)) {
    const [lead, last] = [masks[0]!, masks.findLast(({ enabled }) => enabled !== false) ?? masks[0]!];
    const span = effects.slice(effects.indexOf(lead), effects.indexOf(last)).map(({ id }) => id);
    const inputs = Object.entries(last.inputs ?? {}).filter(([, from]) => !span.includes(from.node as string));
    const mix = role === 'cut' ? last.mix : undefined;
    for (const mask of masks) delete mask.mix;
    if (mix !== undefined) lead.mix = mix;
    if (lead !== last) [lead.inputs, last.inputs] = [{ ...lead.inputs, ...Object.fromEntries(inputs) }, {}];
  }
  holder.effects = effects;
}

/** An adjustment's masks used to ignore its transform. Now they follow it, so they are moved back by as much. */
function keepMasksInPlace(adjustment: Fields, project: Fields): void {
  const [pose, canvas] = [fixedPose.safeParse(adjustment.transform).data, canvasSize.safeParse(project).data];
  if (!pose || !canvas || isEqual(pose, fixedPose.parse({}))) return;
  const back = invert(betweenCorners(poseMatrix({ ...pose, anchor: [0, 0] }), canvas, canvas));
  const [across, down] = [Math.abs(pose.scale[0]), Math.abs(pose.scale[1])];
  const handedness = Math.sign(pose.scale[0] * pose.scale[1]);
  for (const { params } of objectsIn(adjustment.effects).filter(isMask)) {
    if (!isPlainObject(params)) continue;
    const move = <T>(name: string, value: z.ZodType<T>, initial: T, change: (value: T) => T) => {
      const stored = animated(value).safeParse(params[name] ?? initial).data;
      if (stored !== undefined) params[name] = mapAnimated<T>(stored, change);
    };
    move('center', point, [0, 0], (at) => mapPoint(back, at));
    move('size', point, [0, 0], ([width, height]) => [width / across, height / down] as const);
    move('rotation', z.number(), 0, (degrees) => handedness * (degrees - pose.rotation));
    for (const name of ['feather', 'expand']) move(name, z.number(), 0, (length) => length / Math.sqrt(across * down));
    // Each point is followed by its two handles, which are measured from it.
    move('path', z.array(z.number()), [], (path) =>
      chunk(path, 2).flatMap((pair, index) => (index % 3 ? mapVector : mapPoint)(back, pair as unknown as Point)),
    );
  }
}

/** Pitch used to follow speed. */
function letPitchFollowSpeed(retimed: Fields): void {
  for (const layer of [retimed, ...layersIn(retimed.source)]) {
    if (isPlainObject(layer.source) && layer.source.type === 'file') layer.keepsPitch ??= false;
  }
}

export function projectFromFormat1(project: Fields): Fields {
  const layers = layersIn(project);
  const wires = layers
    .flatMap(({ effects }) => objectsIn(effects))
    .flatMap(({ inputs }) => Object.values(inputs ?? {}));
  const wired = new Set(objectsIn(wires).flatMap(({ layer }) => layer ?? []));
  for (const layer of layers) {
    moveCutsToLeads(layer);
    if ((layer.speed ?? 1) !== 1) letPitchFollowSpeed(layer);
    // A matte's opacity counts now, and 0 was a way to keep one out of sight.
    if (layer.opacity === 0 && wired.has(layer.id as string)) Object.assign(layer, { opacity: 1, visible: false });
    const { source } = layer;
    if (!isPlainObject(source)) continue;
    if (source.type === 'adjustment') keepMasksInPlace(layer, project);
    if (source.type !== 'group') continue;
    source.passesThrough = false;
    // A soloed member used to narrow its group's solo.
    if (layer.solo === true && layersIn(source).some(({ solo }) => solo === true)) layer.solo = false;
  }
  return project;
}

export function presetFromFormat1(preset: Fields): Fields {
  moveCutsToLeads(preset);
  return preset;
}
