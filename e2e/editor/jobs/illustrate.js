import { join } from 'node:path';

/** With GUIDE_PICTURES set to a folder, as scripts/screenshots.ts does, a job leaves its pictures there. */
export async function illustrate(editor, name) {
  const folder = process.env.GUIDE_PICTURES;
  if (!folder) return;
  await editor.page.mouse.move(400, 20);
  await editor.settled();
  await editor.untilIdle();
  await editor.page.screenshot({ path: join(folder, `${name}.png`) });
}
