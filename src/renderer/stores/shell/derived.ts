import { defineStore } from 'pinia';
import { markRaw, ref, shallowRef } from 'vue';
import { Proxies } from '../../derived/proxies';
import { Scheduler, type Progress } from '../../derived/scheduler';
import { Workshop } from '../../derived/workshop';
import { useMedia } from '../document/media';

/** The editor's background work, and how far it has come. */
export const useDerived = defineStore('derived', () => {
  const progress = shallowRef<Progress>();
  /** Changes when the cache has been emptied. */
  const clearings = ref(0);
  const scheduler = markRaw(new Scheduler((reported) => (progress.value = reported)));
  const workshop = markRaw(new Workshop(useMedia().library));
  const proxies = markRaw(new Proxies(workshop));

  async function clearCache(): Promise<void> {
    await workshop.cache.clear();
    clearings.value++;
  }

  return { scheduler, workshop, proxies, progress, clearings, clearCache };
});
