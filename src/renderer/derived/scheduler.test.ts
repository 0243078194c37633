import { expect, test } from 'vitest';
import { Scheduler } from './scheduler';

test('urgent work goes first, nothing runs while held, and a cancelled job cleans up', async () => {
  const [scheduler, log, cancel] = [new Scheduler(), [], new AbortController()];
  async function* steps(name, onStep) {
    try {
      for (const step of [1, 2]) {
        log.push(name + step);
        yield onStep?.();
      }
    } finally {
      log.push(`${name} ends`);
    }
  }
  scheduler.hold(true);
  let urgent;
  const interrupt = () => {
    urgent ??= scheduler.run({ kind: 'survey', steps: steps('c', () => cancel.abort()) }, cancel.signal);
  };
  const jobs = [
    scheduler.run({ kind: 'frames', steps: steps('a') }),
    scheduler.run({ kind: 'proxies', steps: steps('b', interrupt) }),
  ];
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect(log).toEqual([]);
  scheduler.hold(false);
  await Promise.all(jobs);
  expect(log).toEqual(['b1', 'c1', 'c ends', 'b2', 'b ends', 'a1', 'a2', 'a ends']);
});

test('a job that fails does not stop the next', async () => {
  const scheduler = new Scheduler();
  async function* steps(fails) {
    yield;
    if (fails) throw new Error('No.');
  }
  const results = await Promise.allSettled(
    [true, false].map((fails) => scheduler.run({ kind: 'frames', steps: steps(fails) })),
  );
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
