import { isEqual, round } from 'es-toolkit';
import type { EffectRecord } from '@/shaders/core/effect';
import type { Param, ParamValue, Stored, Values } from '@/shared/params';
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

/** The line under a node's name: the record's own, or else what is keyed or changed, or else the first two. */
export function summaryOf(record: EffectRecord, values: Values, stored: Stored): string {
  if (record.summary) return record.summary(values);
  // What an analysis keeps out of sight means nothing to the user.
  const isFound = ({ section, initial }: Param) => section === 'hidden' || (section === 'more' && initial === null);
  const params = Object.entries(record.params).filter(([, param]) => !record.analysis || !isFound(param));
  const changed = params.filter(([name, param]) => !isEqual(stored[name] ?? values[name], param.initial));
  if (changed.length === 0 && record.isNeutral?.(values)) return 'No change yet';
  const listed = changed.length > 0 ? changed : params.slice(0, 2);
  return listed.map(([name, param]) => describe(param, values[name]!)).join(' · ') || record.help;
}
