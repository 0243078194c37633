// A parameter is described once. Controls, validation, keyframes, the command line and the docs all read this.
import { clamp, mapValues } from 'es-toolkit';
import { valueAt, type Animated } from './animation';
import type { HexColor } from './color';
import type { Matrix, Point } from './geometry';

interface Described<Kind extends string, Value> {
  readonly kind: Kind;
  readonly label: string;
  readonly help: string;
  readonly initial: Value;
  /** `more` is folded away at first. `hidden` has no row of its own: an analysis or a custom editor sets it. */
  readonly section?: 'more' | 'hidden';
  /** For a value that lies on the picture: where it goes when the picture is shifted or stretched. */
  carry?(value: Value, matrix: Matrix): Value;
}

export interface NumberParam extends Described<'number', number> {
  /** The slider's range. */
  readonly min: number;
  readonly max: number;
  /** The range that is accepted, where it is wider than the slider's. */
  readonly accepts?: readonly [number, number];
  /** `%` shows a fraction as a percentage. */
  readonly unit?: '°' | '%' | 'px' | '×' | 'stops';
  readonly integer?: boolean;
  /** CSS colours along the slider's track. */
  readonly gradient?: readonly string[];
}

export type ToggleParam = Described<'toggle', boolean>;

export interface ChoiceParam<Value extends string = string> extends Described<'choice', Value> {
  /** Labels by stored value. In GLSL the value is its index. */
  readonly options: Readonly<Record<Value, string>>;
}

/** With `initial: null`, the colour is found from the picture until someone sets it. */
export interface ColorParam<Value extends HexColor | null = HexColor | null> extends Described<'color', Value> {
  readonly hasAlpha?: boolean;
  /** It describes what lies beneath the layer, so it is picked there and not from the node's input. */
  readonly isFromBelow?: boolean;
}

export interface PointParam extends Described<'point', Point> {
  readonly unit?: 'px' | '%';
}

export interface TextParam extends Described<'text', string> {
  readonly editor?: 'multiline' | 'font';
}

/** The path of a file, or '' for none. */
export interface FileParam extends Described<'file', string> {
  readonly extensions: readonly string[];
}

/** A flat list of numbers, such as a curve's points or a mask's path. */
export interface NumbersParam extends Described<'numbers', readonly number[]> {
  /** The length is a multiple of this. */
  readonly stride: number;
  readonly maxLength: number;
  readonly animated?: boolean;
}

export interface ColorsParam extends Described<'colors', readonly HexColor[]> {
  readonly maxLength: number;
}

export type Param =
  | NumberParam
  | ToggleParam
  | ChoiceParam
  | ColorParam
  | PointParam
  | TextParam
  | FileParam
  | NumbersParam
  | ColorsParam;

export type Params = Readonly<Record<string, Param>>;
export type ParamValue = Param['initial'];

/** Parameter values at one instant. */
export type Values<P extends Params = Params> = { readonly [Name in keyof P]: P[Name]['initial'] };

/** Parameter values as a project stores them, keyframes included. */
export type Stored<P extends Params = Params> = {
  readonly [Name in keyof P]: P[Name]['kind'] extends 'toggle' | 'choice' | 'text' | 'file' | 'colors'
    ? P[Name]['initial']
    : Animated<P[Name]['initial']>;
};

type Fields<P extends Param> = Omit<P, 'kind'>;

export const number = (fields: Fields<NumberParam>): NumberParam => ({ kind: 'number', ...fields });
export const toggle = (fields: Fields<ToggleParam>): ToggleParam => ({ kind: 'toggle', ...fields });
export const point = (fields: Fields<PointParam>): PointParam => ({ kind: 'point', ...fields });
export const text = (fields: Fields<TextParam>): TextParam => ({ kind: 'text', ...fields });
export const file = (fields: Fields<FileParam>): FileParam => ({ kind: 'file', ...fields });
export const numbers = (fields: Fields<NumbersParam>): NumbersParam => ({ kind: 'numbers', ...fields });
export const colors = (fields: Fields<ColorsParam>): ColorsParam => ({ kind: 'colors', ...fields });
export const color = (fields: Fields<ColorParam<HexColor>>): ColorParam<HexColor> => ({ kind: 'color', ...fields });

export const autoColor = (fields: Omit<Fields<ColorParam>, 'initial'>): ColorParam => ({
  kind: 'color',
  initial: null,
  ...fields,
});

export const choice = <Value extends string>(
  fields: Omit<Fields<ChoiceParam<Value>>, 'initial'> & { initial: NoInfer<Value> },
): ChoiceParam<Value> => ({ kind: 'choice', ...fields });

/** A slider from 0 to 1, shown as a percentage. */
export const fraction = (fields: Omit<Fields<NumberParam>, 'min' | 'max'>): NumberParam =>
  number({ min: 0, max: 1, unit: '%', ...fields });

export const canAnimate = (param: Param): boolean =>
  param.kind === 'numbers' ? Boolean(param.animated) : ['number', 'point', 'color'].includes(param.kind);

export const acceptedRange = (param: NumberParam): readonly [number, number] => param.accepts ?? [param.min, param.max];

export const initialValues = <P extends Params>(params: P): Values<P> & Stored<P> =>
  mapValues(params, (param) => param.initial) as Values<P> & Stored<P>;

/** An easing may overshoot, so numbers are held to their range. */
export function paramAt<P extends Param>(param: P, stored: Animated<P['initial']>, time: number): P['initial'] {
  const value = valueAt(stored, time);
  return param.kind === 'number' ? clamp(value as number, ...acceptedRange(param)) : value;
}

export const valuesAt = <P extends Params>(params: P, stored: Stored<P>, time: number): Values<P> =>
  mapValues(params, (param, name) => paramAt<Param>(param, stored[name], time)) as Values<P>;
