// Surveys run here, because sending a file's bytes to a page costs many times more than reading them.
import { checkReadable } from '../files/access';
import { readFacts } from '../files/facts';
import { readRange } from '../files/reading';
import { readSteadily } from '../files/steady-sources';
import { handle } from '../ipc';
import { surveyContainer } from './survey';

export function setupSurveying(): void {
  handle({
    'clip:survey'({ path, isThorough }, page) {
      checkReadable(page, path);
      return readSteadily(page, path, async () => {
        const { size } = await readFacts(path);
        const read = (start: number, length: number) => readRange(path, size, start, length);
        return surveyContainer({ size, read }, isThorough);
      });
    },
  });
}
