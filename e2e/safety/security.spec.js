import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '../editor/support/fixtures.js';
import { RED, writePicture } from '../editor/support/media.js';
import { fileLayer, writeProject } from '../support/command.js';

/** `server` stands for the outside world, and counts every connection to it. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const seen = { url: `http://127.0.0.1:${server.address().port}/`, connections: 0 };
    server.on('connection', () => seen.connections++);
    await use(seen);
    server.close();
  },
});

const request = ({ page }, name, input) => page.evaluate((args) => window.keystack.request(...args), [name, input]);
const refusal = (cause) => ({ error: expect.stringMatching(cause), isUsageError: false, isInterruption: false });

test('the page reads only what it was given, and writes nowhere by itself', async ({ launch, at }) => {
  const [given, other] = ['given.png', 'other.png'].map((name) => writePicture(at(name), () => RED));
  const editor = await launch({ paths: [given] });
  await editor.shows([0.5, 0.5], RED);
  expect(await request(editor, 'file:open', given)).toHaveProperty('value.isFolder', false);
  expect(await editor.page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);

  for (const [name, input] of [
    ['file:stat', other],
    ['file:open', other],
    ['file:read', { path: other, start: 0, length: 8 }],
    ['file:read', { path: `${given}/../other.png`, start: 0, length: 8 }],
    ['sequence:list', at('.')],
    ['ffmpeg:probe', { path: other, isSalvaged: false }],
    ['document:open', other],
    ['document:changed', { project: { layers: [fileLayer(other)] }, isEdited: true }],
  ]) {
    expect.soft(await request(editor, name, input), name).toEqual(refusal(/not given this file/));
  }
  expect(await request(editor, 'output:open', { task: 0 })).toEqual(refusal(/cannot ask/));
  const batch = [
    { name: 'file:open', input: other },
    { name: 'output:save', input: {} },
  ];
  expect(await request(editor, 'batch', batch)).toEqual({ value: [refusal(/not given/), refusal(/cannot ask/)] });
  expect(await request(editor, 'constructor')).toEqual(refusal(/cannot ask/));
  expect(await request(editor, 'file:read', given)).toEqual(refusal(/malformed/));
  // A file that a script makes has no path to hand over.
  expect(await editor.page.evaluate((path) => window.keystack.adopt([new File([], path)]), other)).toEqual(['']);

  // Each of these writes only after a dialog, and here the user cancels it.
  await request(editor, 'files:save-text', { title: '', name: at('planted'), extension: 'txt', text: 'x' });
  await request(editor, 'document:save', { project: {}, asksWhere: false });
  expect((await editor.dialogs()).asked).toHaveLength(2);
  expect(readdirSync(at('.'))).toEqual(['given.png', 'other.png', 'profile']);
});

test('the page has no network, navigation, new windows or permissions', async ({ launch, at, server }) => {
  const editor = await launch();
  const home = editor.page.url();
  const file = pathToFileURL(writePicture(at('other.png'), () => RED)).href;
  const outcomes = await editor.page.evaluate(
    async (urls) => {
      const image = (src) => Object.assign(new Image(), { src }).decode();
      const attempts = await Promise.allSettled([...urls.map((url) => fetch(url)), ...urls.map(image)]);
      const permissions = ['camera', 'geolocation', 'notifications'].map((name) =>
        navigator.permissions.query({ name }),
      );
      const states = (await Promise.all(permissions)).map(({ state }) => state);
      return [...attempts.map(({ status }) => status), ...states, window.open(urls[0])];
    },
    [server.url, file],
  );
  expect(outcomes).toEqual([...Array(4).fill('rejected'), ...Array(3).fill('denied'), null]);

  const afterNavigating = await editor.app.evaluate(async ({ webContents }, url) => {
    const [page] = webContents.getAllWebContents();
    const isPrevented = new Promise((resolve) =>
      page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
    await page.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return [await isPrevented, ...webContents.getAllWebContents().map((each) => each.getURL())];
  }, server.url);
  expect(afterNavigating).toEqual([true, home]);
  expect(server.connections).toBe(0);
  // The refusals are logged as errors.
  editor.errors.length = 0;
});

test('the page runs no script but its own files', async ({ launch }) => {
  const editor = await launch();
  const hasRun = await editor.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }));
    return 'hasRun' in window;
  });
  expect(hasRun).toBe(false);
  // The refusal is logged as an error.
  await expect.poll(() => editor.errors.splice(0).join()).toMatch(/Content Security Policy/);
});

test('main answers no page from another origin, even through the real bridge', async ({ launch }) => {
  const editor = await launch();
  const reply = await editor.app.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,');
    return stranger.webContents.executeJavaScript(`window.keystack.request('file:open', 'any')`);
  });
  expect(reply).toEqual(refusal(/Unknown sender/));
});

test('opening a stranger’s project makes no request, runs nothing and writes nothing', async ({
  launch,
  at,
  server,
}) => {
  mkdirSync(at('gift'));
  const markup = `<img src="${server.url}" onerror="window.ran = true">`;
  const gifts = {
    'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" onload="top.ran = true">
      <style>@import url(${server.url});</style><image href="${server.url}" width="9" height="9"/>
      <script>top.ran = true; fetch('${server.url}')</script><rect width="64" height="64" fill="rgb(${RED})"/></svg>`,
    'stream.mp4': `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${server.url}a.ts\n#EXT-X-ENDLIST\n`,
    '$(touch ran); `touch ran`.avi': 'Not a video.',
  };
  for (const [name, content] of Object.entries(gifts)) writeFileSync(at(`gift/${name}`), content);
  const layers = [
    { name: markup, source: { type: 'text', text: markup, font: `x"; src: url(${server.url})` } },
    ...[server.url, ...Object.keys(gifts).toReversed()].map((path) => fileLayer(path)),
  ];
  const project = writeProject(at('gift/open me.keystack'), { width: 64, height: 64, layers });
  const before = readdirSync(at('gift'));

  const editor = await launch({ paths: [project] });
  await editor.shows([0.5, 0.5], RED);
  await expect(editor.layer(markup)).toBeVisible();
  expect(await editor.page.evaluate(() => window.ran)).toBeUndefined();
  expect([server.connections, readdirSync(at('gift')), existsSync('ran')]).toEqual([0, before, false]);
});
