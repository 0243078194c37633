// An effect's analysis keeps what it found in the effect's parameters.
import { mapValues, omitBy, pickBy } from 'es-toolkit';
import { isTrack } from '@/shared/animation';
import type { Param, Stored, Values } from '@/shared/params';
import type { EffectRecord } from './effect';

function initialValuesOf(record: EffectRecord | undefined, isWanted: (param: Param, name: string) => boolean): Values {
  return record?.analysis ? mapValues(pickBy(record.params, isWanted), (param) => param!.initial) : {};
}

/** The values that make an effect measure its picture again, and keep the colours that it was given. */
export const unmeasured = (record: EffectRecord | undefined): Values =>
  initialValuesOf(record, ({ section }) => section === 'hidden');

/** The values that make it start again, colours and all. */
export const unfound = (record: EffectRecord | undefined): Values =>
  initialValuesOf(record, ({ section, initial }) => section === 'hidden' || initial === null);

/** The values that make it fit itself to another shot. */
export const forAnyShot = (record: EffectRecord | undefined): Values =>
  initialValuesOf(record, (_, name) => record!.analysis!.ofShot?.includes(name) ?? false);

/** Keyframes are the artist's, so nothing that is found or forgotten unasked takes their place. */
export const sparingKeys = (values: Values, params: Stored): Values =>
  omitBy(values, (_, name) => isTrack(params[name])) as Values;
