import { expect, test } from './support/fixtures.js';
import { RED, writePicture } from './support/media.js';

/** Runs in main. Electron's own way of showing a Mac's menu exists only on one. */
function actAsMac({ Menu }) {
  let shown = Menu.getApplicationMenu();
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  Menu.setApplicationMenu = (menu) => (shown = menu);
  Menu.getApplicationMenu = () => shown;
}

const commandsOf = (editor) =>
  editor.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap(({ submenu }) => submenu?.items ?? [])
      .filter(({ id }) => id)
      .map(({ id, label, accelerator }) => ({ id, label, accelerator })),
  );

/** As macOS does with a shortcut that the page left alone, or as a click does. */
const choose = (editor, id, triggeredByAccelerator) =>
  editor.app.evaluate(
    ({ Menu }, [wanted, event]) => Menu.getApplicationMenu().getMenuItemById(wanted).click(event),
    [id, { triggeredByAccelerator }],
  );

test("macOS's menu takes no key that can be typed, and only text commands from a field", async ({ launch, at }) => {
  const editor = await launch();
  await editor.app.evaluate(actAsMac);
  await editor.drop([writePicture(at('red.png'), () => RED)]);
  await expect.poll(async () => (await commandsOf(editor)).map(({ label }) => label)).toContain('Pause (K)');
  const accelerators = (await commandsOf(editor)).flatMap(({ accelerator }) => accelerator ?? []);
  expect(accelerators).toContain('CmdOrCtrl+V');
  expect(accelerators.filter((each) => !each.startsWith('CmdOrCtrl+'))).toEqual([]);

  const field = editor.page.getByRole('textbox', { name: 'Timecode' });
  await field.fill('12');
  await choose(editor, 'edit.duplicate', true);
  await choose(editor, 'edit.selectAll', true);
  await expect.poll(() => field.evaluate((input) => [input.selectionStart, input.selectionEnd])).toEqual([0, 2]);
  await expect(editor.layers).toHaveCount(1);
  await choose(editor, 'edit.duplicate', false);
  await expect(editor.layers).toHaveCount(2);
});
