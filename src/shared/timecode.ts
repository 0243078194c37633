import { sum } from 'es-toolkit';
import { LIMITS } from './limits';
import { nearestRate, rateValue, readRate, type Rate } from './time';
import { readNumber } from './typed-numbers';

/** Timecode counts whole frames, so 29.97 is labelled as 30, without dropping numbers. */
const framesPerLabelledSecond = (rate: Rate) => Math.max(1, Math.round(rateValue(rate)));

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');

export function formatTimecode(frame: number, rate: Rate): string {
  const base = framesPerLabelledSecond(rate);
  const seconds = Math.floor(frame / base);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60, frame % base].map(twoDigits).join(':');
}

function framesIn(text: string, rate: Rate): number | undefined {
  const fields = text.replaceAll(' ', '');
  if (/^\d+([:;]\d+){1,3}$/.test(fields)) {
    const base = framesPerLabelledSecond(rate);
    const weights = [1, base, base * 60, base * 3600];
    return sum(
      fields
        .split(/[:;]/)
        .reverse()
        .map((field, index) => Number(field) * weights[index]!),
    );
  }
  const frames = readNumber(text, { unit: 'frames', range: [0, Infinity], fps: rateValue(rate) });
  return frames && Math.round(frames);
}

/** The frame for `1:02:15` (filled from the right), `45` (frames), `2.5s`, or a step such as `+10` from `current`. */
export function readTimecode(text: string, rate: Rate, current: number): number | undefined {
  const [, sign, rest] = /^\s*([+-]?)(.*)$/s.exec(text)!;
  const frames = framesIn(rest!, rate);
  return sign && frames !== undefined ? current + (sign === '-' ? -frames : frames) : frames;
}

/** The rate for `25 fps`, `23,976` or `30000/1001`. 29.97 stands for 30000/1001. */
export function readTypedRate(text: string): Rate | undefined {
  const ratio = /^\s*(\d+)\s*\/\s*(\d+)\s*(fps)?\s*$/i.exec(text);
  if (ratio) return readRate(`${ratio[1]}/${ratio[2]}`);
  const rate = readNumber(text, { unit: 'fps', range: [0, LIMITS.framesPerSecond] });
  return rate !== undefined && readRate(String(rate)) ? nearestRate(rate) : undefined;
}

/** A length such as `0:12` or `1:02:03`. */
export function formatLength(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

export const formatRate = (rate: Rate): string => String(Number(rateValue(rate).toFixed(3)));
