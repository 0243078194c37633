// A frame's key comes from what makes its pixels, so ids, names and whatever does not show are left out.
import { mapValues } from 'es-toolkit';
import { effectCatalog, sourceRecordOf } from '@/shaders/registry';
import { valueAt } from '@/shared/animation';
import { MAIN_INPUT } from '@/shared/effect-spec';
import { croppedRect } from '@/shared/layer-geometry';
import { allLayers } from '@/shared/layer-tree';
import { leadIdOf } from '@/shared/masks';
import { isSoundOnly } from '@/shared/media-facts';
import type { Effect, Id, MediaRef, Wire } from '@/shared/project';
import { fileOf, pictureValues } from '@/shared/sources';
import { layersOnWire } from '@/shared/wiring';
import { assetPathOf } from '../fetch/assets';
import type { FramePlan, PlannedLayer } from './ask';

/** Far finer than a pixel or a frame, and far coarser than the noise of arithmetic. */
const STEPS_PER_UNIT = 1e6;

const withoutNoise = (_: string, value: unknown) =>
  typeof value === 'number' ? Math.round(value * STEPS_PER_UNIT) : value;

/** Files stand in it by their index in `files`. */
function describePlan({ project, root, layers }: FramePlan, files: MediaRef[]): unknown {
  const seen = [...layers.values()].filter(
    ({ layer, source }) => !isSoundOnly(source.file) || layer.effects.length > 0,
  );
  const places = new Map(seen.map(({ layer }, index) => [layer.id, index]));
  const placeOf = (id: Id | undefined) => places.get(id!) ?? [];

  function describeEffects({ layer: { effects, speed }, time }: PlannedLayer) {
    const indexOf = (id: Id) => effects.findIndex((effect) => effect.id === id);
    const describeWire = (wire: Wire) => [
      wire.lost,
      'node' in wire ? indexOf(wire.node) : layersOnWire(wire).flatMap(placeOf),
    ];
    return effects.map((effect: Effect) => {
      const { type, enabled, mix, params, inputs, role } = effect;
      const record = effectCatalog.get(type);
      if (!enabled && !role) return inputs[MAIN_INPUT] && describeWire(inputs[MAIN_INPUT]);
      const path = record && assetPathOf(effect, record);
      return [
        [type, enabled, typeof role === 'object' ? indexOf(leadIdOf(effect)) : role],
        mapValues({ ...params, mix }, (value) => valueAt(value, time)),
        mapValues(inputs, describeWire),
        path && files.push({ path }),
        record?.changesWithTime && time * speed,
      ];
    });
  }

  function describeLayer(planned: PlannedLayer) {
    const { layer, groupId, isInTime, time, size, matrix, space, source, frameTimes } = planned;
    const [file, record] = [fileOf(layer), sourceRecordOf(layer)];
    return [
      [placeOf(groupId), isInTime, layer.visible, matrix, space.matrix],
      [record.type, pictureValues(record, source.params), size, file && files.push(file), frameTimes],
      // Such as a missing font, which may be installed later.
      record.warnings?.(source.params),
      [valueAt(layer.opacity, time), layer.blend, layer.sampling, croppedRect(layer, time, size)],
      describeEffects(planned),
    ];
  }

  // A wire may lead to a layer before its turn, so the order of stacking is told apart.
  const order = allLayers(root.layers).flatMap(({ id }) => placeOf(id));
  return [project.width, project.height, project.background, order, seen.map(describeLayer)];
}

/** Equal for frames with the same pixels, at whatever scale they are planned. `identify` tells apart files, and versions of one file. */
export async function frameKey(plan: FramePlan, identify: (file: MediaRef) => Promise<string>): Promise<string> {
  const files: MediaRef[] = [];
  const description = JSON.stringify(describePlan(plan, files), withoutNoise);
  const identities = await Promise.all(files.map(identify));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(description + identities.join()));
  return new Uint8Array(digest).toHex();
}
