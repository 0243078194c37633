// Writes a pass as one fragment shader.
import colorGlsl from '@/shaders/core/color.glsl?raw';
import { renameIdentifiers, type AlphaForm, type UniformDeclaration } from '@/shaders/core/kernel';
import { BLOCK, type UniformValue } from '@/shaders/core/picture';
import { boundsName, nameInStage, textureRectName, type Link, type Pass, type Stage } from './pass';

/** How a texture must be read. */
export interface SamplerKind {
  readonly isInteger: boolean;
  /** The GPU can filter it. */
  readonly isFilterable: boolean;
  /** For a picture too long for one texture: the length of the strips that it is folded into. */
  readonly stripLength?: number;
}

export const samplerName = (index: number): string => `uTexture${index}`;

const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
const ivec2 BLOCK = ivec2(${BLOCK.width}, ${BLOCK.height});
ivec2 block;
ivec2 inBlock;
${colorGlsl}`;

const TEXTURE_READS = { At: 'ivec2', Smooth: 'vec2' };

function textureGlsl({ isInteger, isFilterable, stripLength }: SamplerKind, index: number): string {
  const [sampler, rect, at] = [samplerName(index), textureRectName(index), `textureAt${index}`];
  const unfold = stripLength ? `texel = texel % ${stripLength} + texel.yx / ${stripLength} * ${rect}.zw;` : '';
  const smooth =
    isFilterable && !stripLength
      ? `return textureLod(${sampler}, (p - vec2(${rect}.xy)) * (1.0 / vec2(${rect}.zw)), 0.0);`
      : `ivec2 corner = ivec2(floor(p - 0.5));
  vec2 share = fract(p - 0.5);
  vec4 upper = mix(${at}(corner), ${at}(corner + ivec2(1, 0)), share.x);
  return mix(upper, mix(${at}(corner + ivec2(0, 1)), ${at}(corner + 1), share.x), share.y);`;
  return `
uniform ${isInteger ? 'usampler2D' : 'sampler2D'} ${sampler};
vec4 ${at}(ivec2 p) {
  ivec2 texel = clamp(p - ${rect}.xy, ivec2(0), ${rect}.zw - 1);
  ${unfold}
  return vec4(texelFetch(${sampler}, texel, 0));
}
vec4 textureSmooth${index}(vec2 p) {
  ${smooth}
}`;
}

function inputBody(link: Link, bounds: string, wanted: AlphaForm, stages: readonly Stage[]): string {
  if (link.from === 'nothing') return 'return vec4(0.0);';
  const isStage = link.from === 'stage';
  const read = isStage ? `${nameInStage('pixel', link.index)}(p)` : `textureAt${link.index}(p)`;
  const given = isStage ? stages[link.index]!.kernel.alpha : 'premultiplied';
  const value = given === wanted ? read : `${wanted === 'straight' ? 'unpremultiply' : 'premultiply'}(${read})`;
  // A branch would keep the compiler from sharing work between pixels, and a software driver runs both sides anyway.
  const isInside = `all(lessThan(uvec2(p - ${bounds}.xy), uvec2(${bounds}.zw)))`;
  return `return ${link.checksBounds ? `mix(vec4(0.0), ${value}, bvec4(${isInside}))` : value};`;
}

function stageGlsl({ kernel, links }: Stage, index: number, stages: readonly Stage[]): string {
  const own = (name: string) => nameInStage(name, index);
  const inputs = kernel.inputs.map(
    (name) =>
      `vec4 ${own(name)}(ivec2 p) { ${inputBody(links[name]!, boundsName(name, index), kernel.alpha, stages)} }`,
  );
  const textureReads = kernel.textures.flatMap((name) =>
    Object.entries(TEXTURE_READS).map(([read, type]) => {
      const link = links[name]!;
      const value = link.from === 'nothing' ? 'vec4(0.0)' : `texture${read}${link.index}(p)`;
      return { name: name + read, glsl: `vec4 ${own(name + read)}(${type} p) { return ${value}; }` };
    }),
  );
  const names = [...kernel.definitions, ...kernel.bindingNames, ...textureReads.map(({ name }) => name)];
  return [...inputs, ...textureReads.map(({ glsl }) => glsl), renameIdentifiers(kernel.body, names, own)].join('\n');
}

/** Every uniform of the fragment shader but its samplers. */
export const uniformsOf = ({ stages, textures }: Pass): UniformDeclaration[] => [
  { type: 'ivec2', name: 'uOrigin' },
  ...textures.map((_, index) => ({ type: 'ivec4', name: textureRectName(index) })),
  ...stages.flatMap(({ kernel }, index) => [
    ...kernel.uniforms.map((uniform) => ({ ...uniform, name: nameInStage(uniform.name, index) })),
    ...kernel.inputs.map((name) => ({ type: 'ivec4', name: boundsName(name, index) })),
  ]),
];

function declaration({ type, name, length }: UniformDeclaration, constant: UniformValue | undefined): string {
  if (constant === undefined) return `uniform ${type} ${name}${length ? `[${length}]` : ''};`;
  const numbers = [constant].flat().map((value) => (type.startsWith('i') ? value : Number(value).toExponential()));
  return `const ${type} ${name} = ${type}(${numbers});`;
}

/** `writer` declares the outputs and defines `void write(ivec2)`, which reads the pass through `result(ivec2)`. */
export const fragmentGlsl = (
  pass: Pass,
  samplers: readonly SamplerKind[],
  writer: string,
  constants: Pass['uniforms'],
): string =>
  [
    HEADER,
    ...uniformsOf(pass).map((uniform) => declaration(uniform, constants[uniform.name])),
    ...samplers.map(textureGlsl),
    ...pass.stages.map(stageGlsl),
    `vec4 result(ivec2 p) { return ${nameInStage('pixel', pass.stages.length - 1)}(p); }`,
    writer,
    'void main() { write(ivec2(gl_FragCoord.xy) + uOrigin); }',
  ].join('\n');
