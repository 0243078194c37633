// A layer's look, for other tools.
import { bindingsOf } from '@/shaders/core/pixel-effect';
import { cubeText, gradedLattice } from '@/shaders/portable/cube';
import { godotShader } from '@/shaders/portable/godot';
import { fitsInShader, type LookStep } from '@/shaders/portable/look';
import { unityShader } from '@/shaders/portable/unity';
import { effectCatalog } from '@/shaders/registry';
import { effectLabel, MIX_PARAM } from '@/shared/effect-spec';
import { paramAt, valuesAt } from '@/shared/params';
import { fileStem } from '@/shared/paths';
import { findPlacement } from '@/shared/placing';
import type { Effect, Id, Project } from '@/shared/project';
import type { Moment } from '@/shared/time';
import type { Engine } from '../engine/engine';

export type LookTarget = 'cube' | 'unity' | 'godot';

export interface ExportedLook {
  readonly text: string;
  /** The names of the nodes that could not be carried over. */
  readonly skipped: readonly string[];
}

/** Undefined for an effect that cannot be carried over, and null for one that does nothing. */
async function stepOf(
  engine: Engine,
  effect: Effect,
  time: number,
  target: LookTarget,
): Promise<LookStep | null | undefined> {
  const record = effectCatalog.get(effect.type);
  if (!record || !('glsl' in record) || Object.keys(effect.inputs).length > 0) return undefined;
  const params = valuesAt(record.params, effect.params, time);
  // In a shader, an effect at rest is still worth having for its properties.
  const isAtRest = record.isNeutral?.(params);
  if (isAtRest && (target === 'cube' || record.bind || record.analysis)) return null;
  const bindings = bindingsOf(record, { params, asset: await engine.assets.of(effect, record) });
  const step = { record, bindings, mix: paramAt(MIX_PARAM, effect.mix, time) };
  return (target === 'cube' ? record.keepsAlpha && !record.matchesExactColors : fitsInShader(step)) ? step : undefined;
}

export async function exportLook(
  engine: Engine,
  project: Project,
  layerId: Id,
  moment: Moment,
  target: LookTarget,
): Promise<ExportedLook> {
  const { layer, moment: own } = findPlacement(await engine.completeAnalyses(project), layerId, moment)!;
  const [steps, skipped] = [[] as LookStep[], [] as string[]];
  for (const effect of layer.effects.filter(({ enabled }) => enabled)) {
    const step = await stepOf(engine, effect, own.time, target);
    if (step) steps.push(step);
    if (step === undefined) skipped.push(effectLabel(effect, effectCatalog));
  }
  if (target === 'unity') return { text: unityShader(steps, fileStem(layer.name)), skipped };
  if (target === 'godot') return { text: godotShader(steps), skipped };
  const lattice = gradedLattice(steps);
  return { text: cubeText(await engine.gpu.readFloats(lattice, lattice.rect)), skipped };
}
