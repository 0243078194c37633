// Decoded pixels as a picture: colour, alpha, orientation and pixel aspect.
import { defineKernel, type AlphaForm } from '../core/kernel';
import { BLOCK, draw, drawnOnce, EMPTY, fromUpload, withBlockForm, type Picture } from '../core/picture';
import { transform } from '../operations/transform';
import rgbaGlsl from './rgba.glsl?raw';
import toneMapGlsl from './tone-map.glsl?raw';
import { yuvToRgb } from './yuv';
import yuvGlsl from './yuv.glsl?raw';
import { chain, IDENTITY, mapRect, rectOf, rotation, scaling, translation, type Size } from '@/shared/geometry';
import { initialValues, type Values } from '@/shared/params';
import { FILE } from '@/shared/sources';
import type { Frame, ImagePixels, RgbaPixels, VideoColor, YuvPixels } from './types';
import { fullSizeBlocks, halfSizeBlocks } from './packed-planes';

type Interpretation = Values<typeof FILE.params>;

export const AS_FOUND: Interpretation = initialValues(FILE.params);

const LARGEST_16_BIT = 65_535;

const isHalfEachWay = ({ planes: [luma, chroma] }: YuvPixels) =>
  luma.width === 2 * chroma.width && luma.height === 2 * chroma.height;

/** Video with half as much chroma each way loses no colour at half size, so effects may run there. */
export const hasHalfSizeChroma = ({ pixels }: Frame): boolean =>
  pixels.kind === 'yuv' && pixels.planes.length === 3 && isHalfEachWay(pixels);

function toneMapped(source: Picture, transfer: VideoColor['transfer'] = 'sdr'): Picture {
  if (transfer === 'sdr') return source;
  return draw(
    defineKernel('straight', toneMapGlsl, { IS_PQ: transfer === 'pq' }),
    source.rect,
    { source },
    source.isOpaque,
  );
}

function yuvPicture(id: string, pixels: YuvPixels, how: Interpretation, alpha: AlphaForm, step: number): Picture {
  const { planes, bitDepth, color } = pixels;
  const [lumaPlane, bluePlane, redPlane, alphaPlane] = planes.map((plane, index) =>
    fromUpload({ ...plane, id: `${id} ${index}`, channels: 1 }),
  ) as [Picture, Picture, Picture, Picture?];
  const hasAlpha = alphaPlane !== undefined && how.alpha !== 'ignore';
  const [luma, chroma] = planes;
  const [across, down] = [chroma.width < luma.width ? step / 2 : step, chroma.height < luma.height ? step / 2 : step];
  const rect = rectOf({ width: luma.width / step, height: luma.height / step });
  const conversion = yuvToRgb(
    how.matrix === 'auto' ? color.matrix : how.matrix,
    how.range === 'auto' ? color.range : how.range,
    bitDepth,
  );
  const plain = draw(
    defineKernel(alpha, yuvGlsl, { STEP: step, MATCHES_CHROMA: across === 1 && down === 1, HAS_ALPHA: hasAlpha }),
    rect,
    {
      lumaPlane,
      bluePlane,
      redPlane,
      alphaPlane: hasAlpha ? alphaPlane : EMPTY,
      ...conversion,
      uChromaScale: [across, down],
      // Chroma samples sit on the left luma sample of their pair, and between the rows.
      uChromaOffset: [across < 1 ? 0.25 : 0, 0],
    },
    !hasAlpha,
  );
  const packs = bitDepth === 8 && !hasAlpha && isHalfEachWay(pixels) && rect.width % BLOCK.width === 0;
  const inBlocks = () => (step === 1 ? fullSizeBlocks(id, planes, conversion) : halfSizeBlocks(id, planes, conversion));
  return toneMapped(packs ? withBlockForm(plain, inBlocks()) : plain, color.transfer);
}

function rgbaPicture(id: string, pixels: RgbaPixels | ImagePixels, alpha: AlphaForm, isOpaque: boolean): Picture {
  const data = pixels.kind === 'rgba' ? pixels.data : pixels.image;
  const samples = fromUpload({ id, width: pixels.width, height: pixels.height, channels: 4, data });
  const uScale = data instanceof Uint16Array ? 1 / LARGEST_16_BIT : 1;
  const picture = draw(
    defineKernel(alpha, rgbaGlsl, { IS_OPAQUE: isOpaque }),
    samples.rect,
    { samples, uScale },
    isOpaque,
  );
  return toneMapped(picture, pixels.transfer);
}

function orient(picture: Picture, { orientation }: Frame, size: Size): Picture {
  const turn = orientation
    ? chain(rotation(orientation.rotation), scaling(orientation.mirrored ? -1 : 1, 1))
    : IDENTITY;
  const turned = mapRect(turn, picture.rect);
  const stretch = scaling(size.width / turned.width, size.height / turned.height);
  return transform(picture, chain(turn, translation(-turned.x, -turned.y), stretch));
}

/** `size` is the displayed size times the density. */
export function framePicture(frame: Frame, how: Interpretation, size: Size, density: number): Picture {
  const { id, pixels } = frame;
  const alpha = how.alpha === 'premultiplied' ? 'premultiplied' : 'straight';
  if (pixels.kind === 'yuv') {
    const step = density <= 0.5 && hasHalfSizeChroma(frame) ? 2 : 1;
    return orient(yuvPicture(id, pixels, how, alpha, step), frame, size);
  }
  const picture = orient(rgbaPicture(id, pixels, alpha, !frame.hasAlpha || how.alpha === 'ignore'), frame, size);
  // A still is usually shown many times, so it is worth shrinking only once.
  return density < 1 ? drawnOnce(picture) : picture;
}
