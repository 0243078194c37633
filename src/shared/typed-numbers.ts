// Numbers as people type them into a field, whose unit and range settle what is ambiguous.
import { calculate, type Quantity } from './arithmetic';

export type FieldUnit = '' | '%' | '×' | 'px' | '°' | 'stops' | 's' | 'frames' | 'fps';

/** Its numbers are in its unit, so a field of percentages has 50 for a half. */
export interface NumberFormat {
  readonly unit: FieldUnit;
  readonly range: readonly [number, number];
  /** A percentage of a length, an angle or a time is taken of this. */
  readonly current?: number;
  /** `none` holds whole numbers only, and `shown` always has decimals. */
  readonly decimals?: 'none' | 'shown';
  /** Lets frames and seconds stand for each other. */
  readonly fps?: number;
}

type Spellings = readonly (readonly [spelling: RegExp, worth: number])[];

const timeUnits = (second: number, frame: number): Spellings => [
  [/^ms$/, second / 1000],
  [/^(s|secs?|seconds?)$/, second],
  [/^(m|mins?|minutes?)$/, second * 60],
  [/^(h|hrs?|hours?)$/, second * 3600],
  [/^(f|frames?)$/, frame],
];

const TIMES = /^[x×]$/;

function spellingsOf({ unit, fps = NaN }: NumberFormat): Spellings {
  if (unit === 's') return timeUnits(1, 1 / fps);
  if (unit === 'frames') return timeUnits(fps, 1);
  if (unit === '%') return [[TIMES, 100]];
  const own = { px: /^(px|pixels?)$/, '°': /^(°|deg|degrees?)$/, stops: /^(stops?|ev)$/, fps: /^(fps|p|hz)$/ };
  return [[unit === '' || unit === '×' ? TIMES : own[unit], 1]];
}

function worthOf({ unit, isFactor }: Quantity, format: NumberFormat): number {
  if (unit === '') return 1;
  if (unit !== '%') return spellingsOf(format).find(([spelling]) => spelling.test(unit))?.[1] ?? NaN;
  if (isFactor || format.unit === '' || format.unit === '×') return 0.01;
  return format.unit === '%' ? 1 : (format.current ?? NaN) / 100;
}

/** The marks that part thousands where they could also begin decimals, as in `1,280`. */
type Grouping = '' | ',' | '.,';

const GROUPED = /^([1-9]\d{0,2}([.,\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const AMBIGUOUS = /^\d+[.,]\d{3}$/;

function readDigits(digits: string, grouping: Grouping): number {
  const [, whole, mark, decimals = ''] = GROUPED.exec(digits) ?? [];
  const isGrouped = whole && (!AMBIGUOUS.test(digits) || grouping.includes(mark!));
  return Number(isGrouped ? `${whole.replaceAll(/\D/g, '')}.${decimals}` : digits.replace(',', '.'));
}

/** Minutes and seconds, perhaps with hours before them, and then perhaps with frames after. */
function readClock(digits: string, { unit, fps = NaN }: NumberFormat): number {
  if (unit !== 's' || !/^\d+(:\d+){1,3}([.,]\d+)?$/.test(digits)) return NaN;
  const fields = digits.split(':').map((field) => readDigits(field, ''));
  const seconds = fields.slice(0, 3).reduce((total, field) => total * 60 + field);
  // Timecode labels 29.97 frames as a second of 30.
  return fields.length < 4 ? seconds : (seconds * Math.max(1, Math.round(fps)) + fields[3]!) / fps;
}

const LIKELIEST_FIRST: Record<string, readonly Grouping[]> = {
  none: ['.,'],
  some: [',', ''],
  shown: ['', ','],
};

/** Reads a number or a sum. Of two readings, one that lies in the range is preferred. */
export function readNumber(text: string, format: NumberFormat): number | undefined {
  const [least, most] = format.range;
  const readings = LIKELIEST_FIRST[format.decimals ?? 'some']!.flatMap(
    (grouping) =>
      calculate(text, (quantity) => {
        const { digits } = quantity;
        const number = digits.includes(':') ? readClock(digits, format) : readDigits(digits, grouping);
        return number * worthOf(quantity, format);
      }) ?? [],
  );
  // 40,000 is too wide for a canvas, but nobody means 40 by it.
  const likely = /[.,]000/.test(text) ? readings.slice(0, 1) : readings;
  return likely.find((value) => value >= least && value <= most) ?? readings[0];
}
