import { useDevicePixelRatio } from '@vueuse/core';
import { clamp } from 'es-toolkit';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import {
  chain,
  contains,
  mapRect,
  rectOf,
  scaleToFit,
  scaling,
  translation,
  type Point,
  type Size,
} from '@/shared/geometry';
import { useDocument } from '../document/document';

const FIT_MARGIN = 24;
const ZOOM_RANGE = [0.01, 64] as const;
const ZOOM_STOPS = [0.05, 0.125, 0.25, 0.5, 0.75, 1, 2, 4, 8, 16, 32, 64];

/** Where the canvas lies in the viewer. At a zoom of 1, a canvas pixel is one pixel of the screen itself. */
export const useViewport = defineStore('viewport', () => {
  const doc = useDocument();
  const { pixelRatio } = useDevicePixelRatio();
  /** In CSS pixels, as are `pan` and the points that the functions take. */
  const size = shallowRef<Size>({ width: 0, height: 0 });
  /** The viewer's top left in the window. */
  const corner = shallowRef<Point>([0, 0]);
  /** On the canvas. */
  const pointer = shallowRef<Point>();
  const chosen = shallowRef<{ zoom: number; pan: Point }>();

  const canvasWidth = computed(() => doc.project.width);
  const canvasHeight = computed(() => doc.project.height);
  const canvas = computed(() => ({ width: canvasWidth.value, height: canvasHeight.value }));
  const deviceSize = computed(() => ({
    width: Math.round(size.value.width * pixelRatio.value),
    height: Math.round(size.value.height * pixelRatio.value),
  }));

  const isFitted = computed(() => chosen.value === undefined);
  const pan = computed((): Point => chosen.value?.pan ?? [0, 0]);
  const zoom = computed(() => {
    const room = { width: size.value.width - 2 * FIT_MARGIN, height: size.value.height - 2 * FIT_MARGIN };
    const fit = clamp(scaleToFit(canvas.value, room) * pixelRatio.value, ...ZOOM_RANGE);
    // Whole steps keep pixel art even.
    return chosen.value?.zoom ?? (fit > 2 ? Math.floor(fit) : fit);
  });

  /** From canvas pixels to the screen's own, on whose grid the canvas begins. */
  const toDevice = computed(() => {
    const edge = (side: 'width' | 'height', offset: number) =>
      Math.round((deviceSize.value[side] - canvas.value[side] * zoom.value) / 2 + offset * pixelRatio.value);
    return chain(scaling(zoom.value), translation(edge('width', pan.value[0]), edge('height', pan.value[1])));
  });
  const toScreen = computed(() => chain(toDevice.value, scaling(1 / pixelRatio.value)));
  const screenRect = computed(() => mapRect(toScreen.value, rectOf(canvas.value)));

  const pixelUnderPointer = computed((): Point | undefined => {
    const [x, y] = pointer.value?.map(Math.floor) ?? [-1, -1];
    return contains(rectOf(canvas.value), { x: x!, y: y!, width: 1, height: 1 }) ? [x!, y!] : undefined;
  });

  /** What lies under `anchor` stays there. */
  function zoomTo(wanted: number, anchor?: Point): void {
    const next = clamp(wanted, ...ZOOM_RANGE);
    const [x, y] = anchor ? [anchor[0] - size.value.width / 2, anchor[1] - size.value.height / 2] : [0, 0];
    const ratio = next / zoom.value;
    chosen.value = { zoom: next, pan: [x + (pan.value[0] - x) * ratio, y + (pan.value[1] - y) * ratio] };
  }

  function zoomStep(direction: 1 | -1): void {
    const stop =
      direction > 0 ? ZOOM_STOPS.find((each) => each > zoom.value) : ZOOM_STOPS.findLast((each) => each < zoom.value);
    if (stop) zoomTo(stop);
  }

  const panTo = (to: Point) => void (chosen.value = { zoom: zoom.value, pan: to });
  const fit = () => void (chosen.value = undefined);

  return {
    size,
    corner,
    pointer,
    pixelUnderPointer,
    deviceSize,
    pixelRatio,
    canvas,
    zoom,
    pan,
    isFitted,
    toDevice,
    toScreen,
    screenRect,
    zoomTo,
    zoomStep,
    panTo,
    fit,
  };
});
