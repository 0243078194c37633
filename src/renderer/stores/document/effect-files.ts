import { uniqBy } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { allEffects } from '@/shared/layer-tree';
import type { Layer } from '@/shared/project';
import { pathsReadBy } from '@/shared/project-paths';
import { inEveryVariant } from '@/shared/variants';
import { assetPathOf } from '../../engine/fetch/assets';
import { useRendering } from '../viewer/rendering';
import { useDocument } from './document';
import { useMedia } from './media';

/** Which of the files that effects name, such as LUTs, cannot be read. */
export const useEffectFiles = defineStore('effect-files', () => {
  const doc = useDocument();
  const media = useMedia();
  const rendering = useRendering();
  const problems = shallowRef<ReadonlyMap<string, string>>(new Map());

  const uses = computed(() => {
    const effects = inEveryVariant(doc.project).flatMap(({ layers }) => allEffects(layers));
    const named = effects.flatMap((effect) => {
      const record = effectCatalog.get(effect.type);
      const path = record && assetPathOf(effect, record);
      return path ? { path, effect, record } : [];
    });
    return uniqBy(named, ({ path }) => path);
  });

  async function findProblems(): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    for (const { path, effect, record } of uses.value) {
      const { assets } = await rendering.engine();
      await assets.of(effect, record)?.catch((error) => found.set(path, messageOf(error)));
    }
    return found;
  }

  watch(
    [() => uses.value.map(({ path }) => path).join('\0'), () => media.revision],
    async (_now, _before, onCleanup) => {
      let isCurrent = true;
      onCleanup(() => (isCurrent = false));
      const found = await findProblems();
      if (isCurrent) problems.value = found;
    },
    { immediate: true },
  );

  const problemOf = (path: string) => problems.value.get(path);
  const problemIn = (layer: Layer) => pathsReadBy(layer, effectCatalog).map(problemOf).find(Boolean);
  const unreadablePaths = computed(() => [...problems.value.keys()]);

  return { problemOf, problemIn, unreadablePaths };
});
