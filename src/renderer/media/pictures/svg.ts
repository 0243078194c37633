import { clamp } from 'es-toolkit';
import type { Size } from '@/shared/geometry';
import { checkPictureSize } from '@/shared/limits';
import { createSourceId, createMediaSource } from '../source';
import type { Frame, FrameReader, MediaSource } from '../types';

/** For a drawing that states no size at all. */
const DEFAULT_SIDE = 1024;
const LARGEST_RASTER_SIDE = 8192;
const DAMAGED = 'the drawing is not valid SVG.';

/** Relative units have no meaning outside a page. */
function pixelsOf(root: SVGSVGElement, side: 'width' | 'height'): number {
  const isAbsolute = /^\s*[\d.e+]+\s*(px|pt|pc|in|cm|mm)?\s*$/i.test(root.getAttribute(side) ?? '');
  return isAbsolute ? root[side].baseVal.value : 0;
}

function naturalSize(root: SVGSVGElement): Size {
  const [width, height] = [pixelsOf(root, 'width'), pixelsOf(root, 'height')];
  if (width && height) return { width, height };
  const box = root.viewBox.baseVal;
  const aspect = box.width / box.height || 1;
  const wanted = width || height * aspect || box.width || DEFAULT_SIDE;
  return { width: wanted, height: wanted / aspect };
}

/** As an image, a drawing runs no script and loads nothing from outside itself. */
async function loadAsImage(root: SVGSVGElement, { width, height }: Size): Promise<HTMLImageElement> {
  if (!root.viewBox.baseVal.width) root.setAttribute('viewBox', `0 0 ${width} ${height}`);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  // A data address leaves the canvas readable even when the drawing holds foreign objects.
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode().catch(() => Promise.reject(new Error(DAMAGED)));
  return image;
}

function openRasters(image: HTMLImageElement, size: Size, id: string): FrameReader {
  let frame: Frame | undefined;
  const largestScale = LARGEST_RASTER_SIDE / Math.max(size.width, size.height);
  return {
    async frameAt(_time, density) {
      // Steps of two, so that a zoom or an animated scale draws only a few times.
      const scale = Math.min(largestScale, 2 ** Math.ceil(Math.log2(clamp(density, 1 / 16, 4096)) - 1e-6));
      if (frame?.id === `${id}@${scale}`) return frame;
      const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      context.drawImage(image, 0, 0, width, height);
      frame = { id: `${id}@${scale}`, pixels: { kind: 'image', image: context.canvas, width, height }, hasAlpha: true };
      return frame;
    },
    close: () => (frame = undefined),
  };
}

export async function openSvg(bytes: Uint8Array): Promise<MediaSource> {
  const drawing = new DOMParser().parseFromString(new TextDecoder().decode(bytes).trimStart(), 'image/svg+xml');
  const root = drawing.documentElement;
  if (!(root instanceof SVGSVGElement) || drawing.querySelector('parsererror')) throw new Error(DAMAGED);
  const natural = naturalSize(root);
  const size = { width: Math.max(1, Math.round(natural.width)), height: Math.max(1, Math.round(natural.height)) };
  checkPictureSize(size.width, size.height);
  const image = await loadAsImage(root, natural);
  const id = createSourceId();
  return createMediaSource({
    info: { format: ['SVG'], picture: { ...size, hasAlpha: true, isVector: true } },
    openFrames: () => openRasters(image, size, id),
  });
}
