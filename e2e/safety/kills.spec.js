import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../editor/support/fixtures.js';
import { writeProject } from '../support/command.js';
import { createRandom } from '../support/random.js';
import { isSoak } from './processes.js';

const KILLS = isSoak ? 50 : 3;
const LONGEST_LIFE_MS = 4000;
/** No edit older than this may be lost. */
const PROMISED_MS = 2000;

/** Each nudge moves the layer one pixel, so its position counts the edits that survived. */
async function editUntilKilled(editor, { start, saveChance, random, lifeMs }) {
  const edits = [{ position: start, at: -Infinity }];
  let killedAt;
  const killed = sleep(lifeMs).then(() => {
    killedAt = performance.now();
    return editor.kill();
  });
  try {
    while (!killedAt) {
      await editor.press('ArrowRight');
      edits.push({ position: start + edits.length, at: performance.now() });
      if (random() < saveChance) await editor.press('ControlOrMeta+S');
    }
  } catch (error) {
    if (!killedAt) throw error;
  }
  await killed;
  return { least: edits.findLast(({ at }) => at < killedAt - PROMISED_MS).position, most: start + edits.length };
}

test(`${KILLS} kills during edits and saves break no file and lose no edit older than two seconds`, async ({
  launch,
  at,
}) => {
  test.setTimeout(KILLS * 60_000);
  const random = createRandom('kills');
  const layers = [{ name: 'Card', source: { type: 'solid', width: 30_000 } }];
  const path = writeProject(at('work.keystack'), { width: 160, height: 90, layers });
  let promised = { least: 0, most: 0 };

  for (let round = 0; ; round++) {
    const hasUnsavedWork = existsSync(at('profile/recovery.json'));
    const editor = await launch(hasUnsavedWork ? { answers: ['Restore'] } : { paths: [path] });
    await editor.select('Card');
    await editor.tab('Layer');
    await editor.settled();
    await editor.page.mouse.click(...(await editor.onCanvas(0.4, 0.4)));
    const start = parseFloat(await editor.number('Position X').inputValue());
    expect(start).toBeGreaterThanOrEqual(promised.least);
    expect(start).toBeLessThanOrEqual(promised.most);
    if (round === KILLS) return expect(start, 'the edits took effect').toBeGreaterThan(KILLS);

    // Every other life has no save, so that the recovery file alone must hold the work.
    const [saveChance, lifeMs] = [round % 2 ? 0.5 : 0, LONGEST_LIFE_MS * Math.sqrt(random())];
    promised = await editUntilKilled(editor, { start, saveChance, random, lifeMs });
    for (const file of [path, `${path}.bak`].filter(existsSync)) {
      expect(JSON.parse(readFileSync(file, 'utf8')).layers).toHaveLength(1);
    }
  }
});
