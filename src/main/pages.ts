// Serves the built pages from an origin of their own, so that they have none of file://'s reach.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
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

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export const pageUrl = (page: Page): string => `${PAGE_ORIGIN}/${page}.html`;

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // The URL parser has resolved every `..`, and the path is not unescaped, so it stays inside the folder.
    const path = join(app.getAppPath(), 'out/renderer', new URL(url).pathname);
    const headers = {
      'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    };
    return readFile(path).then(
      (bytes) => new Response(bytes, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
}
