// The passes of the key. docs/keying.md explains each.
import { lerp } from '@/shared/animation';
import type { Rgb, Rgba } from '@/shared/color';
import { defineKernel, type AlphaForm } from '../../core/kernel';
import { draw, drawnOnce, EMPTY, type Bindings, type Picture } from '../../core/picture';
import { copy, cut, fill } from '../../operations/basic';
import { blend } from '../../operations/blend';
import { blur, enlarge } from '../../operations/blur';
import { spread } from '../../operations/matte';
import { fillGaps, gather, LEVEL_STEP } from '../../operations/pyramid';
import { shrink } from '../../operations/transform';
import depthGlsl from './depth.glsl?raw';
import detailGlsl from './detail.glsl?raw';
import keyGlsl from './key.glsl?raw';
import likenessGlsl from './likeness.glsl?raw';
import lumaSquaredGlsl from './luma-squared.glsl?raw';
import plateGuessGlsl from './plate-guess.glsl?raw';
import plateTrustGlsl from './plate-trust.glsl?raw';
import presenceGlsl from './presence.glsl?raw';
import screenSpaceGlsl from './screen-space.glsl?raw';
import solveGlsl from './solve.glsl?raw';
import spillGlsl from './spill.glsl?raw';
import subjectTrustGlsl from './subject-trust.glsl?raw';
import subjectGlsl from './subject.glsl?raw';

const kernel = (alpha: AlphaForm, ...parts: string[]) => defineKernel(alpha, [screenSpaceGlsl, ...parts].join('\n'));

const PLATE_GUESS = kernel('straight', likenessGlsl, plateGuessGlsl);
const PLATE_TRUST = kernel('straight', likenessGlsl, plateTrustGlsl);
const PRESENCE = kernel('premultiplied', presenceGlsl);
const SUBJECT_TRUST = kernel('premultiplied', subjectTrustGlsl);
const LUMA_SQUARED = kernel('premultiplied', lumaSquaredGlsl);
const SUBJECT = kernel('premultiplied', subjectGlsl);
const DEPTH = kernel('premultiplied', depthGlsl);
const DETAIL = kernel('premultiplied', detailGlsl);
const KEY_GLSL = [screenSpaceGlsl, solveGlsl, spillGlsl, keyGlsl].join('\n');

/** Pyramid weights, finest level first. Under smoke the first guess is much smoother. */
const GUESS_WEIGHT = { clear: 0.12, smoky: 7.5, coarsest: 0.0013 };
const PLATE_WEIGHTS = [0.018, 0.018, 0.0013, 0.0013];
const SUBJECT_WEIGHTS = [0.078, 0.054, 0.054];
/** Far from anything solid, the subject is taken to be a grey of any brightness: a glint, or smoke. */
const LONE_GREY = { clear: 0.9, smoky: 0.73, variance: 0.057 };
/** From this size on edges are wider in pixels, so the estimates are made at a quarter and not a half. */
const LARGE_PICTURE = 3000;

/** Past some noise, alpha is solved from a blurred picture wherever that is within some deviations of the pixel. */
const NOISE = { from: 0.005, sigma: 0.9, reach: 16 };

/** The share of the screen's light that a surface catches anywhere, near an edge, and in the open. */
export const SPILL_REACH = [0.31, 0.084, 0.69] as const;

export interface KeySettings {
  readonly screen: Rgb;
  /** From 0 to 1. */
  readonly translucency: number;
  readonly mixPower: number;
  /** Near the subject, and on the open screen. */
  readonly black: readonly [number, number];
  readonly fill: number;
  /** The standard deviation of the screen's colour. */
  readonly noise: number;
  readonly spillLight: number;
  readonly despill: number;
  readonly spillColor: Rgba;
}

