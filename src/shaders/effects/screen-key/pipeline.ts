// The passes of the key. docs/keying.md explains each.
import { lumaOf, type Rgb, type Rgba } from '@/shared/color';
import { defineKernel, type AlphaForm } from '../../core/kernel';
import { draw, drawnInBytes, drawnOnce, EMPTY, type Bindings, type Picture } from '../../core/picture';
import { copy, cut, fill } from '../../operations/basic';
import { blend } from '../../operations/blend';
import { enlarge } from '../../operations/blur';
import { spread } from '../../operations/matte';
import { fillGaps, gather, LEVEL_STEP } from '../../operations/pyramid';
import { shrink } from '../../operations/transform';
import calmGlsl from './calm.glsl?raw';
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
const CALM = kernel('premultiplied', calmGlsl);
const KEY_GLSL = [screenSpaceGlsl, solveGlsl, spillGlsl, keyGlsl].join('\n');

/** A constant that differs between a clear shot and one with smoke. */
type BySmoke = readonly [clear: number, smoky: number];

/** The pyramids' weights. Under smoke every estimate is much smoother. */
const WEIGHT = { guess: [0.019, 2600], plate: [0.001, 0.26], subject: [0.14, 1.6] } as const;
const COARSE_PLATE_WEIGHT = 0.0001;
const COARSE_SUBJECT_SHARE = 0.43;
/** Far from anything solid, the subject is taken to be a glint or smoke: grey, and tinted by the screen's light. */
const LONE = { grey: [0.79, 0.7], variance: [0.65, 0.035], tint: 0.46 } as const;
/** From this size on edges are wider in pixels, so the estimates are made at a quarter and not a half. */
const LARGE_PICTURE = 3000;

/** Past some noise, alpha is solved from a blurred picture wherever that is near the pixel's own colour. */
const NOISE = { from: 0.005, reach: 16 };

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

const between = ([clear, smoky]: BySmoke, translucency: number) => clear * (smoky / clear) ** translucency;

/** The screen behind the subject, at the size of `small`. */
function cleanPlate(small: Picture, { screen, translucency }: KeySettings): Picture {
  const { rect } = small;
  const bindings = { source: small, uScreen: screen, uTranslucency: translucency };
  const likely = gather(draw(PLATE_GUESS, rect, bindings));
  const weightsOf = (fine: BySmoke) => [between(fine, translucency), between(fine, translucency), COARSE_PLATE_WEIGHT];
  const guess = enlarge(fillGaps(likely, weightsOf(WEIGHT.guess), screen), LEVEL_STEP, rect);
  const trusted = draw(PLATE_TRUST, rect, { ...bindings, guess });
  // What borders on the subject may hold some of it.
  return fillGaps(
    drawnOnce(cut(small, spread(trusted, -1))),
    [...weightsOf(WEIGHT.plate), COARSE_PLATE_WEIGHT],
    screen,
  );
}

function loneColor({ screen, translucency }: KeySettings): Rgb {
  const level = lumaOf(screen[0] ** 2, screen[1] ** 2, screen[2] ** 2);
  const tinted = (channel: number) =>
    between(LONE.grey, translucency) * Math.sqrt(1 + LONE.tint * (channel ** 2 - level));
  return [tinted(screen[0]), tinted(screen[1]), tinted(screen[2])];
}

/** The subject's local colour and the deviation of its luma, a level smaller than `source`. */
function localSubject(source: Picture, bindings: Bindings, settings: KeySettings): Picture {
  const weighted = drawnOnce(draw(SUBJECT_TRUST, source.rect, { ...bindings, source }));
  const weight = between(WEIGHT.subject, settings.translucency);
  const weights = [weight, weight * COARSE_SUBJECT_SHARE, weight * COARSE_SUBJECT_SHARE];
  const lone = loneColor(settings);
  const mean = fillGaps(gather(weighted), weights, lone);
  const squares = gather(draw(LUMA_SQUARED, source.rect, { weighted }));
  const meanSquare = fillGaps(squares, weights, [
    lumaOf(...lone) ** 2 + between(LONE.variance, settings.translucency),
    0,
    0,
  ]);
  return drawnInBytes(draw(SUBJECT, mean.rect, { mean, meanSquare }));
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
  const half = drawnInBytes(shrink(source, step));
  const smallPlate = drawnInBytes(
    shot
      ? shrink(copy(blend(fill([...settings.screen, 1], rect), shot), rect), 2 * step)
      : cleanPlate(drawnOnce(shrink(half, 2)), settings),
  );
  const halfPlate = enlarge(smallPlate, 2, half.rect);

  const presence = drawnOnce(
    draw(PRESENCE, half.rect, { source: half, plate: halfPlate, uTranslucency: settings.translucency }),
  );
  const nearby = gather(presence);
  const wide = enlarge(gather(nearby), LEVEL_STEP, nearby.rect);
  const smallSubject = localSubject(half, { presence, nearby: enlarge(nearby, LEVEL_STEP, half.rect) }, settings);

  const estimates = {
    plate: enlarge(smallPlate, 2 * step, rect),
    subject: enlarge(smallSubject, LEVEL_STEP * step, rect),
    depth: enlarge(drawnInBytes(draw(DEPTH, nearby.rect, { nearby, wide })), LEVEL_STEP * step, rect),
  };
  const IS_NOISY = settings.noise > NOISE.from;
  const keyed = draw(defineKernel('premultiplied', KEY_GLSL, { IS_NOISY }), rect, {
    ...estimates,
    ...{ source, garbage, core },
    detail: enlarge(drawnInBytes(draw(DETAIL, half.rect, { source: half, plate: halfPlate })), step, rect),
    calm: IS_NOISY ? enlarge(drawnInBytes(draw(CALM, half.rect, { source: half })), step, rect) : EMPTY,
    uNoise: (settings.noise - NOISE.from) * NOISE.reach,
    uScreen: settings.screen,
    uMixPower: settings.mixPower,
    uBlack: settings.black,
    uFill: settings.fill,
    uSpillLight: settings.spillLight,
    uDespill: settings.despill,
    uSpillColor: settings.spillColor,
  });
  return { ...estimates, keyed };
}
