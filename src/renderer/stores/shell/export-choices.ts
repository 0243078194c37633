import { defineStore } from 'pinia';
import { ref } from 'vue';
import { catalog } from '@/shaders/registry';
import { keyedProperties } from '@/shared/edits/properties';
import { EXPORT_FORMATS, type ExportOrder, type ExportSettings } from '@/shared/export';
import type { Id } from '@/shared/project';
import type { Rate } from '@/shared/time';
import { EXPORT_TARGETS, type ExportTarget } from '../../export/targets';
import { useDocument } from '../document/document';
import { useMedia } from '../document/media';
import { usePlayback } from '../timeline/playback';
import { useTimeline } from '../timeline/timeline';

const QUALITY_VALUES = { usual: undefined, small: 50, best: 100 };
export const LOSSY_FORMATS = ['mp4', 'webm', 'jpg', 'webp'];

type TargetName = keyof typeof EXPORT_TARGETS;

/** What is left undefined follows the project. */
const initialChoices = () => ({
  target: undefined as TargetName | undefined,
  fps: undefined as Rate | undefined,
  picture: 'png' as 'png' | 'jpg' | 'webp',
  quality: 'usual' as keyof typeof QUALITY_VALUES,
  scale: 1,
  usesRange: true,
  endsWithClips: false,
  pngColors: 'usual' as 'usual' | 'deep' | 'indexed',
  isMatte: false,
  eachVariant: true,
});

/** What the artist asked for. It holds no range, so that a repeated export covers the project as it is by then. */
export interface Wish extends Readonly<ReturnType<typeof initialChoices>> {
  readonly target: TargetName;
  /** Of the one frame that a still shows. */
  readonly time: number;
  readonly variants: 'each' | Id | undefined;
}

/** The export dialog's settings, which last as long as the project is open. */
export const useExportChoices = defineStore('export-choices', () => {
  const doc = useDocument();
  const media = useMedia();
  const playback = usePlayback();
  const timeline = useTimeline();
  const chosen = ref(initialChoices());

  const doesAnythingMove = () =>
    [...doc.layers.values()].some(
      (layer) => media.infoOf(layer)?.duration || keyedProperties(layer, catalog).length > 0,
    );

  const canVary = (target: TargetName) => target !== 'sound' && doc.project.variants.length > 0;

  function presentWish(): Wish {
    const target = chosen.value.target ?? (doesAnythingMove() ? 'web' : 'still');
    const variants = canVary(target) && chosen.value.eachVariant ? 'each' : doc.variant?.id;
    return { ...chosen.value, target, time: playback.time, variants };
  }

  const markedRange = ({ usesRange }: Wish) => (usesRange ? doc.project.range : null);

  /** Trimming a clip does not shorten the project, whose still layers would go on without it. */
  const outlastsClips = (wish: Wish) =>
    !markedRange(wish) && timeline.lastEnd > 0 && playback.frameAt(timeline.lastEnd) <= playback.lastFrame;

  function timingFor(wish: Wish): Pick<ExportSettings, 'range' | 'fps'> {
    const { fps, duration } = doc.project;
    if (wish.target === 'still') return { range: [wish.time, wish.time + 1 / playback.fps], fps };
    const end = wish.endsWithClips && outlastsClips(wish) ? timeline.lastEnd : duration;
    return { range: markedRange(wish) ?? [0, end], fps: wish.fps ?? fps };
  }

  function settingsFor(wish: Wish): ExportSettings {
    const { settings }: ExportTarget = EXPORT_TARGETS[wish.target];
    const { kind } = EXPORT_FORMATS[settings.format];
    if (kind === 'sound') return { ...settings, range: timingFor(wish).range };
    const format = kind === 'still' ? wish.picture : settings.format;
    return {
      ...settings,
      ...timingFor(wish),
      format,
      scale: wish.scale,
      matte: wish.isMatte,
      quality: LOSSY_FORMATS.includes(format) ? QUALITY_VALUES[wish.quality] : undefined,
      depth: format === 'png' && wish.pngColors === 'deep' ? 16 : undefined,
      indexed: format === 'png' && wish.pngColors === 'indexed',
    };
  }

  const orderFor = (wish: Wish): ExportOrder => ({
    project: doc.project,
    settings: settingsFor(wish),
    variants: wish.variants,
  });

  function reset(): void {
    chosen.value = initialChoices();
  }

  return { chosen, canVary, presentWish, outlastsClips, orderFor, reset };
});
