import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Pixels } from '@/shaders/core/effect';
import type { Rgb } from '@/shared/color';
import { chain, invert, isEmpty, scaling, translation, type Matrix } from '@/shared/geometry';
import type { Id } from '@/shared/project';
import { useDocument } from '../document/document';
import { useNotices } from '../shell/notices';
import { usePlayback } from '../timeline/playback';
import { readPicture, useRendering } from './rendering';
import { useSelection } from '../document/selection';
import { stageOf, type Inspection } from '../../player/shown-picture';

/** Larger pictures are sampled at a lower density. */
const MOST_PIXELS = 40e6;

/** A node, whose input is read. */
export interface NodeAddress {
  readonly layerId: Id;
  readonly effectId: Id;
  /** Reads what lies beneath the node's layer instead. */
  readonly isFromBelow?: boolean;
}

export interface PickRequest {
  /** Tells the button that asked from the others. */
  readonly owner: string;
  readonly hint: string;
  /** With none, the composite is read. */
  readonly node?: NodeAddress;
  /** Gets every colour that the drag has crossed so far. */
  pick(colors: readonly Rgb[], keys: { shiftKey: boolean; altKey: boolean }): void;
}

export interface Sampled extends Pixels {
  /** From canvas pixels to these. */
  readonly fromCanvas: Matrix;
}

const inspectionOf = ({ layerId, effectId, isFromBelow }: NodeAddress): Inspection => ({
  layerId,
  nodeId: effectId,
  showsInput: true,
  showsBelow: isFromBelow,
});

export const useEyedropper = defineStore('eyedropper', () => {
  const doc = useDocument();
  const notices = useNotices();
  const playback = usePlayback();
  const rendering = useRendering();
  const selection = useSelection();
  const request = shallowRef<PickRequest>();
  const sampled = shallowRef<Sampled>();

  /** While picking, the viewer shows the picture that is being read. */
  const inspection = computed(() => request.value?.node && inspectionOf(request.value.node));

  /** The exact pixels that enter a node at the playhead. */
  function sample(node: NodeAddress | undefined): Promise<Sampled | undefined> {
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (doc.project.width * doc.project.height)));
    const options = { scale, isDraft: scale < 1, alsoPlan: node ? [node.layerId] : [] };
    return rendering.withScene(options, async (scene, gpu) => {
      const layer = node && scene.layers.get(node.layerId);
      const picture = node ? layer && stageOf(layer, doc.shown, inspectionOf(node)).picture : scene.picture;
      if (!picture || isEmpty(picture.rect)) return undefined;
      const toPicture = layer ? invert(layer.toCanvas) : scaling(scale);
      const fromCanvas = chain(toPicture, translation(-picture.rect.x, -picture.rect.y));
      return { ...(await readPicture(gpu, picture)), fromCanvas };
    });
  }

  const stop = () => void (request.value = undefined);

  function toggle(asked: PickRequest): void {
    playback.pause();
    request.value = request.value?.owner === asked.owner ? undefined : asked;
  }

  watch([request, () => request.value && playback.frame], async ([asked], _, onCleanup) => {
    let isStale = false;
    onCleanup(() => (isStale = true));
    sampled.value = undefined;
    const pixels = asked && (await notices.attempt(() => sample(asked.node)));
    if (!isStale) sampled.value = pixels;
  });
  watch([() => selection.layer?.id, () => playback.isPlaying], ([id, isPlaying], [idBefore]) => {
    if (id !== idBefore || isPlaying) stop();
  });

  return { request, sampled, inspection, sample, toggle, stop };
});
