// A layer's per-pixel effects as one GLSL function, for game engines.
import { pascalCase, range } from 'es-toolkit';
import type { Param } from '@/shared/params';
import colorGlsl from '../core/color.glsl?raw';
import type { PixelEffect } from '../core/effect';
import { defineKernel, renameIdentifiers } from '../core/kernel';
import type { Bindings, UniformValue, UploadPicture } from '../core/picture';
import { uniformNameOf } from '../core/pixel-effect';

/** One effect, with its values at one moment. */
export interface LookStep {
  readonly record: PixelEffect;
  readonly bindings: Bindings;
  readonly mix: number;
}

/** A parameter that the engine's material shows. */
export interface Property {
  /** An identifier such as HsvHue. */
  readonly name: string;
  readonly label: string;
  readonly param: Param;
  readonly value: UniformValue;
}

export interface PortableLook {
  readonly properties: readonly Property[];
  /** Defines `vec4 applyLook(vec4 color)` on straight, display-encoded colour. */
  readonly glsl: string;
}

/** What differs between shading languages, beyond the spelling of types and functions. */
export interface Dialect {
  /** An expression for a property, with the type that the effect's GLSL gives it. */
  read(property: Property): string;
  /** What makes an array inside a function constant. */
  readonly constantQualifier: string;
}

/** A table is written into the shader, which suits a palette but not a curve or a LUT. */
const LONGEST_TABLE = 256;

const kernelOf = ({ record }: LookStep) => defineKernel('straight', record.glsl);
const tablesOf = (step: LookStep) =>
  kernelOf(step).textures.map((name) => [name, step.bindings[name] as UploadPicture] as const);

export const fitsInShader = (step: LookStep): boolean =>
  tablesOf(step).every(([, { rect }]) => rect.height === 1 && rect.width <= LONGEST_TABLE);

export function floatText(value: number): string {
  const text = String(Number(value.toPrecision(8)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** Godot passes a float on to the driver with six digits, which would lose a palette's 24-bit colours. */
const SEVEN_DIGITS = 1e6;
const THOUSAND = 1000;

const exactFloat = (value: number) =>
  value < SEVEN_DIGITS
    ? floatText(value)
    : `(${floatText(Math.floor(value / THOUSAND))} * ${floatText(THOUSAND)} + ${floatText(value % THOUSAND)})`;

function literal(type: string, value: UniformValue): string {
  if (typeof value === 'object') return `${type}(${value.map(exactFloat).join(', ')})`;
  return type === 'float' ? exactFloat(Number(value)) : String(value);
}

function tableGlsl(name: string, { upload }: UploadPicture, dialect: Dialect): string {
  const data = upload.data as Float32Array;
  const entries = range(upload.width).map((index) => literal('vec4', [...data.subarray(4 * index, 4 * index + 4)]));
  const array = `${dialect.constantQualifier} vec4 ${name}[${entries.length}] = {\n    ${entries.join(',\n    ')}\n  };`;
  // Godot 3 has arrays only inside functions.
  return `vec4 ${name}At(ivec2 at) {\n  ${array}\n  return ${name}[at.x];\n}`;
}

function portStep(step: LookStep, suffix: string, dialect: Dialect) {
  const { record, bindings } = step;
  const kernel = kernelOf(step);
  const prefix = pascalCase(record.type) + suffix;
  const properties: Property[] = [];
  const expressions = new Map<string, string>();
  for (const { type, name } of kernel.uniforms) {
    const value = bindings[name] as UniformValue;
    const [key, param] = Object.entries(record.params).find(([each]) => uniformNameOf(each) === name) ?? [];
    if (param)
      properties.push({
        name: prefix + pascalCase(key!),
        label: `${record.label}${suffix} ${param.label}`,
        param,
        value,
      });
    expressions.set(name, param ? dialect.read(properties.at(-1)!) : literal(type, value));
  }
  const tables = tablesOf(step);
  const glsl = renameIdentifiers(
    [...tables.map(([name, table]) => tableGlsl(name, table, dialect)), kernel.body].join('\n\n'),
    [...kernel.definitions, ...kernel.bindingNames, ...tables.map(([name]) => `${name}At`)],
    (name) => expressions.get(name) ?? name + prefix,
  );
  const call = `apply${prefix}(color)`;
  const mixed = `unpremultiply(mix(premultiply(color), premultiply(${call}), ${floatText(step.mix)}))`;
  return { properties, glsl: `// ${record.label}\n${glsl}`, statement: `  color = ${step.mix < 1 ? mixed : call};` };
}

export function portLook(steps: readonly LookStep[], dialect: Dialect): PortableLook {
  const ported = steps.map((step, index) => {
    const earlier = steps.slice(0, index).filter(({ record }) => record === step.record).length;
    return portStep(step, earlier ? String(earlier + 1) : '', dialect);
  });
  const applyLook = [
    'vec4 applyLook(vec4 color) {',
    ...ported.map(({ statement }) => statement),
    '  return color;',
    '}',
  ];
  return {
    properties: ported.flatMap(({ properties }) => properties),
    glsl: [colorGlsl.trim(), ...ported.map(({ glsl }) => glsl), applyLook.join('\n')].join('\n\n'),
  };
}

/** A slider's ends, widened to hold its value. */
export const sliderRange = ({ min, max }: { min: number; max: number }, value: UniformValue): string =>
  [Math.min(min, Number(value)), Math.max(max, Number(value))].map(floatText).join(', ');

/** Two to four numbers as four. */
export const fourNumbers = (value: UniformValue, filler: number): string =>
  range(4)
    .map((index) => floatText((value as number[])[index] ?? filler))
    .join(', ');
