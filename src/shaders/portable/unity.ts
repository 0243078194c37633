import template from './unity.shader?raw';
import { floatText, fourNumbers, portLook, sliderRange, type Dialect, type LookStep, type Property } from './look';

const HLSL_WORDS: Record<string, string> = { mix: 'lerp', fract: 'frac', inversesqrt: 'rsqrt' };

/** HLSL fills a vector from one value by a cast, and has no constructor for it. */
function castLoneArguments(code: string): string {
  const opened: { at: number; commas: number }[] = [];
  const pieces = code.split(/(\b(?:float|int)[234]\(|[(),])/);
  for (const [at, piece] of pieces.entries()) {
    if (piece.endsWith('(')) opened.push({ at, commas: 0 });
    else if (piece === ',' && opened.length > 0) opened.at(-1)!.commas++;
    else if (piece === ')') {
      const start = opened.pop()!;
      const type = pieces[start.at]!.slice(0, -1);
      if (type && start.commas === 0) [pieces[start.at], pieces[at]] = [`((${type})(`, '))'];
    }
  }
  return pieces.join('');
}

const toHlsl = (glsl: string) =>
  castLoneArguments(
    glsl
      .replace(/\b(i?)vec([234])\b/g, (_, isInteger, size) => (isInteger ? 'int' : 'float') + size)
      .replace(/\b(?:mix|fract|inversesqrt)(?=\()/g, (word) => HLSL_WORDS[word]!)
      .replace(/^const /gm, 'static const '),
  );

const UNITY: Dialect = {
  read({ name, param }) {
    if (param.kind === 'color') return `displayColor(_${name})${param.hasAlpha ? '' : '.rgb'}`;
    if (param.kind === 'toggle') return `(_${name} != 0.0)`;
    if (param.kind === 'choice') return `int(_${name})`;
    return param.kind === 'point' ? `_${name}.xy` : `_${name}`;
  },
  constantQualifier: 'static const',
};

function propertyLine({ name, label, param, value }: Property): string {
  const line = (type: string, initial: string) => `_${name} ("${label}", ${type}) = ${initial}`;
  if (param.kind === 'color') return line('Color', `(${fourNumbers(value, 1)})`);
  if (param.kind === 'point') return line('Vector', `(${fourNumbers(value, 0)})`);
  return line(param.kind === 'number' ? `Range(${sliderRange(param, value)})` : 'Float', floatText(Number(value)));
}

const variableLine = ({ name, value }: Property) => `${typeof value === 'object' ? 'float4' : 'float'} _${name};`;

/** A sprite shader in ShaderLab. `title` names it in Unity's menu. */
export function unityShader(steps: readonly LookStep[], title: string): string {
  const { properties, glsl } = portLook(steps, UNITY);
  const fields: Record<string, string> = {
    TITLE: title.replace(/[^\p{L}\p{N} _-]/gu, '_'),
    PROPERTIES: properties.map(propertyLine).join('\n'),
    VARIABLES: properties.map(variableLine).join('\n'),
    LOOK: toHlsl(glsl),
  };
  return template.replace(/( *)\$([A-Z]+)/g, (_, indent: string, field: string) =>
    fields[field]!.replace(/^(?=.)/gm, indent),
  );
}
