// Runs a per-pixel effect's GLSL as a kernel.
import { upperFirst } from 'es-toolkit';
import { parseColor } from '@/shared/color';
import type { Param, Params, ParamValue, Values } from '@/shared/params';
import type { EffectContext, PixelEffect } from './effect';
import { defineKernel, type Kernel } from './kernel';
import { draw, type Bindings, type Picture, type UniformValue } from './picture';

export const uniformNameOf = (param: string): string => `u${upperFirst(param)}`;

function uniformValue(param: Param, value: ParamValue): UniformValue | undefined {
  if (param.kind === 'color') return parseColor((value as string | null) ?? '#000000').slice(0, param.hasAlpha ? 4 : 3);
  if (param.kind === 'choice') return Object.keys(param.options).indexOf(value as string);
  return ['number', 'toggle', 'point'].includes(param.kind) ? (value as UniformValue) : undefined;
}

/** A value for each uniform that is named after a parameter. */
export function paramUniforms<P extends Params>(params: P, values: Values<P>): Record<string, UniformValue> {
  const uniforms: Record<string, UniformValue> = {};
  for (const [name, param] of Object.entries(params)) {
    const value = uniformValue(param, values[name]!);
    if (value !== undefined) uniforms[uniformNameOf(name)] = value;
  }
  return uniforms;
}

const kernels = new WeakMap<PixelEffect, Kernel>();

export function kernelOf(record: PixelEffect): Kernel {
  if (!kernels.has(record)) {
    const color = record.takesHighlights ? 'source(p)' : 'min(source(p), 1.0)';
    const glsl = `input source;\n${record.glsl}\nvec4 pixel(ivec2 p) { return apply(${color}); }`;
    kernels.set(record, defineKernel('straight', glsl));
  }
  return kernels.get(record)!;
}

export const bindingsOf = (record: PixelEffect, context: Pick<EffectContext, 'params' | 'asset'>): Bindings => ({
  ...paramUniforms(record.params, context.params),
  ...record.bind?.(context),
});

export function applyPixelEffect(record: PixelEffect, context: EffectContext): Picture {
  const { input } = context;
  const bindings = { ...bindingsOf(record, context), source: input };
  return draw(kernelOf(record), input.rect, bindings, input.isOpaque && record.keepsAlpha);
}
