import { UsageError } from '@/shared/errors';
import { allLayers } from '@/shared/layer-tree';
import { exactMoment } from '@/shared/time';
import { ask } from '../../bridge';
import { exportLook, type LookTarget } from '../look';
import type { Writer } from '../run';

const TARGETS: Record<string, LookTarget> = { cube: 'cube', shader: 'unity', gdshader: 'godot' };

export const writeLook: Writer = async (run) => {
  const { engine, project, settings } = run;
  const layerId = settings.layerId ?? allLayers(project.layers).findLast(({ effects }) => effects.length > 0)?.id;
  if (layerId === undefined) throw new UsageError('there are no effects to export.');
  const { text, skipped } = await exportLook(engine, project, layerId, exactMoment(0), TARGETS[settings.format]!);
  if (skipped.length > 0)
    await ask('job:notice', `this format cannot carry ${skipped.join(', ')}; the rest is exported.`);
  await run.save(new TextEncoder().encode(text));
};
