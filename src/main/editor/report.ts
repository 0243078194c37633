import type { WebContents } from 'electron';
import { explainError } from '../files/system-errors';
import { tell } from '../ipc';

/** Shows a failure in the editor, for work that the page did not ask for and so is not waiting on. */
export const reportFailure =
  (page: WebContents) =>
  (error: unknown): void =>
    tell(page, 'editor:notice', { text: explainError(error), isError: true });
