// Finds the cause in Chromium's log when the app ends without giving one.
import { dirname, join } from 'node:path';
import { EXIT } from './contract.ts';
import { shellWord } from './programs.ts';
import type { Ending } from './run-app.ts';

const NO_SANDBOX = /SUID sandbox helper binary|No usable sandbox/;
const NO_DISPLAY = /Missing X server|Failed to connect to Wayland/;
const LAST_WORDS = /(?<=:FATAL:[^\]]*\] |error while loading shared libraries: ).+/;

export function hasCrashed({ status, hasSpoken }: Ending): boolean {
  const isExplained = hasSpoken && (status === EXIT.failure || status === EXIT.usage);
  return status !== EXIT.success && !isExplained;
}

function explainSandbox(electron: string): string {
  const helper = join(dirname(electron), 'chrome-sandbox');
  const cause = "this system restricts user namespaces, so Chromium's sandbox needs its helper program";
  // Chromium splits the helper's path into words.
  if (/\s/.test(helper)) {
    return `${cause}, which cannot start from a path with a space: ${helper}\nMove Keystack to a path with none.`;
  }
  const word = shellWord(helper);
  return `${cause} to belong to root. Run:\n\n  sudo chown root:root ${word} && sudo chmod 4755 ${word}\n`;
}

export function explainCrash({ status, signal, log }: Ending, electron: string): string {
  if (NO_SANDBOX.test(log)) return explainSandbox(electron);
  if (NO_DISPLAY.test(log)) return 'the editor needs a display. The commands in `keystack --help` need none.';
  const how = signal ? `stopped by ${signal}` : `ended with status ${status}`;
  const lastWords = LAST_WORDS.exec(log)?.[0];
  return `${how}${lastWords ? ` (${lastWords})` : ''}. Set KEYSTACK_DEBUG=1 to see Electron's log.`;
}
