import { rateValue, type Rate } from './time';

/** Timecode counts whole frames, so 29.97 is labelled as 30, without dropping numbers. */
const framesPerLabelledSecond = (rate: Rate) => Math.max(1, Math.round(rateValue(rate)));

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');

export function formatTimecode(frame: number, rate: Rate): string {
  const base = framesPerLabelledSecond(rate);
  const seconds = Math.floor(frame / base);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60, frame % base].map(twoDigits).join(':');
}

/** The frame for `1:02:15` (filled from the right), `45` (frames), `2.5s`, or a step such as `+10` from `current`. */
export function readTimecode(text: string, rate: Rate, current: number): number | undefined {
  const [, sign, seconds, fields] =
    /^([+-]?)(?:(\d*\.?\d+)s|(\d+(?:[:;]\d+){0,3}))$/.exec(text.replaceAll(' ', '')) ?? [];
  if (sign === undefined) return undefined;
  const base = framesPerLabelledSecond(rate);
  const weights = [1, base, base * 60, base * 3600];
  const frames = fields
    ? fields
        .split(/[:;]/)
        .reverse()
        .reduce((sum, field, index) => sum + Number(field) * weights[index]!, 0)
    : Math.round(Number(seconds) * rateValue(rate));
  return sign ? current + (sign === '-' ? -frames : frames) : frames;
}

/** A length such as `0:12` or `1:02:03`. */
export function formatLength(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

export const formatRate = (rate: Rate): string => String(Number(rateValue(rate).toFixed(3)));
