// The software H.264 encoder takes a bit rate but no quality, so the rate has to follow the footage.
import { clamp } from 'es-toolkit';
import { isTrack } from '@/shared/animation';
import type { Size } from '@/shared/geometry';
import { allLayers } from '@/shared/layer-tree';
import type { Layer } from '@/shared/project';
import { fileOf } from '@/shared/sources';
import { rateValue, type Rate } from '@/shared/time';
import { openFile } from '../../media/file';
import type { MediaLibrary } from '../../media/library';
import type { ExportRun } from '../run';

export const DEFAULT_QUALITY = 75;

/** Bits a second at the default quality, for 1080p at 30 frames a second: for clean footage, and at most. */
const REFERENCE = { least: 14e6, most: 50e6, pixelsPerSecond: 1920 * 1080 * 30 };
/** Larger and faster pictures need fewer bits for each pixel. */
const PIXEL_RATE_EXPONENT = 0.75;
const QUALITY_STEPS_TO_DOUBLE = 15;
/** Headers and key frames would use up the share of a tiny picture. */
const LEAST_PIXEL_SHARE = 1 / 32;

const pixelShare = ({ width, height }: Size, fps: Rate) =>
  Math.max(LEAST_PIXEL_SHARE, (width * height * rateValue(fps)) / REFERENCE.pixelsPerSecond);
const shareOfReference = (size: Size, fps: Rate) => pixelShare(size, fps) ** PIXEL_RATE_EXPONENT;

/** What a layer's video spends, as if it had the reference's size. Grain and detail show in it. */
async function spentBy(layer: Layer, media: MediaLibrary): Promise<number> {
  const [source, { visible, transform }] = [fileOf(layer), layer];
  if (!source || !visible || source.sequenceRate) return 0;
  // A missing file fails the export only if it comes to be drawn.
  const { picture, duration } = (await media.open(source).catch(() => undefined))?.info ?? {};
  if (!picture?.fps || !duration) return 0;
  // Shrinking averages the grain away.
  const kept = isTrack(transform.scale) ? 1 : Math.min(1, Math.abs(transform.scale[0]));
  return (kept * 8 * (await openFile(source.path)).size) / duration / shareOfReference(picture, picture.fps);
}

export async function bitrateFor({ engine, project, size, fps, settings }: ExportRun): Promise<number> {
  const spent = await Promise.all(allLayers(project.layers).map((layer) => spentBy(layer, engine.media)));
  const qualityFactor = 2 ** (((settings.quality ?? DEFAULT_QUALITY) - DEFAULT_QUALITY) / QUALITY_STEPS_TO_DOUBLE);
  const share = shareOfReference(size, fps);
  // Grain costs as much in each pixel of a large picture.
  const most = REFERENCE.most * Math.max(share, pixelShare(size, fps));
  return Math.ceil(clamp(Math.max(0, ...spent) * share, REFERENCE.least * share, most) * qualityFactor);
}
