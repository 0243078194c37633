import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalog, effectCatalog } from '@/shaders/registry';
import { valueAt } from '../animation';
import {
  createBlankProject,
  createEffect,
  createFileSource,
  createLayer,
  createProject,
  createSource,
} from '../create';
import { parseProject, serializeProject } from '../format/project-file';
import { sourceTimeOf } from '../layer-time';
import { allLayers } from '../layer-tree';
import { applyVariant } from '../variants';
import { updateLayers } from './edit';
import { addEffects, connect, duplicateEffect, moveEffect, removeEffect, setParams } from './effects';
import { record, redo, startHistory, undo } from './history';
import { moveKeys, setEasing, setValue, toggleKey } from './keys';
import { groupLayers, moveLayers, ungroupLayer } from './groups';
import { addLayers, duplicateLayers, removeLayers } from './layers';
import { addMedia } from './media';
import { setSpeed, shiftLayers, splitLayer, trimLayer } from './timing';
import { addVariant } from './variants';

const records = [...effectCatalog.values()];
const hsv = effectCatalog.get('hsv');
const solid = (fields) => createLayer(createSource(catalog.sources.get('solid')), fields);
const pick = (items, index) => items[index % items.length];

const regrouping = { catalog: effectCatalog, factsOf: () => undefined, warn() {} };
const frameAt = (time) => ({ time, length: 1 / 30 });

/** Each makes an edit from a layer, one of its effects, another layer, a whole number and a time. */
const EDITS = [
  ({ count }) =>
    addLayers([
      createLayer(createSource(catalog.sources.get(pick(['solid', 'text', 'gradient', 'adjustment'], count)))),
    ]),
  ({ layer }) => removeLayers([layer.id]),
  ({ layer }) => duplicateLayers([layer.id]),
  ({ layer, other }) => groupLayers([layer.id, other.id], regrouping),
  ({ layer }) => ungroupLayer(layer.id, regrouping),
  ({ layer, other, count }) =>
    moveLayers([layer.id], { id: other.id, relation: pick(['above', 'below', 'inside'], count) }, regrouping),
  ({ layer, count }) => updateLayers([layer.id], { name: `<b>"${count}"</b>`, solo: count % 2 === 0 }),
  ({ layer, time }) => shiftLayers([layer.id], time - 2),
  ({ layer, time, count }) => trimLayer(layer.id, pick(['in', 'out'], count), time, { from: 0, to: 9 }, 0.1),
  ({ layer, time }) => splitLayer(layer.id, time, Infinity),
  ({ layer, time }) => setSpeed(layer.id, 0.5 + time),
  ({ layer, count }) => addEffects(layer.id, [createEffect(pick(records, count))]),
  ({ layer }) => addEffects(layer.id, [createEffect(hsv)]),
  ({ layer, effect }) => removeEffect(layer.id, effect?.id),
  ({ layer, effect }) => duplicateEffect(layer.id, effect?.id),
  ({ layer, effect, count }) => moveEffect(layer.id, effect?.id, count % 4),
  ({ layer, effect, other }) => connect(layer.id, effect?.id, 'matte', { layer: other.id }),
  ({ layer, effect }) => connect(layer.id, effect?.id, 'matte', { node: layer.effects[0]?.id ?? 'source' }),
  ({ rotation, count, time }) => toggleKey(rotation, count, frameAt(time)),
  ({ rotation, count, time }) => setValue(rotation, count, frameAt(time)),
  ({ rotation, time }) => moveKeys(rotation, new Set([0, 1, 2]), time, 1 / 30),
  ({ rotation }) => setEasing(rotation, new Set([0, 1, 2]), [0.4, 0, 0.6, 1]),
  () => addVariant('Red'),
  ({ effect, count }) =>
    (project) =>
      setParams(effect?.type === 'hsv' ? effect.id : '', { hue: count })(project, project.variants[0]?.id),
];

function applyStep(project, [kind, first, second, count, time]) {
  const layers = allLayers(project.layers);
  if (layers.length === 0) return addLayers([solid()])(project);
  const [layer, other] = [pick(layers, first), pick(layers, second)];
  const rotation = { layerId: layer.id, part: 'transform', name: 'rotation' };
  const edit = pick(EDITS, kind)({ project, layer, other, effect: pick(layer.effects, count), rotation, count, time });
  try {
    return edit(project);
  } catch (error) {
    expect(error.message).toMatch(/loop/);
    return project;
  }
}

test('any run of edits undoes to the start, redoes to the end, and survives saving and loading', async () => {
  const step = fc.tuple(fc.nat(999), fc.nat(99), fc.nat(99), fc.nat(300), fc.constantFrom(0, 0.5, 1, 2, 3.25));
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const start = createProject({ layers: [solid(), solid()] });
    let history = startHistory(start);
    for (const each of steps) history = record(history, 'Edit', applyStep(history.project, each));
    const end = history.project;
    expect(parseProject(serializeProject(end), catalog)).toEqual(end);
    while (history.past.length > 0) history = undo(history);
    expect(history.project).toBe(start);
    while (history.future.length > 0) history = redo(history);
    expect(history.project).toBe(end);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

describe('edits', () => {
  test('the first video sets the size, rate and length, and a larger picture is fitted', () => {
    const clip = { duration: 2, picture: { width: 640, height: 360, fps: 25 } };
    const arrival = (path: string, facts: object) => ({
      facts,
      layerOn: () => ({ source: createFileSource({ path }) }),
    });
    const first = addMedia([arrival('/a.mp4', clip)], () => clip)(createBlankProject());
    const second = addMedia([arrival('/b.png', { picture: { width: 1280, height: 1440 } })], () => clip)(first);
    expect(second).toMatchObject({ width: 640, height: 360, fps: 25, duration: 2 });
    expect(second.layers[1].transform.scale).toEqual([0.25, 0.25]);
  });

  test('the halves of a split meet at the cut and show the frames that they showed before', () => {
    const layer = createLayer(createFileSource({ path: '/a.mp4' }), { start: 1, speed: 2 });
    const [before, after] = splitLayer(layer.id, 3, 5)(createProject({ layers: [layer] })).layers;
    expect([before.start + before.out, after.start + after.in]).toEqual([3, 3]);
    expect(sourceTimeOf(after, 4 - after.start, 10)).toBe(6);
  });

  test('a value set on a keyed property becomes a key', () => {
    const layer = solid();
    const opacity = { layerId: layer.id, part: 'layer', name: 'opacity' };
    const project = setValue(
      opacity,
      0,
      frameAt(2),
    )(toggleKey(opacity, 1, frameAt(0))(createProject({ layers: [layer] })));
    expect(valueAt(project.layers[0].opacity, 0.5)).toBe(0.75);
  });

  test('a wire from a later node is refused', () => {
    const layer = solid({ effects: [createEffect(hsv), createEffect(hsv)] });
    const wire = connect(layer.id, layer.effects[0].id, 'matte', { node: layer.effects[1].id });
    expect(() => wire(createProject({ layers: [layer] }))).toThrow(/loop/);
  });

  test('an edit in a variant leaves the project’s own values alone', () => {
    const effect = createEffect(hsv);
    const project = addVariant('Blue')(createProject({ layers: [solid({ effects: [effect] })] }));
    const edited = setParams(effect.id, { hue: 200 })(project, project.variants[0].id);
    expect(edited.layers[0].effects[0].params.hue).toBe(0);
    expect(applyVariant(edited, edited.variants[0]).layers[0].effects[0].params.hue).toBe(200);
  });
});
