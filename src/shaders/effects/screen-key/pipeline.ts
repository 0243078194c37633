// The key at full size: nothing on the screen's tiles, despill on the subject's, and the solver on those between.
import { mapValues, once } from 'es-toolkit';
import type { Rgb, Rgba } from '@/shared/color';
import { mapRect, roundOut, scaling, translation, chain } from '@/shared/geometry';
import { defineKernel } from '../../core/kernel';
import { draw, drawnAs, EMPTY, inTiles, shared, type Picture } from '../../core/picture';
import { mix } from '../../operations/basic';
import { blur, enlarge } from '../../operations/blur';
import { halve } from '../../operations/transform';
import evenedGlsl from './evened.glsl?raw';
import hintsGlsl from './hints.glsl?raw';
import insideGlsl from './inside.glsl?raw';
import mixtureGlsl from './mixture.glsl?raw';
import neighbourhoodGlsl from './neighbourhood.glsl?raw';
import { networkGlsl } from './network';
import screenSpaceGlsl from './screen-space.glsl?raw';
import solveGlsl from './solve.glsl?raw';
import spillGlsl from './spill.glsl?raw';
import { CELL, survey } from './survey';
import tilesGlsl from './tiles.glsl?raw';
import verdictGlsl from './verdict.glsl?raw';
import voteGlsl from './vote.glsl?raw';
import weights from './weights.json';

/** From the centre of one cell to that of the next but one. */
const TILES = { side: 2 * CELL, offset: CELL / 2 };

const kernels = once(() => {
  const kernel = (...parts: string[]) =>
    defineKernel('premultiplied', [screenSpaceGlsl, hintsGlsl, verdictGlsl, ...parts].join('\n'));
  const [mixing, despilling] = [
    neighbourhoodGlsl + mixtureGlsl,
    `${networkGlsl('despill', weights.despill)}\n${spillGlsl}`,
  ];
  return {
    evened: defineKernel('straight', screenSpaceGlsl + evenedGlsl),
    tiles: kernel(tilesGlsl),
    inside: kernel(despilling, insideGlsl),
    solve: kernel(mixing, despilling, networkGlsl('solve', weights.solve), solveGlsl),
    vote: kernel(mixing, networkGlsl('vote', weights.vote), voteGlsl),
  };
});

/** Each is the uniform of the same name, where the shaders say what it does. */
export interface KeySettings {
  readonly uScreen: Rgb;
  readonly uTranslucency: number;
  readonly uLinearity: number;
  readonly uNoise: number;
  readonly uGateShift: readonly [clear: number, solid: number];
  readonly uBlack: number;
  readonly uFill: number;
  readonly uDespill: number;
  readonly uSpillColor: Rgba;
}

/** Past this `uNoise`, the solver's neighbours are blurred too, by a deviation that grows with it. */
const CALMING = { from: 0.1, sigmaPerNoise: 4, mostSigma: 1 };

const calmed = (halved: Picture, noise: number) =>
  noise < CALMING.from
    ? halved
    : drawnAs('bytes', blur(halved, Math.min(noise * CALMING.sigmaPerNoise, CALMING.mostSigma), 'hold'));

type SideInputs = Readonly<Record<string, Picture | undefined>>;

/** The keyed picture, its clean plate, and what a shot is measured from. */
export function screenKeyPictures(
  input: Picture,
  settings: KeySettings,
  { garbage, core, plate: shot }: SideInputs = {},
) {
  const { rect } = input;
  const source = shared(shot ? draw(kernels().evened, rect, { ...settings, source: input, shot }) : input);
  const halved = drawnAs('bytes', halve(source));
  const { nearby, ...cells } = survey(halved, settings.uScreen, settings.uTranslucency);
  const estimates = mapValues(cells, (picture) => enlarge(picture, CELL, rect));
  const bindings = { ...settings, ...estimates, source, halved: calmed(halved, settings.uNoise) };

  const toTiles = chain(translation(-TILES.offset, -TILES.offset), scaling(1 / TILES.side));
  const choices = draw(kernels().tiles, roundOut(mapRect(toTiles, rect)), { ...settings, verdicts: cells.verdicts });
  const tiles = { ...TILES, choices: drawnAs('bytes', choices) };
  const inside = draw(kernels().inside, rect, bindings);
  const keyed = inTiles([inside, draw(kernels().solve, rect, bindings)], rect, tiles);
  const cored = core ? mix(keyed, inside, 1, core) : keyed;
  return {
    keyed: garbage ? mix(cored, EMPTY, 1, garbage) : cored,
    plate: shot ?? estimates.plate,
    nearby,
    votes: () => inTiles([EMPTY, draw(kernels().vote, rect, bindings)], rect, tiles),
  };
}
