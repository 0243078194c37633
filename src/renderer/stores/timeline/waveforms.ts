import { noop } from 'es-toolkit';
import { defineStore } from 'pinia';
import QuickLru from 'quick-lru';
import { shallowRef, triggerRef, type ShallowRef } from 'vue';
import type { FileSource } from '@/shared/sources';
import { measurePeaks } from '../../derived/waveforms';
import { useMedia } from '../document/media';
import { useDerived } from '../shell/derived';

export const useWaveforms = defineStore('waveforms', () => {
  const { scheduler, workshop } = useDerived();
  const media = useMedia();
  const peaksByMedia = new QuickLru<string, ShallowRef<Float32Array>>({ maxSize: 100 });

  /** Empty until they have been measured; whoever asked is then run again. */
  function peaksOf(file: FileSource): Float32Array {
    const key = media.keyOf(file);
    if (!peaksByMedia.has(key)) {
      const peaks = shallowRef<Float32Array>(new Float32Array());
      peaksByMedia.set(key, peaks);
      const steps = measurePeaks(workshop, file, (measured) => ((peaks.value = measured), triggerRef(peaks)));
      // Playing or exporting reports damaged sound; here it only ends the drawing.
      scheduler.run({ kind: 'timeline', steps }).catch(noop);
    }
    return peaksByMedia.get(key)!.value;
  }

  return { peaksOf };
});
