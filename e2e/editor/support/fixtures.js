import { expect, test as base } from '../../support/command.js';
import { Editor } from './editor.js';

export { expect };

/** `launch(options)` starts the editor with a profile of the test's own. A page error fails the test. */
export const test = base.extend({
  async launch({ at }, use, testInfo) {
    const editors = [];
    await use(async (options) => {
      editors.push(await Editor.start({ profile: at('profile'), size: [1280, 720], ...options }));
      return editors.at(-1);
    });
    if (testInfo.status !== testInfo.expectedStatus) {
      await editors
        .at(-1)
        ?.page.screenshot({ path: at('failure.png'), timeout: 5000 })
        .catch(() => undefined);
    }
    for (const editor of editors) await editor.kill();
    expect(editors.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
