import type { Layer } from '@/shared/project';
import { ADJUSTMENT, GROUP } from '@/shared/sources';
import type { EffectRecord } from './core/effect';
import { defineSource, type SourceRecord } from './core/source';
import { blur } from './effects/blur';
import { chromaKey } from './effects/chroma-key';
import { colorWheels } from './effects/color-wheels';
import { colorize } from './effects/colorize';
import { curves } from './effects/curves';
import { despill } from './effects/despill';
import { differenceKey } from './effects/difference-key';
import { dropShadow } from './effects/drop-shadow';
import { exposure } from './effects/exposure';
import { glow } from './effects/glow';
import { grain } from './effects/grain';
import { hsv } from './effects/hsv';
import { hueCurves } from './effects/hue-curves';
import { invert } from './effects/invert';
import { levels } from './effects/levels';
import { lightWrap } from './effects/light-wrap';
import { lumaKey } from './effects/luma-key';
import { lut } from './effects/lut';
import { mask } from './effects/mask';
import { matchBackground } from './effects/match-background';
import { mix } from './effects/mix';
import { outline } from './effects/outline';
import { paletteSwap } from './effects/palette-swap';
import { refineMatte } from './effects/refine-matte';
import { screenKey } from './effects/screen-key';
import { selectiveHsv } from './effects/selective-hsv';
import { setMatte } from './effects/set-matte';
import { sharpen } from './effects/sharpen';
import { vignette } from './effects/vignette';
import { whiteBalance } from './effects/white-balance';
import { file } from './sources/file';
import { gradient } from './sources/gradient';
import { solid } from './sources/solid';
import { text } from './sources/text';

/** In the order that menus and the reference list them. */
const EFFECTS = [
  screenKey,
  chromaKey,
  despill,
  lumaKey,
  differenceKey,
  mask,
  refineMatte,
  setMatte,
  hsv,
  selectiveHsv,
  hueCurves,
  curves,
  levels,
  colorWheels,
  exposure,
  whiteBalance,
  colorize,
  invert,
  lut,
  paletteSwap,
  blur,
  sharpen,
  glow,
  dropShadow,
  outline,
  vignette,
  grain,
  mix,
  lightWrap,
  matchBackground,
];

export const effectCatalog: ReadonlyMap<string, EffectRecord> = new Map(EFFECTS.map((effect) => [effect.type, effect]));

const SOURCES = [
  file,
  solid,
  gradient,
  text,
  defineSource(GROUP),
  defineSource({ ...ADJUSTMENT, newLabel: 'New Adjustment Layer' }),
];

export const catalog = { effects: effectCatalog, sources: new Map(SOURCES.map((source) => [source.type, source])) };

export const sourceRecordOf = ({ source }: Layer): SourceRecord => catalog.sources.get(source.type)!;
