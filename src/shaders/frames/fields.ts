// Interlaced video, whose frames each hold two fields that were taken half a frame apart.
import type { Field } from '@/shared/raw-frames';
import { SAME_TIME } from '@/shared/animation';
import { frameCount, frameOnDisplay } from '@/shared/time';
import { defineKernel } from '../core/kernel';
import { draw, type Picture } from '../core/picture';
import deinterlaceGlsl from './deinterlace.glsl?raw';
import type { Frame } from './types';

/** One field of a frame. `near` holds the field next to it in time that its own frame lacks. */
export interface FieldOfFrame {
  readonly field: Field;
  readonly near: Frame;
  readonly far: Frame;
}

/**
 * The field on display at a time, and the times of its own, near and far frames. The middle of a frame belongs to the
 * first field, so a project at the clip's rate shows first fields, and one at twice the rate shows them all.
 */
export function fieldAt(time: number, first: Field, fps: number, duration: number) {
  const last = frameCount(duration, fps) - 1;
  const index = frameOnDisplay(time, fps, duration);
  const isFirst = time - SAME_TIME <= (index + 0.5) / fps;
  // At either end the frame on the other side stands in, so that motion is still seen.
  const beside = (step: number) => [index + step, index - step].find((each) => each >= 0 && each <= last) ?? index;
  const towardsNear = isFirst ? -1 : 1;
  return {
    field: isFirst === (first === 'top') ? ('top' as const) : ('bottom' as const),
    times: [index, beside(towardsNear), beside(-towardsNear)].map((each) => (each + 0.5) / fps),
  };
}

/** The samples that `samplesOf` takes from a frame, with the rows of its other field made anew. */
export function deinterlaced(frame: Frame, { field, near, far }: FieldOfFrame, samplesOf: (frame: Frame) => Picture) {
  const own = samplesOf(frame);
  return draw(defineKernel('premultiplied', deinterlaceGlsl), own.rect, {
    own,
    near: samplesOf(near),
    far: samplesOf(far),
    uParity: field === 'top' ? 0 : 1,
    uLastRow: own.rect.height - 1,
  });
}
