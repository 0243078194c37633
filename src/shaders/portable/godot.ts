import { snakeCase } from 'es-toolkit';
import { floatText, fourNumbers, portLook, sliderRange, type Dialect, type LookStep, type Property } from './look';

const GODOT: Dialect = {
  read: ({ name, param }) => snakeCase(name) + (param.kind === 'color' && !param.hasAlpha ? '.rgb' : ''),
  constantQualifier: 'const',
};

function uniformLine({ name, param, value }: Property): string {
  const line = (type: string, hint: string, initial: string) =>
    `uniform ${type} ${snakeCase(name)}${hint} = ${initial};`;
  if (param.kind === 'color') return line('vec4', ' : source_color', `vec4(${fourNumbers(value, 1)})`);
  if (param.kind === 'point') return line('vec2', '', `vec2(${(value as number[]).map(floatText).join(', ')})`);
  if (param.kind === 'number')
    return line('float', ` : hint_range(${sliderRange(param, value)})`, floatText(Number(value)));
  return line(param.kind === 'toggle' ? 'bool' : 'int', '', String(value));
}

/** A canvas item shader for Godot 4. */
export function godotShader(steps: readonly LookStep[]): string {
  const { properties, glsl } = portLook(steps, GODOT);
  return `// Made by Keystack.
shader_type canvas_item;

${properties.map(uniformLine).join('\n')}

varying vec4 vertexTint;

${glsl}

void vertex() {
  vertexTint = COLOR;
}

void fragment() {
  COLOR = applyLook(texture(TEXTURE, UV)) * vertexTint;
}
`;
}
