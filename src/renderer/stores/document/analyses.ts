import { isEqual, pick } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, shallowReactive, watch } from 'vue';
import { sparingKeys, unfound } from '@/shaders/core/findings';
import { effectCatalog } from '@/shaders/registry';
import { inTurn, type Edit } from '@/shared/edits/edit';
import { setParams } from '@/shared/edits/effects';
import { setValue } from '@/shared/edits/keys';
import { allEffects } from '@/shared/layer-tree';
import { valuesAt, type Stored, type Values } from '@/shared/params';
import type { Effect, Id, Layer, Project } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import type { Moment } from '@/shared/time';
import { describeBrokenWire } from '@/shared/wiring';
import { useDocument } from './document';
import { useMedia } from './media';
import { useNotices } from '../shell/notices';
import { usePlayback } from '../timeline/playback';
import { useRendering } from '../viewer/rendering';

const needsAnalysis = ({ type, params, enabled }: Effect): boolean => {
  const record = effectCatalog.get(type);
  return enabled && Boolean(record?.analysis?.isNeeded(valuesAt(record.params, params, 0)));
};

const findEffect = (project: Project, id: Id) => allEffects(project.layers).find((each) => each.id === id);

const findingsOf = (effect: Effect | undefined) =>
  effect && pick(effect.params, Object.keys(unfound(effectCatalog.get(effect.type))));

/** Runs the analyses that fit nodes to their picture. */
export const useAnalyses = defineStore('analyses', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const playback = usePlayback();
  const rendering = useRendering();
  const running = shallowReactive(new Set<Id>());
  /** An analysis that finds nothing is not run again until the parameters change. */
  const analysed = new Map<Id, Stored>();

  async function analyse(
    project: Project,
    id: Id,
    how: 'find' | 'fit',
    store: (found: Values) => void,
    moment?: Moment,
  ) {
    running.add(id);
    const found = await notices.attempt(async () => (await rendering.engine()).analyze(project, id, how, moment));
    // Values that were changed meanwhile are newer than what was found.
    const [before, now] = [findEffect(project, id), findEffect(doc.shown, id)];
    const isCurrent = moment !== undefined || isEqual(findingsOf(before), findingsOf(now));
    if (found && isCurrent) store(found);
    if (now && isCurrent) analysed.set(id, findEffect(doc.shown, id)!.params);
    running.delete(id);
  }

  /** Findings hold for every variant, unless the one on show has its own. */
  function storing(id: Id, found: Values, variantId: Id | undefined): Edit {
    return (project) => {
      const own = project.variants.find((variant) => variant.id === variantId)?.values[id] ?? {};
      const spared = sparingKeys(found, { ...findEffect(project, id)?.params, ...own });
      return setParams(id, spared)(project, Object.keys(found).some((name) => name in own) ? variantId : undefined);
    };
  }

  /** Completes the last step, from the layer's whole length. */
  function complete(id: Id, how: 'find' | 'fit'): Promise<void> {
    const { variantId } = doc;
    return analyse(doc.shown, id, how, (found) => doc.amend(storing(id, found, variantId)));
  }

  /** Finds a colour again from the frame on show, as a step of its own. Where a value has keyframes it gets a key. */
  function refit(effectId: Id, colorName: string): Promise<void> {
    const layerId = [...doc.layers.values()].find(({ effects }) => effects.some(({ id }) => id === effectId))!.id;
    const [frame, record] = [playback.frameIn(layerId), effectCatalog.get(findEffect(doc.shown, effectId)!.type)];
    const store = (found: Values) => {
      // The artist may have set the node's other colours.
      const isOther = (name: string) => name !== colorName && unfound(record)[name] === null;
      const values = Object.entries({ [colorName]: null, ...found }).filter(([name]) => !isOther(name));
      const edits = values.map(([name, value]) => setValue({ layerId, part: 'params', effectId, name }, value, frame));
      doc.apply('Fit to picture', inTurn(edits));
    };
    return analyse(setParams(effectId, { [colorName]: null })(doc.shown), effectId, 'fit', store, playback.moment);
  }

  const canBeDrawn = (layer: Layer) =>
    (!fileOf(layer) || media.infoOf(layer)) &&
    !layer.effects.some((effect) => effect.enabled && describeBrokenWire(effect, effectCatalog));
  const drawableLayers = computed(() => [...doc.layers.values()].filter(canBeDrawn));

  // A file that was relinked or changed may give what the last try did not.
  watch(
    () => media.revision,
    () => analysed.clear(),
  );

  // Presets, pasted nodes and projects written by scripts may leave values to be found.
  watch([drawableLayers, () => doc.isInGesture, () => running.size], () => {
    if (doc.isInGesture || running.size > 0) return;
    const effects = drawableLayers.value.flatMap((layer) => layer.effects);
    const next = effects.find((effect) => needsAnalysis(effect) && !isEqual(analysed.get(effect.id), effect.params));
    if (next) void complete(next.id, 'find');
  });

  return { running, complete, refit };
});
