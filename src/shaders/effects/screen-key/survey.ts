// Looks over the whole picture in cells of 8 by 8 pixels. docs/keying.md explains each step.
import { once } from 'es-toolkit';
import type { Rgb } from '@/shared/color';
import { mapRect, roundOut, scaling, type Rect } from '@/shared/geometry';
import { defineKernel, type Kernel } from '../../core/kernel';
import { draw, drawnAs, drawnOnce, type Bindings, type Picture } from '../../core/picture';
import { enlarge } from '../../operations/blur';
import { fillGaps, gather, LEVEL_STEP } from '../../operations/pyramid';
import adviceGlsl from './advice.glsl?raw';
import ascendGlsl from './ascend.glsl?raw';
import blackLevelGlsl from './black-level.glsl?raw';
import cellGlsl from './cell.glsl?raw';
import descendGlsl from './descend.glsl?raw';
import describeGlsl from './describe.glsl?raw';
import hintsGlsl from './hints.glsl?raw';
import { networkGlsl } from './network';
import presenceGlsl from './presence.glsl?raw';
import screenSpaceGlsl from './screen-space.glsl?raw';
import stateGlsl from './state.glsl?raw';
import surroundingsGlsl from './surroundings.glsl?raw';
import trustedGlsl from './trusted.glsl?raw';
import weights from './weights.json';

export const CELL = 8;
/** A state is three groups of four numbers. */
const STATE_GROUPS = 3;
/** The networks are told a picture's length against this many cells, up to twice as many. */
const USUAL_CELLS = 120;
/** Far from anything solid, the subject is taken to be pale smoke or a glint. */
const LONE_SUBJECT: Rgb = [0.7, 0.7, 0.7];

const CELL_GLSL = screenSpaceGlsl + cellGlsl;
const TRUSTED_GLSL = screenSpaceGlsl + stateGlsl + trustedGlsl;
const PRESENCE_GLSL = hintsGlsl + presenceGlsl;
const ADVICE_GLSL = stateGlsl + adviceGlsl;

const stateKernel = (...parts: string[]) => defineKernel('premultiplied', [stateGlsl, ...parts].join('\n'));

const kernels = once(() => ({
  describe: stateKernel(screenSpaceGlsl, networkGlsl('describe', weights.describe), describeGlsl),
  descend: stateKernel(surroundingsGlsl, networkGlsl('descend', weights.descend, STATE_GROUPS), descendGlsl),
  ascend: stateKernel(surroundingsGlsl, networkGlsl('ascend', weights.ascend, STATE_GROUPS), ascendGlsl),
  conclude: stateKernel(surroundingsGlsl, networkGlsl('ascend', weights.conclude, STATE_GROUPS), ascendGlsl),
}));

const drawStates = (kernel: Kernel, rect: Rect, bindings: Bindings) => drawnAs('floats', draw(kernel, rect, bindings));

const smaller = (rect: Rect, times: number) => roundOut(mapRect(scaling(1 / times), rect));

/** Down a pyramid and up again, so that each cell's state takes in all the others. */
function inContext(states: Picture, level = 0): Picture {
  const { descend, ascend, conclude } = kernels();
  const uLevel = weights.descend.byLevel[level];
  if (!uLevel) return states;
  const coarser = inContext(drawStates(descend, smaller(states.rect, 2), { states, uLevel }), level + 1);
  return level === 0
    ? drawStates(conclude, states.rect, { states, coarser })
    : drawStates(ascend, states.rect, { states, coarser, uLevel: weights.ascend.byLevel[level - 1]! });
}

/**
 * For each cell: the screen behind it, the subject near it with the black level, and two pictures of advice for the solver.
 * `nearby` is smaller, and holds the shares that are solid and veiled. Translucency runs from -1, to clear pale areas,
 * through 0, to judge them, to 1, to keep them.
 */
export function survey(halved: Picture, uScreen: Rgb, uTranslucency: number) {
  const rect = smaller(halved.rect, CELL / 2);
  const sideOf = (IS_SUBJECT: boolean) =>
    drawnOnce(draw(defineKernel('premultiplied', CELL_GLSL, { IS_SUBJECT }), rect, { halved, uScreen }));
  const [screenSide, subjectSide] = [sideOf(false), sideOf(true)];
  const states = inContext(
    drawStates(kernels().describe, rect, {
      ...{ screenSide, subjectSide, uScreen, uTranslucency },
      uFirst: [rect.x, rect.y],
      uLast: [rect.x + rect.width - 1, rect.y + rect.height - 1],
      uSize: Math.min(Math.max(rect.width, rect.height) / USUAL_CELLS, 2) - 1,
    }),
  );
  const trusted = (side: Picture) => {
    const kernel = defineKernel('premultiplied', TRUSTED_GLSL, { IS_SUBJECT: side === subjectSide });
    return drawnOnce(draw(kernel, rect, { states, side, screenSide, uScreen }));
  };
  const advice = (GROUP: number) =>
    drawnAs('bytes', draw(defineKernel('premultiplied', ADVICE_GLSL, { GROUP }), rect, { states }));
  const hints = advice(1);
  const nearby = gather(draw(defineKernel('premultiplied', PRESENCE_GLSL), rect, { hints }));
  const withBlackLevel = draw(defineKernel('premultiplied', blackLevelGlsl), rect, {
    subject: fillGaps(trusted(subjectSide), weights.subjectWeights, LONE_SUBJECT),
    nearby: enlarge(nearby, LEVEL_STEP, rect),
    uTranslucency,
  });
  return {
    plate: drawnOnce(fillGaps(trusted(screenSide), weights.plateWeights, uScreen)),
    subject: drawnAs('bytes', withBlackLevel),
    verdicts: advice(0),
    hints,
    nearby,
  };
}
