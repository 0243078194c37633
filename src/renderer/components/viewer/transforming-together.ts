// The drags that scale and turn several layers as one. Their shared box lies square on the canvas.
import { round } from 'es-toolkit';
import { inTurn, type Edit } from '@/shared/edits/edit';
import {
  chain,
  determinant,
  invert,
  mapPoint,
  rotation,
  scaling,
  translation,
  type Point,
  type Rect,
} from '@/shared/geometry';
import { useGeometry } from '../../stores/document/geometry';
import { useLayers } from '../../stores/document/layers';
import { pointOnBox, turning } from './box-grips';
import { canvasPoint } from './spaces';
import { growthOf, type EditAt } from './transforming';

/** Gives the edit that scales and turns the selected layers, as they are now, about a point of the canvas. */
function gripSelected(): (pivot: Point, factor: number, degrees: number) => Edit {
  const [geometry, layers] = [useGeometry(), useLayers()];
  const held = layers
    .movable()
    .map((layer) => ({ layer, from: geometry.poseOf(layer), toCanvas: geometry.positionSpace(layer.id) }));

  return ([pivotX, pivotY], factor, degrees) => {
    const change = chain(
      translation(-pivotX, -pivotY),
      scaling(factor),
      rotation(degrees),
      translation(pivotX, pivotY),
    );
    return inTurn(
      held.map(({ layer, from, toCanvas }) => {
        const [x, y] = mapPoint(chain(toCanvas, change, invert(toCanvas)), from.position);
        // In a flipped group, clockwise is the other way.
        const turn = degrees * Math.sign(determinant(toCanvas));
        return layers.setTransform(layer, {
          position: [round(x, 2), round(y, 2)],
          ...(factor !== 1 && { scale: [round(from.scale[0] * factor, 5), round(from.scale[1] * factor, 5)] }),
          ...(turn !== 0 && { rotation: round(from.rotation + turn, 2) }),
        });
      }),
    );
  };
}

/** The opposite corner stays put, or with Alt the centre. */
export function resizingTogether(press: PointerEvent, box: Rect, side: Point): EditAt {
  const [editFor, held] = [gripSelected(), canvasPoint(press)];
  return (event) => {
    const { fixed, factor } = growthOf(box, side, held, canvasPoint(event), event.altKey);
    return editFor(fixed, factor, 0);
  };
}

export function rotatingTogether(press: PointerEvent, box: Rect): EditAt {
  const [editFor, centre] = [gripSelected(), pointOnBox(box, [0, 0])];
  const turn = turning(centre, canvasPoint(press), 0);
  return (event) => editFor(centre, 1, turn(canvasPoint(event), event.shiftKey));
}
