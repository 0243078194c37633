import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { catalog } from '@/shaders/registry';
import { resizeCanvas } from '@/shared/edits/canvas';
import { inTurn } from '@/shared/edits/edit';
import { pasteLayers } from '@/shared/edits/groups';
import { addKeys, type AnyKey } from '@/shared/edits/keys';
import { portableEffects } from '@/shared/edits/looks';
import { readProperty, type Property } from '@/shared/edits/properties';
import { clockOf, toLayerTime, toTimelineTime } from '@/shared/edits/timing';
import { findLayer } from '@/shared/layer-tree';
import type { Effect, Id, Layer, Look, Project } from '@/shared/project';
import { useDocument } from './document';
import { useEffects } from './effects';
import { useGeometry } from './geometry';
import { useLayers } from './layers';
import { useNotices } from '../shell/notices';
import { usePlayback } from '../timeline/playback';
import { useSelection } from './selection';

interface CopiedKeys {
  readonly property: Property;
  /** For an effect's parameter, so that the keys can go to the same effect on another layer. */
  readonly effectType: string | undefined;
  /** At their times on the timeline, so that they keep their spacing in a group of any speed. */
  readonly keys: readonly AnyKey[];
}

/** Layers and nodes come with their project, which holds their groups and their values in each variant. */
type Clip =
  | { readonly layerIds: readonly Id[]; readonly origin: Project }
  | { readonly look: Look; readonly origin: Project }
  | { readonly keys: readonly CopiedKeys[] };

function propertyOn(layer: Layer, { property, effectType }: CopiedKeys): Property | undefined {
  const moved = { ...property, layerId: layer.id };
  if (readProperty(layer, moved) !== undefined) return moved;
  const effect = layer.effects.find(({ type }) => type === effectType);
  return effect && 'effectId' in moved ? { ...moved, effectId: effect.id } : undefined;
}

/** Copied keys, nodes or layers. They last from one project to the next. */
export const useClipboard = defineStore('clipboard', () => {
  const doc = useDocument();
  const effects = useEffects();
  const geometry = useGeometry();
  const layers = useLayers();
  const notices = useNotices();
  const playback = usePlayback();
  const selection = useSelection();
  const clip = shallowRef<Clip>();

  const effectTypeOf = (property: Property) =>
    doc.layers.get(property.layerId)?.effects.find(({ id }) => 'effectId' in property && id === property.effectId)
      ?.type;

  function copyEffects(choose: (layer: Layer) => readonly Effect[]): void {
    const layer = findLayer(doc.project, selection.layer!.id)!;
    clip.value = { look: { effects: choose(layer), size: geometry.sizeOf(layer) }, origin: doc.project };
  }

  /** Copies the narrowest thing that is selected. */
  function copy(): void {
    if (selection.keys.length > 0) {
      clip.value = {
        keys: selection.keys.map(({ property, keys }) => {
          const clock = clockOf(doc.project, property.layerId);
          const timed = keys.map((key) => ({ ...key, time: toTimelineTime(clock, key.time) }));
          return { property, keys: timed, effectType: effectTypeOf(property) };
        }),
      };
    } else if (selection.effect) copyEffects((layer) => layer.effects.filter(({ id }) => id === selection.nodeId));
    else if (selection.layer) clip.value = { layerIds: selection.ids, origin: doc.project };
  }

  const copyAllEffects = () => copyEffects(portableEffects);

  /** The first key lands on the playhead. */
  function pasteKeys(copied: readonly CopiedKeys[]): void {
    const delay = playback.time - Math.min(...copied.map(({ keys }) => keys[0]!.time));
    const edits = selection.unlockedIds.flatMap((id) => {
      const clock = clockOf(doc.project, id);
      return copied.flatMap((each) => {
        const property = propertyOn(doc.layers.get(id)!, each);
        return property
          ? addKeys(
              property,
              each.keys.map((key) => ({ ...key, time: toLayerTime(clock, key.time + delay) })),
              playback.frameLengthIn(id),
            )
          : [];
      });
    });
    if (edits.length > 0) doc.apply('Paste keyframes', inTurn(edits));
    else notices.show({ text: 'To paste these keys, select an unlocked layer that has the same node or setting.' });
  }

  function paste(): void {
    const pasted = clip.value;
    if (!pasted) return;
    if ('keys' in pasted) return pasteKeys(pasted.keys);
    if ('look' in pasted) return effects.addToSelected('Paste effects', pasted.look, pasted.origin);
    const [origin, place] = [resizeCanvas(doc.project, catalog)(pasted.origin), layers.placeForNew()];
    layers.regroup('Paste', (regrouping) => pasteLayers(origin, pasted.layerIds, place, regrouping));
  }

  return { copy, copyAllEffects, paste };
});
