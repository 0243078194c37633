import type * as z from 'zod';

/** One thing that a page can ask of main. Main checks every request against `input` before it acts. */
export interface Request<Input extends z.ZodType = z.ZodType, Result = unknown> {
  readonly input: Input;
  /** Carries the type only. */
  readonly result?: Result;
}

/** Declares a request, as in `request(z.string()).giving<number>()`. */
export const request = <Input extends z.ZodType>(input: Input) => ({
  giving: <Result = void>(): Request<Input, Result> => ({ input }),
});
