/**
 * A kernel is GLSL that defines `vec4 pixel(ivec2 p)`, the value at one pixel. It declares what it reads:
 *
 *     uniform float uAmount;  // a number, a vector, a matrix or an array
 *     input source;           // gives source(ivec2), fused into this shader: read it once for each pixel
 *     texture blurred;        // drawn beforehand: read it anywhere, as often as needed
 *
 * An input is transparent outside its rectangle. A texture is raw and premultiplied, and offers `blurredAt(ivec2)`
 * and `blurredSmooth(vec2)`, which repeat its edge.
 * Pixel p spans p to p + 1, y runs down, and the functions of color.glsl are always there.
 * The name `p` always means the pixel that `pixel` was asked for.
 */
export interface Kernel {
  readonly id: number;
  /** The GLSL without its declarations. */
  readonly body: string;
  /** How its inputs arrive and its result leaves. Data that is not colour counts as premultiplied. */
  readonly alpha: AlphaForm;
  readonly uniforms: readonly UniformDeclaration[];
  readonly inputs: readonly string[];
  /** The inputs that are read somewhere other than at `p`. */
  readonly displacedInputs: readonly string[];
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

/** By source, then by variant. Looking up a long source is quick only while it is the very same string. */
const kernels = new Map<string, Map<string, Kernel>>();
let nextId = 0;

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
    id: nextId++,
    body: code.replace(UNIFORM, '').replace(INPUT, '').replace(TEXTURE, '').trim(),
    alpha,
    uniforms,
    inputs,
    displacedInputs: inputs.filter((name) => new RegExp(`\\b${name}\\((?!p\\))`).test(code)),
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
  const variant = alpha + declarations.join('');
  const variants = kernels.get(source) ?? new Map<string, Kernel>();
  if (!variants.has(variant)) kernels.set(source, variants.set(variant, parse(declarations.join('') + source, alpha)));
  return variants.get(variant)!;
}

/** Renames whole words, but not fields such as `.x`. */
export const renameIdentifiers = (glsl: string, names: readonly string[], rename: (name: string) => string): string =>
  glsl.replace(/(?<![.\w])[a-z_]\w*/gi, (word) => (names.includes(word) ? rename(word) : word));
