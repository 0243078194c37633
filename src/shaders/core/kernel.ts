/**
 * A kernel is GLSL that defines `vec4 pixel(ivec2 p)`, the value at one pixel. It declares what it reads:
 *
 *     uniform float uAmount;  // a number, a vector, a matrix or an array
 *     input source;           // gives source(ivec2), fused into this shader: read it once for each pixel
 *     texture blurred;        // drawn beforehand: read it anywhere, as often as needed
 *
 * An input is transparent outside its rectangle. A texture is raw and premultiplied, and offers `blurredAt(ivec2)`
 * and `blurredSmooth(vec2)`, which repeat its edge, and `blurredCover(vec2)`, from 1 inside it to 0 outside.
 * Pixel p spans p to p + 1, y runs down, and the functions of color.glsl are always there.
 */
export interface Kernel {
  readonly id: number;
  /** The GLSL without its declarations. */
  readonly body: string;
  /** How its inputs arrive and its result leaves. Data that is not colour counts as premultiplied. */
  readonly alpha: AlphaForm;
  readonly uniforms: readonly UniformDeclaration[];
  readonly inputs: readonly string[];
  readonly textures: readonly string[];
  readonly bindingNames: readonly string[];
  /** Its own constants, functions and structs, which are renamed when it shares a shader. */
  readonly definitions: readonly string[];
}

export type AlphaForm = 'straight' | 'premultiplied';

export interface UniformDeclaration {
  readonly type: string;
  readonly name: string;
  /** For an array. */
  readonly length?: number;
}

const UNIFORM = /^uniform (\w+) (\w+)(?:\[(\d+)\])?;/gm;
const INPUT = /^input (\w+);/gm;
const TEXTURE = /^texture (\w+);/gm;
const DEFINITION = /^(?:const \w+ |struct |\w+ (?=\w+\())(\w+)/gm;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

const kernelsBySource = new Map<string, Kernel>();

function parse(source: string, alpha: AlphaForm): Kernel {
  const code = source.replace(COMMENT, '');
  const namesOf = (pattern: RegExp) => [...code.matchAll(pattern)].map((match) => match[1]!);
  const uniforms = [...code.matchAll(UNIFORM)].map(([, type, name, length]) => ({
    type: type!,
    name: name!,
    length: length ? Number(length) : undefined,
  }));
  const [inputs, textures] = [namesOf(INPUT), namesOf(TEXTURE)];
  return {
    id: kernelsBySource.size,
    body: code.replace(UNIFORM, '').replace(INPUT, '').replace(TEXTURE, '').trim(),
    alpha,
    uniforms,
    inputs,
    textures,
    bindingNames: [...uniforms.map(({ name }) => name), ...inputs, ...textures],
    definitions: namesOf(DEFINITION),
  };
}

/** The same source always gives the same kernel, so a variant with other `constants` can be made on demand. */
export function defineKernel(
  alpha: AlphaForm,
  source: string,
  constants: Record<string, number | boolean> = {},
): Kernel {
  const declarations = Object.entries(constants).map(
    ([name, value]) => `const ${typeof value === 'boolean' ? 'bool' : 'int'} ${name} = ${value};\n`,
  );
  const whole = declarations.join('') + source;
  const key = alpha + whole;
  if (!kernelsBySource.has(key)) kernelsBySource.set(key, parse(whole, alpha));
  return kernelsBySource.get(key)!;
}
