// Random projects with groups, wires, masks, keys, speeds and variants. Every feature of the model belongs here.
import { attempt } from 'es-toolkit';
import * as fc from 'fast-check';
import { effectCatalog } from '@/shaders/registry';
import { gradient } from '@/shaders/sources/gradient';
import { solid } from '@/shaders/sources/solid';
import {
  createEffect,
  createFileSource,
  createGroupSource,
  createLayer,
  createProject,
  createSource,
} from '@/shared/create';
import { connect, setParams } from '@/shared/edits/effects';
import { addVariant } from '@/shared/edits/variants';
import { allLayers } from '@/shared/layer-tree';
import { isMask } from '@/shared/masks';
import type { FactsOf, MediaFacts } from '@/shared/media-facts';
import type { Stored } from '@/shared/params';
import type { Effect, Layer, Project, Source } from '@/shared/project';
import { ADJUSTMENT, fileOf } from '@/shared/sources';

export const CANVAS = { width: 96, height: 64, fps: 10, duration: 3 };

/** A test that draws these projects makes files to match. */
export const FILES: Readonly<Record<string, MediaFacts>> = {
  'clip.mov': { picture: { width: 48, height: 32 }, duration: 2, sound: {} },
  'still.png': { picture: { width: 40, height: 40 } },
  'music.wav': { duration: 2.5, sound: {} },
};

export const factsOf: FactsOf = (layer) => FILES[fileOf(layer)?.path ?? ''];

export const oneOf = <T>(items: readonly T[], index: number): T => items[index % items.length]!;

const mostly = <const T, U>(usual: T, others: fc.Arbitrary<U>, weight = 3) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight }, { arbitrary: others, weight: 1 });
const among = <const T extends unknown[]>(...values: T) => fc.constantFrom<T[number]>(...values);

const easing = among('linear', 'linear', 'hold', [0.42, 0, 0.58, 1], [0.34, 1.56, 0.64, 1]);
const track = <T>(value: fc.Arbitrary<T>) =>
  fc
    .uniqueArray(fc.record({ time: among(-0.5, 0, 0.35, 1, 1.7, 2.5), value, easing }), {
      selector: ({ time }) => time,
      minLength: 2,
      maxLength: 3,
    })
    .map((keys) => ({ keys: keys.toSorted((a, b) => a.time - b.time) }));
const animated = <T>(value: fc.Arbitrary<T>) => fc.oneof(value, value, track(value));

const offset = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -14, max: 14 }));
const hue = animated(fc.integer({ min: -170, max: 170 }));
const node = (type: string, params: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc
    .record({
      values: fc.record(params),
      enabled: mostly(true, among(false), 8),
      mix: mostly(1, animated(among(0.4, 1))),
    })
    .map(({ values, ...fields }): Effect => ({
      ...createEffect(effectCatalog.get(type)!, values as Stored),
      ...fields,
    }));

const effect = fc.oneof(
  node('hsv', { hue }),
  node('invert'),
  node('set-matte'),
  node('light-wrap'),
  node('mask', { center: animated(among([20, 16], [40, 30])), size: among([30, 20], [60, 44]), feather: among(0, 3) }),
);

/** Each mask after the first may join it. */
const effects = (most: number) =>
  fc.tuple(fc.array(effect, { maxLength: most }), fc.boolean()).map(([list, joins]) => {
    const lead = list.find(isMask);
    return list.map((each) => (joins && isMask(each) && each !== lead ? { ...each, role: { joins: lead!.id } } : each));
  });

const fields = {
  visible: mostly(true, among(false), 9),
  solo: mostly(false, among(true), 40),
  muted: mostly(false, among(true), 9),
  keepsPitch: mostly(true, among(false), 1),
  loop: mostly(false, among(true)),
  start: mostly(0, among(-0.4, 0.3, 0.737, 1), 1),
  in: mostly(0, among(0.2, 0.55)),
  out: mostly(null, among(1.2, 1.85, 2.6), 2),
  speed: mostly(1, among(0.5, 1.25, 2), 2),
  opacity: mostly(1, animated(among(0.3, 0.8, 1))),
  volume: mostly(1, animated(among(0.5, 1.5))),
  blend: mostly('normal', among('multiply', 'screen'), 7),
  transform: fc.record({
    position: mostly([0, 0], animated(offset), 1),
    anchor: mostly([0, 0], offset),
    scale: mostly([1, 1], animated(among([0.5, 0.5], [1.5, 1.5], [-1, 1], [0.75, 1.25])), 1),
    rotation: mostly(0, animated(among(90, -30, 200)), 2),
  }),
  crop: fc.record({ left: mostly(0, among(8), 7), top: among(0), right: among(0), bottom: mostly(0, among(6), 7) }),
};

const leaf = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(among(...Object.keys(FILES)), mostly([], among([1], [1, 2])))
      .map(([path, soundTracks]): Source => ({ ...createFileSource({ path }), soundTracks }) as Source),
  },
  animated(among('#e04020', '#2080e0c0')).map((color) => createSource(solid, { color, width: 44, height: 30 })),
  fc.constant(createSource(gradient)),
  fc.constant(createSource(ADJUSTMENT)),
);

function layers(depth: number): fc.Arbitrary<Layer[]> {
  const layerOf = (source: fc.Arbitrary<Source>, nodes: fc.Arbitrary<Effect[]>) =>
    fc
      .tuple(source, fc.record({ ...fields, effects: nodes }))
      .map(([made, values]) => createLayer(made, structuredClone(values) as Partial<Layer>));
  const plain = layerOf(leaf, effects(3));
  if (depth === 0) return fc.array(plain, { minLength: 1, maxLength: 3 });
  const group = fc
    .record({ layers: layers(depth - 1), passesThrough: mostly(true, among(false)) })
    .map(({ layers: members, passesThrough }) => createGroupSource(members, passesThrough));
  return fc.array(fc.oneof(plain, layerOf(group, mostly([], effects(2), 5))), { minLength: 1, maxLength: 3 });
}

/** A wire that would make a loop is left out. */
function withWire(project: Project, [user, node, from, isFromLayer]: [number, number, number, boolean]): Project {
  const all = allLayers(project.layers);
  const layer = oneOf(all, user);
  if (layer.effects.length === 0) return project;
  const { id, type } = oneOf(layer.effects, node);
  const wire = isFromLayer ? { layer: oneOf(all, from).id } : { node: oneOf(layer.effects, from).id };
  return attempt(() => connect(layer.id, id, type === 'set-matte' ? 'from' : 'matte', wire)(project))[1] ?? project;
}

function withVariant(project: Project, values: readonly unknown[]): Project {
  const varied = addVariant('Other')(project);
  return allLayers(project.layers)
    .flatMap((layer) => layer.effects.filter(({ type }) => type === 'hsv'))
    .reduce(
      (edited, { id }, index) => setParams(id, { hue: oneOf(values, index) } as Stored)(edited, varied.variants[0]!.id),
      varied,
    );
}

export const projects: fc.Arbitrary<Project> = fc
  .tuple(
    layers(2),
    fc.array(fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99), fc.boolean()), { maxLength: 5 }),
    fc.array(hue, { minLength: 1, maxLength: 3 }),
  )
  .map(([list, wires, hues]) => withVariant(wires.reduce(withWire, createProject({ ...CANVAS, layers: list })), hues));
