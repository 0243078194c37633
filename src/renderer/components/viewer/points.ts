import { lerp } from '@/shared/animation';
import type { Point } from '@/shared/geometry';

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Point, b: Point): number => Math.hypot(...subtract(a, b));
export const mix = (a: Point, b: Point, amount: number): Point => [lerp(a[0], b[0], amount), lerp(a[1], b[1], amount)];
