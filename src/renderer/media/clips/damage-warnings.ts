import type { Hole, Survey } from './containers/types';

const MOST_NAMED = 3;

const seconds = (time: number) => `${time.toFixed(2)} s`;

const spanOf = ({ from, to }: Hole) => `from ${seconds(from)} ${to === Infinity ? 'on' : `to ${seconds(to)}`}`;

/** `wholeUntil` is where the data runs out, if that is known. */
export function damageWarnings({ holes = [], isCutShort }: Survey, wholeUntil: number | undefined): string[] {
  const spans = holes.slice(0, MOST_NAMED).map(spanOf);
  if (holes.length > MOST_NAMED) spans.push(`in ${holes.length - MOST_NAMED} more places`);
  const list = new Intl.ListFormat('en-GB').format(spans);
  return [
    ...(list ? [`the file is damaged ${list}. Picture and sound may be missing or wrong there.`] : []),
    ...(isCutShort ? [`the file is cut short${wholeUntil === undefined ? '' : ` at ${seconds(wholeUntil)}`}.`] : []),
  ];
}
