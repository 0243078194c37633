import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { copyLayers } from '@/shared/edits/copies';
import { inTurn, outermostLayers } from '@/shared/edits/edit';
import { addKeys, type AnyKey } from '@/shared/edits/keys';
import { readProperty, type Property } from '@/shared/edits/properties';
import type { Effect, Layer } from '@/shared/project';
import { useDocument } from './document';
import { useEffects } from './effects';
import { useLayers } from './layers';
import { usePlayback } from './playback';
import { useSelection } from './selection';

interface CopiedKeys {
  readonly property: Property;
  /** For an effect's parameter, so that the keys can go to the same effect on another layer. */
  readonly effectType: string | undefined;
  readonly keys: readonly AnyKey[];
}

type Clip =
  | { readonly layers: readonly Layer[] }
  | { readonly effects: readonly Effect[] }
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
  const layers = useLayers();
  const playback = usePlayback();
  const selection = useSelection();
  const clip = shallowRef<Clip>();

  const effectTypeOf = (property: Property) =>
    doc.layers.get(property.layerId)?.effects.find(({ id }) => 'effectId' in property && id === property.effectId)
      ?.type;

  /** Copies the narrowest thing that is selected. */
  function copy(): void {
    if (selection.keys.length > 0) {
      clip.value = {
        keys: selection.keys.map(({ property, keys }) => ({ property, keys, effectType: effectTypeOf(property) })),
      };
    } else if (selection.effect) clip.value = { effects: [selection.effect] };
    else if (selection.layer) clip.value = { layers: outermostLayers(doc.shown.layers, selection.ids) };
  }

  const copyAllEffects = () => void (clip.value = { effects: selection.layer!.effects });

  /** The first key lands on the playhead. */
  function pasteKeys(copied: readonly CopiedKeys[]): void {
    const first = Math.min(...copied.map(({ keys }) => keys[0]!.time));
    const edits = selection.unlockedIds.flatMap((id) => {
      const now = playback.timeIn(id);
      return copied.flatMap((each) => {
        const property = propertyOn(doc.layers.get(id)!, each);
        return property
          ? addKeys(
              property,
              each.keys.map((key) => ({ ...key, time: key.time - first + now })),
            )
          : [];
      });
    });
    doc.apply('Paste keyframes', inTurn(edits));
  }

  function paste(): void {
    const pasted = clip.value;
    if (!pasted) return;
    if ('keys' in pasted) return pasteKeys(pasted.keys);
    if ('effects' in pasted) return effects.addToSelected('Paste effects', pasted.effects);
    layers.insert('Paste layers', copyLayers(pasted.layers));
  }

  return { copy, copyAllEffects, paste };
});
