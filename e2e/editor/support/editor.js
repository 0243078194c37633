// The editor as its user meets it: by what is on screen, with mouse and keyboard.
import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { launchApp } from './app.js';

export class Editor {
  errors = [];
  isClosed = false;

  static async start(options) {
    const editor = Object.assign(new Editor(), await launchApp(options));
    editor.app.on('close', () => (editor.isClosed = true));
    editor.page.on('pageerror', (error) => editor.errors.push(error.stack));
    editor.page.on('console', (message) => message.type() === 'error' && editor.errors.push(message.text()));
    await editor.stage.waitFor();
    return editor;
  }

  /** As a power cut would end it. */
  async kill() {
    if (this.isClosed) return;
    const closed = this.app.waitForEvent('close');
    this.app.process().kill('SIGKILL');
    await closed;
  }

  /** Prepares what the user will choose in the next native dialogs: paths, or a button's label. */
  answer = (...answers) => this.app.evaluate((_, more) => globalThis.dialogs.answers.push(...more), answers);
  dialogs = () => this.app.evaluate(() => globalThis.dialogs);
  title = () =>
    this.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .find((each) => each.isVisible())
        .getTitle(),
    );

  get stage() {
    return this.page.getByRole('group', { name: 'Picture', exact: true });
  }

  get layers() {
    return this.page.getByRole('list', { name: 'Layers' }).locator('[data-layer]');
  }

  layer = (name) => this.page.getByRole('listitem', { name, exact: true });
  layerNames = () => this.layers.evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  node = (name) => this.page.getByRole('region', { name, exact: true });
  nodeNames = () => this.page.locator('.nodes > section').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  button = (name, within = this.page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  number = (name, within = this.page) => within.getByRole('spinbutton', { name, exact: true });
  grip = (name) => this.page.locator(`[data-grip=${name}]`);
  select = (name, options) => this.layer(name).locator('.name').click(options);
  tab = (name) => this.button(name, this.page.getByRole('group', { name: 'Panel' })).click();

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A real drop from the desktop. */
  async drop(files, target = this.stage) {
    const [x, y] = await centreOf(target);
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    await this.page.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    );
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x, y, data });
    await session.detach();
  }

  async search(shortcut, text) {
    await this.press(shortcut);
    await this.page.getByRole('dialog').getByRole('combobox').fill(text);
    await this.press('Enter');
  }

  command = (name) => this.search('ControlOrMeta+K', name);

  async addEffect(name) {
    await this.search('Tab', name);
    await expect(this.page.locator('section.selected')).toHaveAttribute('aria-busy', 'false');
    return this.node(name).last();
  }

  async type(field, text) {
    await field.click();
    await field.fill(String(text));
    await field.press('Enter');
  }

  set = (name, value, within) => this.type(this.number(name, within), value);
  goTo = (time) => this.type(this.page.getByRole('textbox', { name: 'Timecode' }), time);

  async chooseFromMenu(name) {
    await this.page.getByRole('menuitem', { name, exact: true }).click();
  }

  /** Each place is a locator or a point of the window. */
  async drag(from, to, { holding = '', steps = 4 } = {}) {
    const { mouse, keyboard } = this.page;
    await mouse.move(...(await centreOf(from)));
    if (holding) await keyboard.down(holding);
    await mouse.down();
    await mouse.move(...(await centreOf(to)), { steps });
    await mouse.up();
    if (holding) await keyboard.up(holding);
  }

  async dragBy(from, [byX, byY], options) {
    const [x, y] = await centreOf(from);
    await this.drag([x, y], [x + byX, y + byY], options);
  }

  settled = () => expect(this.stage).toHaveAttribute('aria-busy', 'false');

  /** The share of one core that all of the app's processes use over some seconds. */
  async cpuShare(seconds) {
    const cpuSeconds = () =>
      this.app.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0));
    const before = await cpuSeconds();
    await this.page.waitForTimeout(1000 * seconds);
    return ((await cpuSeconds()) - before) / seconds;
  }

  /** Waits out background work, such as filmstrips. */
  async untilIdle() {
    while ((await this.cpuShare(2)) >= 0.05);
  }

  /** Where a point of the canvas, given as fractions of its sides, lies in the window. */
  async onCanvas(across, down) {
    const { x, y, width, height } = await this.stage.locator('.frame').boundingBox();
    return [x + across * width, y + down * height];
  }

  /** The colour on the screen itself. */
  async colorAt(across, down) {
    const [x, y] = (await this.onCanvas(across, down)).map(Math.floor);
    const png = decode(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    return [...png.data.slice(0, 3)];
  }

  /** Waits for the viewer to show a colour. */
  async shows([across, down], color, tolerance = 3) {
    await expect(async () => expectColor(await this.colorAt(across, down), color, tolerance)).toPass({
      timeout: 15_000,
      intervals: [50, 100, 250],
    });
  }

  /** Gives the project as it is in the file. */
  async saveAs(path) {
    await this.answer(path);
    await this.press('ControlOrMeta+Shift+S');
    await expect.poll(async () => (await this.dialogs()).answers).toEqual([]);
    // A project with no changes says "Saved" from the start.
    await expect.poll(() => existsSync(path)).toBe(true);
    await expect(this.page.getByRole('banner')).toContainText('Saved');
    return JSON.parse(readFileSync(path, 'utf8'));
  }

  /** `prepare` may change the options in the dialog. */
  async export(target, path, prepare) {
    await this.press('ControlOrMeta+E');
    const dialog = this.page.getByRole('dialog', { name: 'Export', exact: true });
    await dialog.getByRole('radio', { name: target }).first().check();
    await prepare?.(dialog);
    await this.answer(path);
    await this.button('Export…', dialog).click();
    await this.exported();
  }

  async exported() {
    const notice = this.page.locator('.notice').filter({ hasText: /^\s*Exported/ });
    await expect(notice.or(this.page.getByRole('alert'))).toContainText('Exported', { timeout: 120_000 });
    await this.button('Show in folder', notice).click();
  }
}

export async function centreOf(place) {
  if (Array.isArray(place)) return place;
  const { x, y, width, height } = await place.boundingBox();
  return [x + width / 2, y + height / 2];
}

export function expectColor(actual, wanted, tolerance = 3) {
  const error = Math.max(...wanted.map((value, channel) => Math.abs(value - actual[channel])));
  expect(error, `${actual} should be ${wanted}`).toBeLessThanOrEqual(tolerance);
}