/** The screen behind the subject, at the size of `small`. */
function cleanPlate(small: Picture, { screen, translucency }: KeySettings): Picture {
  const { rect } = small;
  const bindings = { source: small, uScreen: screen, uTranslucency: translucency };
  const likely = gather(draw(PLATE_GUESS, rect, bindings));
  const weight = GUESS_WEIGHT.clear * (GUESS_WEIGHT.smoky / GUESS_WEIGHT.clear) ** translucency;
  const guess = enlarge(fillGaps(likely, [weight, weight, GUESS_WEIGHT.coarsest], screen), LEVEL_STEP, rect);
  const trusted = draw(PLATE_TRUST, rect, { ...bindings, guess });
  // What borders on the subject may hold some of it.
  return fillGaps(drawnOnce(cut(small, spread(trusted, -1))), PLATE_WEIGHTS, screen);
}

/** The subject's local colour and variance, a level smaller than `source`. */
function localSubject(source: Picture, bindings: Bindings, translucency: number): Picture {
  const weighted = drawnOnce(draw(SUBJECT_TRUST, source.rect, { ...bindings, source }));
  const grey = lerp(LONE_GREY.clear, LONE_GREY.smoky, translucency);
  const mean = fillGaps(gather(weighted), SUBJECT_WEIGHTS, [grey, grey, grey]);
  const squares = gather(draw(LUMA_SQUARED, source.rect, { weighted }));
  const meanSquare = fillGaps(squares, SUBJECT_WEIGHTS, [grey * grey + LONE_GREY.variance, 0, 0]);
  return draw(SUBJECT, mean.rect, { mean, meanSquare });
}

type SideInputs = Readonly<Record<string, Picture | undefined>>;

/** The keyed picture and the estimates behind it, all over the source's rectangle. */
export function screenKeyPictures(
  source: Picture,
  settings: KeySettings,
  { garbage = EMPTY, core = EMPTY, plate: shot }: SideInputs = {},
) {
  const { rect } = source;
  const step = Math.max(rect.width, rect.height) < LARGE_PICTURE ? 2 : 4;
  const half = drawnOnce(shrink(source, step));
  const smallPlate = shot
    ? shrink(copy(blend(fill([...settings.screen, 1], rect), shot), rect), 2 * step)
    : cleanPlate(drawnOnce(shrink(half, 2)), settings);
  const halfPlate = enlarge(smallPlate, 2, half.rect);

  const presence = drawnOnce(
    draw(PRESENCE, half.rect, { source: half, plate: halfPlate, uTranslucency: settings.translucency }),
  );
  const nearby = gather(presence);
  const wide = enlarge(gather(nearby), LEVEL_STEP, nearby.rect);
  const smallSubject = localSubject(
    half,
    { presence, nearby: enlarge(nearby, LEVEL_STEP, half.rect) },
    settings.translucency,
  );

  const estimates = {
    plate: enlarge(smallPlate, 2 * step, rect),
    subject: enlarge(smallSubject, LEVEL_STEP * step, rect),
    depth: enlarge(draw(DEPTH, nearby.rect, { nearby, wide }), LEVEL_STEP * step, rect),
  };
  const IS_NOISY = settings.noise > NOISE.from;
  const keyed = draw(defineKernel('premultiplied', KEY_GLSL, { IS_NOISY }), rect, {
    ...estimates,
    ...{ source, garbage, core },
    detail: enlarge(draw(DETAIL, half.rect, { source: half, plate: halfPlate }), step, rect),
    calm: IS_NOISY ? enlarge(blur(half, NOISE.sigma, 'hold'), step, rect) : EMPTY,
    uNoise: (settings.noise - NOISE.from) * NOISE.reach,
    uScreen: settings.screen,
    uMixPower: settings.mixPower,
    uBlack: settings.black,
    uFill: settings.fill,
    uSpillLight: settings.spillLight,
    uSpillReach: SPILL_REACH,
    uDespill: settings.despill,
    uSpillColor: settings.spillColor,
  });
  return { ...estimates, keyed };
}
