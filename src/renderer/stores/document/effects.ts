import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import type { EffectRecord } from '@/shaders/core/effect';
import { sparingKeys, unfound } from '@/shaders/core/findings';
import { effectCatalog } from '@/shaders/registry';
import { createEffect } from '@/shared/create';
import { inTurn, type Edit } from '@/shared/edits/edit';
import { addCopiesOf, addEffects, connect, resetEffect, setParams } from '@/shared/edits/effects';
import { carryEffects, carryVariants, fittingMoves } from '@/shared/edits/looks';
import type { Origin } from '@/shared/edits/references';
import { MAIN_INPUT } from '@/shared/effect-spec';
import { naming } from '@/shared/errors';
import { allLayers } from '@/shared/layer-tree';
import { isMask, leadIdOf } from '@/shared/masks';
import { fileExtension, fileName } from '@/shared/paths';
import type { Stored } from '@/shared/params';
import type { Effect, Id, Layer, Look, Wire } from '@/shared/project';
import { isAdjustment } from '@/shared/sources';
import { describeBrokenWire, usersOfLayers } from '@/shared/wiring';
import { useAnalyses } from './analyses';
import { useDocument } from './document';
import { useGeometry } from './geometry';
import { useMedia } from './media';
import { useNotices } from '../shell/notices';
import { usePanels } from '../shell/panels';
import { useSelection } from './selection';

/** The effect whose file parameter takes this kind of file, such as the LUT for a `.cube`. */
export function effectReading(path: string) {
  for (const record of effectCatalog.values()) {
    for (const [name, param] of Object.entries(record.params)) {
      if (param.kind === 'file' && param.extensions.includes(fileExtension(path))) return { record, name };
    }
  }
  return undefined;
}

/** On an adjustment a mask limits only the effects above it, so a new one goes no lower. */
function indexFor(layer: Layer, added: readonly Effect[], wanted = Infinity): number {
  const isLimited = isAdjustment(layer) && !added.some(isMask);
  const limit = isLimited ? layer.effects.findLastIndex(({ role }) => role === 'cut') : -1;
  return limit < 0 ? wanted : Math.min(wanted, limit);
}

/** Adds and wires nodes. */
export const useEffects = defineStore('effects', () => {
  const analyses = useAnalyses();
  const doc = useDocument();
  const geometry = useGeometry();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const selection = useSelection();

  /** The layers that take a wire from each layer, by its id. */
  const users = computed(() => usersOfLayers(doc.project));

  const brokenWiresOf = ({ effects }: Layer) =>
    effects.flatMap((each) => describeBrokenWire(each, effectCatalog) ?? []);
  const brokenWires = computed(() =>
    [...doc.layers.values()].flatMap((layer) => brokenWiresOf(layer).map((text) => `${layer.name}: ${text}`)),
  );

  /** A new mask adds to the selected one, or else to those that cut the layer. */
  function leadForNewMask({ effects }: Layer): Id | undefined {
    const mask = effects.find((each) => each.id === selection.nodeId && isMask(each));
    return mask ? leadIdOf(mask) : effects.findLast(({ role }) => role === 'cut')?.id;
  }

  /** After the selected node, or else at the end. */
  function add(record: EffectRecord, params: Stored = {}, layer = selection.layer): Effect | undefined {
    if (!layer) return undefined;
    const joins = record.isMask ? leadForNewMask(layer) : undefined;
    const effect = { ...createEffect(record, params), ...(joins && { role: { joins } }) };
    const after = layer.effects.findIndex(({ id }) => id === selection.nodeId);
    const index = indexFor(layer, [effect], after < 0 ? Infinity : after + 1);
    if (!doc.apply(`Add ${record.label}`, addEffects(layer.id, [effect], index))) return undefined;
    if (selection.layer?.id !== layer.id) selection.selectLayers([layer.id]);
    selection.selectNode(effect.id);
    panels.inspectorTab = 'effects';
    if (record.analysis) void analyses.complete(effect.id, 'fit');
    return effect;
  }

  /** Refuses a file that the effect cannot read, before it enters the project. */
  async function checkFile(record: EffectRecord, path: string): Promise<void> {
    await naming(fileName(path), async () => record.load?.(await media.library.readText(path)));
  }

  /** Fills a node that is waiting for a file, the selected one first, or else adds a node. */
  async function addFile({ record, name }: { record: EffectRecord; name: string }, path: string): Promise<void> {
    await checkFile(record, path);
    const waiting = selection.layer?.effects.filter(({ type, params }) => type === record.type && !params[name]) ?? [];
    const node = waiting.find(({ id }) => id === selection.nodeId) ?? waiting[0];
    if (!node) add(record, { [name]: path });
    else if (doc.apply(`Choose ${record.label}`, setParams(node.id, { [name]: path }))) selection.selectNode(node.id);
  }

  /** `origin` is the project that the look was copied in. Nodes that were cut from this layer go back where they were. */
  function addingLook(layer: Layer, look: Look, origin?: Origin): Edit {
    const moves = fittingMoves(look, geometry.sizeOf(layer));
    const effects = carryEffects(look.effects, moves, effectCatalog);
    const fitted = origin && { ...origin, variants: carryVariants(origin.variants, moves, effectCatalog) };
    const [first] = effects;
    const former = allLayers(origin?.layers ?? []).find(({ id }) => id === layer.id)?.effects ?? [];
    const wasCut = !layer.effects.some(({ id }) => id === first?.id);
    const formerIndex = wasCut ? former.findIndex(({ id }) => id === first?.id) : -1;
    const joins = origin && effects.length === 1 && isMask(first) && first.role !== 'matte' && leadForNewMask(layer);
    const added = joins ? [{ ...first!, role: { joins } }] : effects;
    return addCopiesOf(layer.id, added, fitted, formerIndex < 0 ? indexFor(layer, added) : formerIndex);
  }

  /** Each selected layer gets copies of its own. */
  function addToSelected(label: string, look: Look, origin?: Origin): void {
    doc.apply(label, inTurn(selection.unlockedIds.map((id) => addingLook(doc.layers.get(id)!, look, origin))));
    panels.inspectorTab = 'effects';
  }

  function reset({ id, type }: Effect): void {
    const record = effectCatalog.get(type);
    if (record && doc.apply('Reset node', resetEffect(id, record)) && record.analysis)
      void analyses.complete(id, 'fit');
  }

  /** What was found in one picture does not hold for another. */
  function wire(layer: Layer, effectId: Id, input: string, from: Wire | undefined): void {
    const { type, params } = layer.effects.find(({ id }) => id === effectId)!;
    const forgotten = input === MAIN_INPUT ? sparingKeys(unfound(effectCatalog.get(type)), params) : {};
    const forget: Edit = (project) => setParams(effectId, forgotten)(project);
    const edit = inTurn([connect(layer.id, effectId, input, from), forget]);
    if (doc.apply(from ? 'Connect' : 'Disconnect', edit) && Object.keys(forgotten).length > 0) {
      void analyses.complete(effectId, 'fit');
    }
  }

  watch(brokenWires, (now, before) => {
    for (const text of now.filter((each) => !before.includes(each))) {
      notices.show({ text, isError: true, applies: () => brokenWires.value.includes(text) });
    }
  });

  return {
    users,
    brokenWires,
    brokenWiresOf,
    leadForNewMask,
    add,
    addFile,
    addingLook,
    addToSelected,
    checkFile,
    reset,
    wire,
  };
});
