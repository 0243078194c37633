import type { Point } from '@/shared/geometry';
import { keyName } from './shortcuts';

/** With y down. */
export const ARROWS: Readonly<Record<string, Point>> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
/** How many steps an arrow key takes with Shift. */
export const LONG_STEP = 10;

/** The step for an arrow key on a control. It takes the key from everyone else. */
export function arrowStep(event: KeyboardEvent): Point | undefined {
  const direction = ARROWS[keyName(event)];
  if (!direction) return undefined;
  event.preventDefault();
  const length = event.shiftKey ? LONG_STEP : 1;
  return [direction[0] * length, direction[1] * length];
}
