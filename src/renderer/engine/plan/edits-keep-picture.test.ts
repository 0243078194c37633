import { mapValues, range, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '@/shared/animation';
import { isCropped } from '@/shared/layer-geometry';
import { showsAt } from '@/shared/layer-time';
import { childrenOf, visibleLayers } from '@/shared/layer-tree';
import { isSoundOnly } from '@/shared/media-facts';
import { findPlacement, passesThrough, placeLayer } from '@/shared/placing';
import { applySolo } from '@/shared/solo';
import { momentOfFrame } from '@/shared/time';
import { applyVariant } from '@/shared/variants';
import { layersOnWire } from '@/shared/wiring';
import { CANVAS, factsOf, FILES, projects } from '@/testing/random-projects';
import { applyStep, steps } from '@/testing/structural-edits';
import { voicesOf } from '../../media/sound/voices';
import { SAMPLE_RATE } from '../../media/types';

const RUNS = Number(process.env.EDIT_RUNS ?? 600);

/** All that decides a frame, with no ids, and without the groups that make no difference to it. */
function describeFrame(given, frame) {
  const project = applySolo(given, factsOf);
  const moment = momentOfFrame(frame, project.fps);
  const shows = ({ layer, isInTrim, moment: own }) =>
    isInTrim && showsAt(layer, own.time, factsOf(layer)?.duration) && !isSoundOnly(factsOf(layer));

  function describeEffects({ effects }, time) {
    const indexOf = (id) => effects.findIndex((effect) => effect.id === id);
    const describeWire = (wire) =>
      wire.lost !== undefined
        ? 'broken'
        : 'node' in wire
          ? indexOf(wire.node)
          : layersOnWire(wire)
              .flatMap((id) => findPlacement(project, id, moment) ?? [])
              .flatMap(describeLayer)
              .map((item) => ({ ...item, blend: undefined }));
    return effects
      .filter(({ enabled, role }) => enabled || role)
      .map(({ type, enabled, mix, params, inputs, role }) => ({
        type,
        enabled,
        role: role?.joins ? indexOf(role.joins) : role,
        values: mapValues({ ...params, mix }, (value) => valueAt(value, time)),
        inputs: mapValues(inputs, describeWire),
      }));
  }

  function describeLayer(placement) {
    if (!shows(placement)) return [];
    const { layer, moment: own, toCanvas } = placement;
    const at = (values) => mapValues(values, (value) => valueAt(value, own.time));
    const item = {
      ...at(layer.crop),
      toCanvas,
      blend: layer.blend,
      opacity: Math.min(1, Math.max(0, valueAt(layer.opacity, own.time))),
      effects: describeEffects(layer, own.time),
    };
    if (layer.source.type !== 'group') return [{ ...item, source: at(layer.source), at: own.sourceTime * layer.speed }];
    const members = describeList(childrenOf(layer), placement);
    const looksBelow = members.some(
      ({ blend, source, effects, isOpen }) =>
        isOpen ||
        blend !== 'normal' ||
        source?.type === 'adjustment' ||
        effects.some(({ type, enabled }) => enabled && type === 'light-wrap'),
    );
    const isOpen = looksBelow && passesThrough(layer);
    if (members.length === 0) return [];
    if (item.effects.some(({ enabled }) => enabled) || isCropped(layer) || (looksBelow && !isOpen))
      return [{ ...item, isOpen, members }];
    if (item.opacity === 1 && item.blend === 'normal') return members;
    if (members.length > 1) return [{ opacity: item.opacity, blend: item.blend, effects: [], isOpen, members }];
    const [only] = members;
    return [{ ...only, opacity: only.opacity * item.opacity, blend: isOpen ? only.blend : item.blend }];
  }

  const describeList = (layers, group) =>
    visibleLayers(layers).flatMap((layer) => describeLayer(placeLayer(layer, group, moment)));
  return describeList(project.layers);
}

/** The first place where two descriptions differ by more than rounding. */
function findDifference(a, b, path = '') {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < 1e-3 ? undefined : `${path}: ${a}, ${b}`;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return a === b ? undefined : `${path}: ${JSON.stringify([a, b])}`;
  return Object.keys({ ...a, ...b })
    .map((key) => findDifference(a[key], b[key], `${path}.${key}`))
    .find(Boolean);
}

const media = { open: async ({ path }) => ({ info: FILES[path] }) };

/** A sum in which a slip in any voice's time, volume, fade, pitch or tracks shows. */
function describeSound(voices, sample) {
  return sumBy(voices, ({ from, to, origin, speed, layer, volumeAt, fadeAt }) => {
    if (sample < from || sample >= to) return 0;
    const [time, pitch] = [((sample - origin) * speed) / SAMPLE_RATE, layer.keepsPitch ? 1 : speed];
    return volumeAt(sample) * fadeAt(sample) * (time + pitch + layer.source.soundTracks.length);
  });
}

async function describeProject(project) {
  const frames = range(CANVAS.duration * CANVAS.fps);
  const voices = await Array.fromAsync(voicesOf(project, media));
  const sound = frames.map((frame) => describeSound(voices, (frame * SAMPLE_RATE) / CANVAS.fps));
  const looks = [project, ...project.variants.map((variant) => applyVariant(project, variant))];
  return { sound, looks: looks.map((look) => frames.map((frame) => describeFrame(look, frame))) };
}

test(
  'a structural edit keeps every frame and the sound, in every variant, or else it warns',
  { timeout: 0 },
  async () => {
    const silent = new Map();
    const property = fc.asyncProperty(
      projects,
      fc.array(steps, { minLength: 1, maxLength: 5 }),
      async (start, list) => {
        let [project, before] = [start, await describeProject(start)];
        for (const step of list) {
          const { edited, warnings } = applyStep(project, step);
          if (edited === project) continue;
          const after = await describeProject(edited);
          if (warnings.length === 0) {
            expect(findDifference(before, after), step.name).toBeUndefined();
            silent.set(step.name, (silent.get(step.name) ?? 0) + 1);
          }
          [project, before] = [edited, after];
        }
      },
    );
    await fc.assert(property, { seed: Number(process.env.EDIT_SEED ?? 1), numRuns: RUNS });
    // An edit that always warned would pass unseen.
    expect([...silent.values()].filter((count) => count > RUNS / 50)).toHaveLength(9);
  },
);
