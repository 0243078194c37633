// A property is one parameter of one layer or effect, addressed the same way by controls, keyframes and the viewer.
import { isEqual } from 'es-toolkit';
import { isTrack, type Animated, type Track } from '../animation';
import { effectLabel } from '../effect-spec';
import { CROP_PARAMS, LAYER_PARAMS, TRANSFORM_PARAMS } from '../layer-params';
import { allEffects, mapEffects } from '../layer-tree';
import type { Params, ParamValue } from '../params';
import type { Id, Layer } from '../project';
import type { Catalog } from '../sources';
import { withValues } from '../variants';
import { editLayers, type Edit } from './edit';
import { editVariantValues } from './references';

/** The object that holds some parameters. `effect` holds an effect's mix, and `params` the rest. */
export type Holder =
  | { readonly layerId: Id; readonly part: 'layer' | 'transform' | 'crop' | 'source' }
  | { readonly layerId: Id; readonly part: 'effect' | 'params'; readonly effectId: Id };

export type Property = Holder & { readonly name: string };
export type StoredValue = Animated<ParamValue>;

export const propertyKey = (property: Property): string =>
  JSON.stringify([property.layerId, 'effectId' in property ? property.effectId : '', property.part, property.name]);

function fieldsOf(layer: Layer, holder: Holder): Record<string, StoredValue> | undefined {
  if (!('effectId' in holder)) return (holder.part === 'layer' ? layer : layer[holder.part]) as never;
  const effect = layer.effects.find(({ id }) => id === holder.effectId);
  return (holder.part === 'effect' ? effect : effect?.params) as never;
}

export const readProperty = (layer: Layer, property: Property): StoredValue | undefined =>
  fieldsOf(layer, property)?.[property.name];

type Change = (stored: StoredValue) => StoredValue;

/** Changes a parameter or the `mix` of an effect: in the variant that is on show, or else in the project. */
export const changeEffectValue =
  (id: Id, name: string, change: Change): Edit =>
  (project, variantId) => {
    const effect = allEffects(project.layers).find((each) => each.id === id);
    if (!effect) return project;
    const variant = project.variants.find((each) => each.id === variantId);
    const shown = withValues(effect, variant?.values[id] ?? {});
    const stored = name === 'mix' ? shown.mix : shown.params[name];
    if (stored === undefined) return project;
    const changed = { [name]: change(stored) };
    if (isEqual(changed[name], stored)) return project;
    if (!variant) return mapEffects(project, (each) => (each === effect ? withValues(effect, changed) : each));
    return editVariantValues(({ id: each, values }) =>
      each === variant.id ? { ...values, [id]: { ...values[id], ...changed } } : values,
    )(project);
  };

/** Every change of a value goes through here. */
export const changeProperty = (property: Property, change: Change): Edit =>
  'effectId' in property
    ? changeEffectValue(property.effectId, property.name, change)
    : editLayers([property.layerId], (draft, layer) => {
        const stored = readProperty(layer, property);
        if (stored === undefined) return;
        const changed = change(stored);
        if (!isEqual(changed, stored)) fieldsOf(draft as Layer, property)![property.name] = changed;
      });

export interface KeyedProperty {
  readonly property: Property;
  readonly label: string;
  readonly track: Track<ParamValue>;
}

/** The properties of a layer that have keyframes, in the order of the panels. */
export function keyedProperties(layer: Layer, { effects: catalog, sources }: Catalog): KeyedProperty[] {
  const layerId = layer.id;
  const among = (holder: Holder, params: Readonly<Record<string, Pick<Params[string], 'label'>>>, prefix = '') =>
    Object.entries(params).flatMap(([name, { label }]) => {
      const property = { ...holder, name };
      const track = readProperty(layer, property) ?? null;
      return isTrack(track) ? { property, label: prefix + label, track } : [];
    });
  return [
    ...among({ layerId, part: 'source' }, sources.get(layer.source.type)!.params),
    ...among({ layerId, part: 'transform' }, TRANSFORM_PARAMS),
    ...among({ layerId, part: 'layer' }, LAYER_PARAMS),
    ...among({ layerId, part: 'crop' }, CROP_PARAMS),
    ...layer.effects.flatMap((effect) => {
      const prefix = `${effectLabel(effect, catalog)} · `;
      return [
        ...among({ layerId, part: 'params', effectId: effect.id }, catalog.get(effect.type)?.params ?? {}, prefix),
        ...among({ layerId, part: 'effect', effectId: effect.id }, { mix: { label: 'Mix' } }, prefix),
      ];
    }),
  ];
}
