import { onUnmounted, shallowRef } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Params } from '@/shared/params';
import type { Id } from '@/shared/project';
import { useThumbnails } from '../../stores/viewer/thumbnails';

const SAMPLE_BOX = { width: 192, height: 192 };

export interface EditorProps {
  readonly holder: { readonly layerId: Id; readonly part: 'params'; readonly effectId: Id };
  readonly params: Params;
}

/** A small copy of the picture that enters a node, kept up to date. */
export function useNodeInput({ layerId, effectId }: EditorProps['holder']) {
  const pixels = shallowRef<Pixels>();
  const stage = { layerId, nodeId: effectId, showsInput: true };
  onUnmounted(useThumbnails().follow({ stage, box: SAMPLE_BOX, show: (shown) => (pixels.value = shown) }));
  return pixels;
}
