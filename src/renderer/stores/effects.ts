import { defineStore } from 'pinia';
import { shallowReactive, watch } from 'vue';
import type { EffectRecord } from '@/shaders/core/effect';
import { effectCatalog } from '@/shaders/registry';
import { createEffect } from '@/shared/create';
import { copyEffects } from '@/shared/edits/copies';
import { inTurn } from '@/shared/edits/edit';
import { addEffects, connect, moveEffect, setParams } from '@/shared/edits/effects';
import { MAIN_INPUT } from '@/shared/effect-spec';
import { naming } from '@/shared/errors';
import { fileExtension, fileName } from '@/shared/paths';
import { valuesAt, type Stored } from '@/shared/params';
import type { Effect, Id, Layer, Wire } from '@/shared/project';
import { useDocument } from './document';
import { unmeasured } from './findings';
import { useMedia } from './media';
import { useNotices } from './notices';
import { usePanels } from './panels';
import { usePlayback } from './playback';
import { useRendering } from './rendering';
import { useSelection } from './selection';
import { isMask } from './is-mask';

const needsAnalysis = ({ type, params, enabled }: Effect): boolean => {
  const record = effectCatalog.get(type);
  return enabled && Boolean(record?.analysis?.isNeeded(valuesAt(record.params, params, 0)));
};

/** The effect whose file parameter takes this kind of file, such as the LUT for a `.cube`. */
export function effectReading(path: string) {
  for (const record of effectCatalog.values()) {
    for (const [name, param] of Object.entries(record.params)) {
      if (param.kind === 'file' && param.extensions.includes(fileExtension(path))) return { record, name };
    }
  }
  return undefined;
}

/** Adds and wires nodes, and runs the analyses that fit them to the picture. */
export const useEffects = defineStore('effects', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const playback = usePlayback();
  const rendering = useRendering();
  const selection = useSelection();
  const analysing = shallowReactive(new Set<Id>());
  /** An analysis that finds nothing is not run again until the parameters change. */
  const analysed = new WeakSet<Stored>();

  const findEffect = (id: Id) =>
    [...doc.layers.values()].flatMap(({ effects }) => effects).find((each) => each.id === id);

  /** Over the layer's whole length, or with `start` from those values and the frame at the playhead. */
  async function analyse(id: Id, kind: 'find' | 'fit', store: (found: Stored) => void, start?: Stored): Promise<void> {
    analysing.add(id);
    const [project, moment] = start ? [setParams(id, start)(doc.shown), playback.moment] : [doc.shown];
    const found = await notices.attempt(async () => (await rendering.engine()).analyze(project, id, kind, moment));
    if (found) store(found as Stored);
    const effect = findEffect(id);
    if (effect) analysed.add(effect.params);
    analysing.delete(id);
  }

  const complete = (id: Id, kind: 'find' | 'fit') => analyse(id, kind, (found) => doc.amend(setParams(id, found)));

  /** Fits a node to the frame on show, as a step of its own, starting from these values. */
  const refit = (id: Id, start: Stored = {}) =>
    analyse(id, 'fit', (found) => doc.apply('Fit to picture', setParams(id, { ...start, ...found })), start);

  /** What was measured does not hold for another picture, nor for another screen colour. */
  const forgetting = (id: Id) => setParams(id, unmeasured(findEffect(id)!.type));
  const remeasure = (id: Id) => doc.apply('Pick colour', forgetting(id));

  /** After the selected node, or else at the end. */
  function add(record: EffectRecord, params: Stored = {}, layer = selection.layer): Effect | undefined {
    if (!layer) return undefined;
    const effect = createEffect(record, params);
    const after = layer.effects.findIndex(({ id }) => id === selection.nodeId);
    if (!doc.apply(`Add ${record.label}`, addEffects(layer.id, [effect], after < 0 ? Infinity : after + 1)))
      return undefined;
    if (selection.layer?.id !== layer.id) selection.selectLayers([layer.id]);
    selection.selectNode(effect.id);
    panels.inspectorTab = 'effects';
    if (record.analysis) void complete(effect.id, 'fit');
    return effect;
  }

  /** Refuses a file that the effect cannot read, before it enters the project. */
  async function checkFile(record: EffectRecord, path: string): Promise<void> {
    await naming(fileName(path), async () => record.load?.(await media.library.readText(path)));
  }

  /** Each selected layer gets copies of its own. */
  function addToSelected(label: string, effects: readonly Effect[]): void {
    doc.apply(label, inTurn(selection.unlockedIds.map((id) => addEffects(id, copyEffects(effects)))));
    panels.inspectorTab = 'effects';
  }

  /** A mask takes nothing from the nodes above it, so one that lies too low moves up, where others would be refused. */
  function wire(layer: Layer, effectId: Id, input: string, from: Wire | undefined): void {
    const target = layer.effects.findIndex(({ id }) => id === effectId);
    const lowMask = layer.effects
      .slice(target + 1)
      .find((each) => from && 'node' in from && each.id === from.node && isMask(each));
    const lift = lowMask ? [moveEffect(layer.id, lowMask.id, target)] : [];
    const newPicture = input === MAIN_INPUT ? [forgetting(effectId)] : [];
    doc.apply(
      from ? 'Connect' : 'Disconnect',
      inTurn([...lift, connect(layer.id, effectId, input, from), ...newPicture]),
    );
  }

  // Presets, pasted nodes and projects written by scripts may leave values to be found.
  watch([() => doc.layers, () => doc.isInGesture, () => analysing.size], () => {
    if (doc.isInGesture || analysing.size > 0) return;
    const effects = [...doc.layers.values()].flatMap((layer) => (media.problemOf(layer) ? [] : layer.effects));
    const next = effects.find((effect) => !analysed.has(effect.params) && needsAnalysis(effect));
    if (next) void complete(next.id, 'find');
  });

  return { analysing, add, addToSelected, checkFile, refit, remeasure, wire };
});
