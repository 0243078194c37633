import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { pageUrl, type Page } from './pages';

/** Opens one of our pages, sandboxed and with only the preload bridge to reach main. */
export function openWindow(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: join(app.getAppPath(), 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker downloads dictionaries.
      spellcheck: false,
    },
  });
  if (process.env.KEYSTACK_DEBUG) window.webContents.on('console-message', ({ message }) => console.error(message));
  // A window that closes while it loads rejects this, and there is nothing to do about that.
  window.loadURL(pageUrl(page)).catch(() => undefined);
  return window;
}

/** For work with no display. */
export const openHiddenWindow = (page: Page): BrowserWindow =>
  openWindow(page, {
    show: false,
    width: 16,
    height: 16,
    webPreferences: {
      offscreen: true,
      backgroundThrottling: false,
      // While codecs fill the page's worker threads, the garbage collector would spin waiting for its helpers.
      additionalArguments: ['--js-flags=--single-threaded-gc'],
    },
  });
