// Everything that names something else by its id. Each edit that copies, splits or removes goes through this table.
import { isEqual, mapValues, omit, pickBy } from 'es-toolkit';
import { allEffects, allLayers, mapEffects, mapLayers } from '../layer-tree';
import { leadIdOf } from '../masks';
import type { Effect, Id, Project, Variant, Wire } from '../project';
import { canTakeFrom, layersOnWire } from '../wiring';
import { inTurn, type Edit } from './edit';

/** The ids of copies, by those of their originals. */
export type NewIds = ReadonlyMap<Id, Id>;

/** What an edit started from: the project, or the one that layers or nodes were copied in. */
export type Origin = Pick<Project, 'layers' | 'variants'>;

interface Reference {
  /** Turns a copy's references towards whatever was copied with it. */
  inCopy?(copy: Effect, newIdOf: (id: Id) => Id): Effect;
  /** Gives copies what the project held for their originals. */
  afterCopy?(ids: NewIds, origin: Origin): Edit;
  /** `ids` are those of the later halves. */
  afterSplit?(ids: NewIds): Edit;
  /** Deals with references whose far end is gone, or is back. */
  settle(origins: readonly Origin[]): Edit;
}

const withWires = (effect: Effect, change: (wire: Wire, input: string) => Wire): Effect => {
  const inputs = mapValues(effect.inputs, change);
  return isEqual(inputs, effect.inputs) ? effect : { ...effect, inputs };
};

function nameIn(origins: readonly Origin[], ids: readonly Id[]): string | undefined {
  const layers = origins.flatMap((origin) => allLayers(origin.layers));
  const isNamed = ({ id }: { id: Id }) => ids.includes(id);
  const node = layers.flatMap(({ effects }) => effects).find(isNamed);
  return node ? node.name || node.type : layers.find(isNamed)?.name;
}

/** When the lead of joined masks goes, the next takes its role and its wires. */
const maskJoins: Reference = {
  inCopy: (copy, newIdOf) =>
    typeof copy.role === 'object' ? { ...copy, role: { joins: newIdOf(copy.role.joins) } } : copy,
  settle: (origins) => (project) =>
    mapLayers(project, (layer) => {
      const orphans = layer.effects.filter((mask) => !layer.effects.some(({ id }) => id === leadIdOf(mask)));
      if (orphans.length === 0) return layer;
      const earlier = origins.flatMap(({ layers }) => allEffects(layers));
      const heirOf = (lead: Id) => orphans.find((mask) => leadIdOf(mask) === lead)?.id ?? lead;
      const effects = layer.effects.map((effect) => {
        const wired = withWires(effect, (wire) => ('node' in wire ? { ...wire, node: heirOf(wire.node) } : wire));
        if (!orphans.includes(effect)) return wired;
        const joins = heirOf(leadIdOf(effect));
        const leadRole = earlier.find(({ id }) => id === leadIdOf(effect))?.role ?? 'cut';
        return { ...wired, role: joins === effect.id ? leadRole : { joins } };
      });
      return { ...layer, effects };
    }),
};

/** A wire whose far end is gone stays, with that end's name, until it is back or the artist rewires. */
const wires: Reference = {
  inCopy: (copy, newIdOf) =>
    withWires(copy, (wire) =>
      'node' in wire
        ? { ...wire, node: newIdOf(wire.node) }
        : { ...wire, layer: newIdOf(wire.layer), ...(wire.pieces && { pieces: wire.pieces.map(newIdOf) }) },
    ),
  afterSplit: (ids) => (project) =>
    mapEffects(project, (effect) =>
      withWires(effect, (wire) => {
        const added = layersOnWire(wire).flatMap((id) => ids.get(id) ?? []);
        return added.length > 0 && 'layer' in wire ? { ...wire, pieces: [...(wire.pieces ?? []), ...added] } : wire;
      }),
    ),
  settle: (origins) => (project) => {
    const layerIds = new Set(allLayers(project.layers).map(({ id }) => id));
    return mapEffects(project, (effect, { effects }) =>
      withWires(effect, (wire, input) => {
        const ids = 'node' in wire ? [wire.node] : layersOnWire(wire);
        const isWhole =
          'node' in wire ? canTakeFrom(effects, effect.id, input, wire.node) : ids.some((id) => layerIds.has(id));
        return isWhole ? (omit(wire, ['lost']) as Wire) : { ...wire, lost: wire.lost ?? nameIn(origins, ids) ?? '' };
      }),
    );
  },
};

export const editVariantValues =
  (change: (variant: Variant) => Variant['values']): Edit =>
  (project) => {
    const variants = project.variants.map((variant) => ({ ...variant, values: change(variant) }));
    return isEqual(variants, project.variants) ? project : { ...project, variants };
  };

const variantValues: Reference = {
  afterCopy: (ids, origin) =>
    editVariantValues(({ id, values }) => {
      const inherited = Object.entries(origin.variants.find((variant) => variant.id === id)?.values ?? {});
      const copied = inherited.flatMap(([effectId, params]) =>
        ids.has(effectId) ? [[ids.get(effectId), params]] : [],
      );
      return { ...values, ...Object.fromEntries(copied) };
    }),
  settle: () => (project) => {
    const ids = new Set(allEffects(project.layers).map(({ id }) => id));
    return editVariantValues(({ values }) => pickBy(values, (_, id) => ids.has(id)) as Variant['values'])(project);
  },
};

const REFERENCES: readonly Reference[] = [maskJoins, wires, variantValues];

export const followingCopies = (copy: Effect, ids: NewIds): Effect =>
  REFERENCES.reduce((effect, { inCopy }) => inCopy?.(effect, (id) => ids.get(id) ?? id) ?? effect, copy);

export const afterCopy = (ids: NewIds, origin: Origin): Edit =>
  inTurn(REFERENCES.flatMap((reference) => reference.afterCopy?.(ids, origin) ?? []));

export const afterSplit = (ids: NewIds): Edit =>
  inTurn(REFERENCES.flatMap((reference) => reference.afterSplit?.(ids) ?? []));

export const settleReferences = (origins: readonly Origin[]): Edit =>
  inTurn(REFERENCES.map((reference) => reference.settle(origins)));
