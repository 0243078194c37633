import { upperFirst } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, markRaw, ref, shallowReactive, watch } from 'vue';
import { effectCatalog } from '@/shaders/registry';
import { sourceWarningsOf } from '@/shaders/sources/warnings';
import { messageOf } from '@/shared/errors';
import { layerOut } from '@/shared/layer-time';
import { isSoundOnly as holdsOnlySound } from '@/shared/media-facts';
import type { Layer, MediaRef } from '@/shared/project';
import { pathsOf } from '@/shared/project-paths';
import { fileOf } from '@/shared/sources';
import { onEvent } from '../../bridge';
import { MediaLibrary, useOf } from '../../media/library';
import type { MediaInfo } from '../../media/types';
import { useDocument } from './document';

/** Long enough for an undo to find its file still open. */
const CLOSE_UNUSED_MS = 30_000;

type Finding = { readonly info?: MediaInfo; readonly problem?: string };

/** What is known of the project's files, in a form that components can watch. */
export const useMedia = defineStore('media', () => {
  const doc = useDocument();
  const library = markRaw(new MediaLibrary());
  const findings = shallowReactive(new Map<string, Finding>());
  /** Changes whenever a file changes on disk. */
  const revision = ref(0);

  function keyOf(media: MediaRef): string {
    void revision.value;
    return JSON.stringify([media.path, library.revisionOf(media.path), useOf(media)]);
  }

  async function inspect(media: MediaRef): Promise<MediaInfo> {
    const key = keyOf(media);
    try {
      const { info } = await library.open(media);
      if (findings.get(key)?.info !== info) findings.set(key, { info });
      return info;
    } catch (error) {
      findings.set(key, { problem: messageOf(error) });
      throw error;
    }
  }

  const files = computed(() => [...doc.layers.values()].flatMap((layer) => fileOf(layer) ?? []));

  function findingFor(layer: Layer): Finding | undefined {
    const file = fileOf(layer);
    return file && findings.get(keyOf(file));
  }

  const infoOf = (layer: Layer) => findingFor(layer)?.info;
  const problemOf = (layer: Layer) => findingFor(layer)?.problem;
  /** Why a layer's source does not show, or not as it should. '' when all is well. */
  const flawOf = (layer: Layer) =>
    problemOf(layer) ?? [...(infoOf(layer)?.warnings ?? []), ...sourceWarningsOf(layer)].map(upperFirst).join(' ');
  const isSoundOnly = (layer: Layer) => holdsOnlySound(infoOf(layer));

  const unreadablePaths = computed(() => [
    ...new Set(files.value.filter((file) => findings.get(keyOf(file))?.problem).map(({ path }) => path)),
  ]);

  /** Where the layer would end in its own time, were it not trimmed. */
  const sourceEnd = (layer: Layer) => layerOut({ ...layer, out: null }, infoOf(layer)?.duration);

  function reload(path: string): void {
    library.forget(path);
    revision.value++;
  }

  function closeUnused(): void {
    library.keepOnly(pathsOf(doc.project, effectCatalog));
    const used = new Set(files.value.map(keyOf));
    for (const key of findings.keys()) if (!used.has(key)) findings.delete(key);
  }

  watch([files, revision], (_, __, onCleanup) => {
    for (const source of files.value) {
      // The failure is kept as the layer's problem.
      if (!findings.has(keyOf(source))) inspect(source).catch(() => undefined);
    }
    const timer = setTimeout(closeUnused, CLOSE_UNUSED_MS);
    onCleanup(() => clearTimeout(timer));
  });
  onEvent('file:changed', reload);

  return {
    library,
    files,
    revision,
    keyOf,
    inspect,
    infoOf,
    problemOf,
    flawOf,
    unreadablePaths,
    isSoundOnly,
    sourceEnd,
    reload,
  };
});
