import { isEqual, partition, pick } from 'es-toolkit';
import type { WebGLRenderer } from 'pixi.js';
import QuickLru from 'quick-lru';
import { fragmentGlsl, uniformsOf, type SamplerKind } from '../fuse/glsl';
import { structureOf, type Pass } from '../fuse/pass';
import { Program } from './program';

const KEPT_PROGRAMS = 200;
/** A shader whose values keep changing one after another stops being rebuilt, and takes them all as uniforms. */
const MOST_REBUILDS = 6;

interface Compiled {
  readonly program: Program;
  readonly constants: Pass['uniforms'];
  readonly rebuilds: number;
}

/** Compiled shaders, by structure. */
export class Programs {
  private readonly compiled = new QuickLru<string, Compiled>({
    maxSize: KEPT_PROGRAMS,
    onEviction: (_, { program }) => program.destroy(),
  });

  constructor(private readonly renderer: WebGLRenderer) {}

  /**
   * With `bakesValues`, values are compiled in as constants until they are seen to change. A software driver reads
   * each uniform anew for every pixel, which takes about half of its time.
   */
  of(pass: Pass, samplers: readonly SamplerKind[], writer: string, bakesValues: boolean): Program {
    const key = `${bakesValues} ${structureOf(pass)} ${samplers.flatMap(Object.values)} ${writer}`;
    const known = this.compiled.get(key);
    const isSteady = (value: unknown, name: string) => isEqual(value, pass.uniforms[name]);
    if (known && Object.entries(known.constants).every(([name, value]) => isSteady(value, name))) return known.program;

    known?.program.destroy();
    this.compiled.delete(key);
    const rebuilds = known ? known.rebuilds + 1 : 0;
    const candidates: Pass['uniforms'] =
      bakesValues && rebuilds < MOST_REBUILDS ? (known?.constants ?? pass.uniforms) : {};
    const [baked, uniforms] = partition(
      uniformsOf(pass),
      ({ name, length }) => !length && name in candidates && isSteady(candidates[name], name),
    );
    const constants = pick(
      pass.uniforms,
      baked.map(({ name }) => name),
    );
    const program = new Program(
      this.renderer,
      fragmentGlsl(pass, samplers, writer, constants),
      uniforms,
      samplers.length,
    );
    this.compiled.set(key, { program, constants, rebuilds });
    return program;
  }
}
