import { valuesAt } from '@/shared/params';
import type { Layer } from '@/shared/project';
import { paramsOf } from '@/shared/sources';
import { sourceRecordOf } from '../registry';

/** Why a layer's source will not look as its values ask. Each is a sentence to follow the layer's name. */
export function sourceWarningsOf(layer: Layer): readonly string[] {
  const record = sourceRecordOf(layer);
  return record.warnings?.(valuesAt(record.params, paramsOf(layer.source), layer.in)) ?? [];
}
