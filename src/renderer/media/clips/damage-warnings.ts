import type { Hole, Survey } from '@/shared/survey';
import type { Tracks } from './tracks';

const MOST_NAMED = 3;
/** In seconds. Sound and picture never end quite together. */
const NOTICED_LAG = 0.1;

const seconds = (time: number) => `${time.toFixed(2)} s`;

const spanOf = ({ from, to }: Hole) => `from ${seconds(from)} ${to === Infinity ? 'on' : `to ${seconds(to)}`}`;

function cutWarning({ wholeUntil, picture, sounds }: Tracks): string {
  if (wholeUntil === undefined) return 'the file is cut short.';
  const soundEnd = Math.max(0, Math.min(...sounds.map(({ duration }) => duration)));
  const isSoundShorter = picture && soundEnd < wholeUntil - NOTICED_LAG;
  return `the file is cut short at ${seconds(wholeUntil)}${isSoundShorter ? `, and its sound at ${seconds(soundEnd)}` : ''}.`;
}

export function damageWarnings({ holes = [], isCutShort }: Survey, tracks: Tracks): string[] {
  const spans = holes.slice(0, MOST_NAMED).map(spanOf);
  if (holes.length > MOST_NAMED) spans.push(`in ${holes.length - MOST_NAMED} more places`);
  const list = new Intl.ListFormat('en-GB').format(spans);
  return [
    ...(list ? [`the file is damaged ${list}. Picture and sound may be missing or wrong there.`] : []),
    ...(isCutShort ? [cutWarning(tracks)] : []),
  ];
}
