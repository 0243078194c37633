import { app, session } from 'electron';
import { PAGE_ORIGIN } from './pages';

/** Listing installed fonts is the only permission that the editor needs. */
const isAllowed = (permission: string) => permission === 'local-fonts';

/** Refuses navigation, new windows, permissions and the network, for every page. */
export function lockDownPages(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  defaultSession.on('will-download', (event) => event.preventDefault());
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) => {
    const isDevServer = new URL(url).host === new URL(PAGE_ORIGIN).host && PAGE_ORIGIN.startsWith('http:');
    answer({ cancel: !isDevServer });
  });
}
