import { mapValues } from 'es-toolkit';
import { defineStore } from 'pinia';
import { unfound, unmeasured } from '@/shaders/core/findings';
import { effectCatalog, sourceRecordOf } from '@/shaders/registry';
import { isTrack } from '@/shared/animation';
import { inTurn, type Edit } from '@/shared/edits/edit';
import { setParams } from '@/shared/edits/effects';
import { setValue } from '@/shared/edits/keys';
import { moveAnchor, slideSource } from '@/shared/edits/pivot';
import { readProperty, type Holder } from '@/shared/edits/properties';
import { findLayer } from '@/shared/layer-tree';
import { paramAt, valuesAt, type Params, type ParamValue, type Values } from '@/shared/params';
import { paramsOf } from '@/shared/sources';
import { useDocument } from './document';
import { useGeometry } from './geometry';
import { usePlayback } from '../timeline/playback';
import { useSelection } from './selection';

/** Sets values at the playhead, as keys where they have keyframes, with all that has to follow from them. */
export const useValues = defineStore('values', () => {
  const doc = useDocument();
  const geometry = useGeometry();
  const playback = usePlayback();
  const selection = useSelection();

  /** A layer turns and scales about the middle of what shows, unless it is given a place as well. */
  function centringPivot({ layerId, part }: Holder, names: readonly string[]): Edit[] {
    const layer = doc.layers.get(layerId);
    const pivots =
      part === 'transform' && names.length > 0 && names.every((name) => name === 'scale' || name === 'rotation');
    return layer && pivots ? [moveAnchor(layerId, geometry.pivotOf(layer))] : [];
  }

  const keepingOrigin =
    ({ layerId, part }: Holder, changes: Values): Edit =>
    (project) => {
      const layer = findLayer(project, layerId);
      const record = layer && sourceRecordOf(layer);
      // A change of alignment moves the origin itself, and not the letters.
      if (part !== 'source' || !layer || !record?.origin || 'align' in changes) return project;
      if (Object.keys(changes).some((name) => isTrack(readProperty(layer, { layerId, part, name })))) return project;
      const before = valuesAt(record.params, paramsOf(layer.source), playback.timeIn(layerId));
      const [from, to] = [record.origin(before), record.origin({ ...before, ...changes })];
      return slideSource(layerId, [from[0] - to[0], from[1] - to[1]])(project);
    };

  /** What was measured against one colour does not hold for another. */
  function measuringAgain(holder: Holder, names: readonly string[]): Edit[] {
    if (holder.part !== 'params') return [];
    const effect = doc.layers.get(holder.layerId)?.effects.find(({ id }) => id === holder.effectId);
    const record = effectCatalog.get(effect?.type ?? '');
    return names.some((name) => name in unfound(record)) ? [setParams(holder.effectId, unmeasured(record))] : [];
  }

  const editFor = (holder: Holder, changes: Values): Edit =>
    inTurn([
      ...centringPivot(holder, Object.keys(changes)),
      keepingOrigin(holder, changes),
      ...measuringAgain(holder, Object.keys(changes)),
      ...Object.entries(changes).map(([name, value]) =>
        setValue({ ...holder, name }, value, playback.frameIn(holder.layerId)),
      ),
    ]);

  function read(holder: Holder, name: string, params: Params): ParamValue {
    const [layer, param] = [doc.layers.get(holder.layerId), params[name]!];
    const stored = (layer && readProperty(layer, { ...holder, name })) ?? param.initial;
    // Only a value with keyframes depends on the time.
    return isTrack(stored) ? paramAt(param, stored, playback.timeIn(holder.layerId)) : stored;
  }

  /** The other selected layers that have the same parameters. Nodes and words belong to one layer alone. */
  function peersOf(holder: Holder, changes: Values): Holder[] {
    if ('effectId' in holder || 'text' in changes || !selection.ids.includes(holder.layerId)) return [];
    const recordOf = (id: string) => sourceRecordOf(doc.layers.get(id)!);
    return selection.unlockedIds
      .filter((id) => id !== holder.layerId && (holder.part !== 'source' || recordOf(id) === recordOf(holder.layerId)))
      .map((layerId) => ({ ...holder, layerId }));
  }

  /** As one step, on every selected layer. Of a point, the others take only the side that changed. */
  function set(label: string, holder: Holder, changes: Values, params: Params): void {
    const changesFor = (peer: Holder) =>
      mapValues(changes, (value, name): ParamValue => {
        if (params[name]!.kind !== 'point') return value;
        const [was, own] = [holder, peer].map((each) => read(each, name, params) as readonly number[]);
        return (value as readonly number[]).map((side, axis) => (side === was![axis] ? own![axis]! : side));
      });
    const peers = peersOf(holder, changes).map((peer) => editFor(peer, changesFor(peer)));
    doc.apply(label, inTurn([editFor(holder, changes), ...peers]));
  }

  return { centringPivot, editFor, read, set };
});
