// Serves the built pages from an origin of their own, so that they have none of file://'s reach.
import { join } from 'node:path';
import { app, protocol } from 'electron';

export type Page = 'editor' | 'job' | 'lane';

const SCHEME = 'keystack';
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_ORIGIN = devServer ?? `${SCHEME}://app`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const pageUrl = (page: Page): string => `${PAGE_ORIGIN}/${page}.html`;

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function servePages(): void {
  // Its successor, `protocol.handle`, loads all of Node's fetch, which adds a tenth to the start of every command.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    // The URL parser has resolved every `..`, and the path is not unescaped, so it stays inside the folder.
    const path = join(app.getAppPath(), 'out/renderer', new URL(url).pathname);
    answer({ path, headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY } });
  });
}
