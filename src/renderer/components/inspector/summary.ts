import { isEqual, round } from 'es-toolkit';
import type { EffectRecord } from '@/shaders/core/effect';
import type { Param, ParamValue, Values } from '@/shared/params';
import { fileName } from '@/shared/paths';

function describe(param: Param, value: ParamValue): string {
  if (param.kind === 'choice') return param.options[value as string]!;
  if (param.kind === 'file') return fileName(value as string);
  if (param.kind === 'color') return String(value).toUpperCase();
  if (param.kind === 'toggle') return value ? param.label : `${param.label} off`;
  if (param.kind !== 'number') return param.label;
  const unit = param.unit && param.unit.length > 1 ? ` ${param.unit}` : (param.unit ?? '');
  return `${param.label} ${param.unit === '%' ? round((value as number) * 100) : round(value as number, param.max > 10 ? 0 : 2)}${unit}`;
}

/** The line under a node's name: the record's own, or else what differs from the defaults. */
export function summaryOf(record: EffectRecord, values: Values): string {
  const changed = Object.entries(record.params).filter(
    ([name, param]) => (param.section !== 'hidden' || !record.analysis) && !isEqual(values[name], param.initial),
  );
  return (
    record.summary?.(values) ||
    changed.map(([name, param]) => describe(param, values[name]!)).join(' · ') ||
    (record.isNeutral?.(values) ? 'No change yet' : record.help)
  );
}
