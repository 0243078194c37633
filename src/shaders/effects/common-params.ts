// Parameters that several effects share.
import { number, toggle, type NumberParam } from '@/shared/params';

/** A length in layer pixels. Lengths past the slider's end are accepted up to `most`. */
export const length = (label: string, help: string, initial: number, max: number, most = max): NumberParam =>
  number({ label, help, initial, min: 0, max, accepts: [0, most], unit: 'px' });

export const signed = (label: string, help: string, gradient?: readonly string[]): NumberParam =>
  number({ label, help, initial: 0, min: -1, max: 1, unit: '%', gradient });

export const INVERT_PARAM = toggle({
  label: 'Invert',
  help: 'Swaps what is kept and what is cleared.',
  initial: false,
});
