// An effect's analysis keeps what it found of a shot in the effect's hidden parameters.
import { mapValues, pickBy } from 'es-toolkit';
import { effectCatalog } from '@/shaders/registry';
import type { Param, Stored } from '@/shared/params';
import type { Effect } from '@/shared/project';

function initialValuesOf(type: string, isWanted: (param: Param) => boolean): Stored {
  const record = effectCatalog.get(type);
  return record?.analysis ? mapValues(pickBy(record.params, isWanted), (param) => param!.initial) : {};
}

/** The values that make an effect measure its picture again. */
export const unmeasured = (type: string): Stored => initialValuesOf(type, ({ section }) => section === 'hidden');

/** For a preset. An effect that measures its shot forgets this one, and its screen's colour, to fit the next. */
export function forAnyShot(effect: Effect): Effect {
  const forgotten = unmeasured(effect.type);
  if (Object.keys(forgotten).length === 0) return effect;
  const unpicked = initialValuesOf(effect.type, ({ initial }) => initial === null);
  return { ...effect, params: { ...effect.params, ...forgotten, ...unpicked } };
}
