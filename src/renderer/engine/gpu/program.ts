import {
  Container,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  Texture,
  UniformGroup,
  type UniformData,
  type WebGLRenderer,
} from 'pixi.js';
import type { UniformDeclaration } from '@/shaders/core/kernel';
import type { UniformValue } from '@/shaders/core/picture';
import { samplerName } from '../fuse/glsl';
import { checkContext } from './context';
import { compiles } from './pixi-internals';
import quadGlsl from './quad.glsl?raw';
import type { Surface } from './surface';

const PIXI_TYPES: Record<string, UniformData['type']> = {
  float: 'f32',
  int: 'i32',
  bool: 'i32',
  vec2: 'vec2<f32>',
  vec3: 'vec3<f32>',
  vec4: 'vec4<f32>',
  ivec2: 'vec2<i32>',
  ivec4: 'vec4<i32>',
  mat3: 'mat3x3<f32>',
};

const unitSquare = new Geometry({ attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] }, topology: 'triangle-strip' });

/** A fused shader, as a Pixi mesh. */
export class Program {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly stage = new Container();
  private readonly group: UniformGroup;
  private readonly shader: Shader;

  constructor(
    renderer: WebGLRenderer,
    fragment: string,
    uniforms: readonly UniformDeclaration[],
    private readonly textureCount: number,
  ) {
    const declared = [{ type: 'vec4', name: 'uQuad' }, ...uniforms] as UniformDeclaration[];
    this.group = new UniformGroup(
      Object.fromEntries(
        declared.map(({ type, name, length }) => [
          name,
          { type: PIXI_TYPES[type]!, size: length ?? 1, value: undefined },
        ]),
      ),
    );
    const glProgram = new GlProgram({ vertex: quadGlsl, fragment, preferredFragmentPrecision: 'highp' });
    const samplers = Array.from({ length: textureCount }, (_, index) => [samplerName(index), Texture.EMPTY.source]);
    this.shader = new Shader({ glProgram, resources: { values: this.group, ...Object.fromEntries(samplers) } });
    this.mesh = this.stage.addChild(new Mesh({ geometry: unitSquare, shader: this.shader }));

    if (!compiles(renderer, glProgram)) {
      checkContext(renderer.gl);
      throw new Error('The graphics driver could not compile a shader.');
    }
  }

  setUniforms(values: Readonly<Record<string, UniformValue>>): void {
    for (const [name, value] of Object.entries(values)) {
      if (name in this.group.uniforms) this.group.uniforms[name] = typeof value === 'boolean' ? Number(value) : value;
    }
    this.group.update();
  }

  /** With none, it lets go of them: Pixi breaks a shader whose texture is destroyed. */
  setTextures(surfaces: readonly Surface[]): void {
    for (let index = 0; index < this.textureCount; index++) {
      this.shader.resources[samplerName(index)] = surfaces[index]?.source ?? Texture.EMPTY.source;
    }
  }

  destroy(): void {
    this.stage.destroy({ children: true });
    this.shader.destroy(true);
  }
}
