import { readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { app } from 'electron';
import { attempt } from 'es-toolkit';

export type Tool = 'ffmpeg' | 'ffprobe';

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install ffmpeg',
  linux: 'sudo apt install ffmpeg',
};

/** An app opened from the Dock has none of the shell's PATH. */
const HOMEBREW_FOLDERS = process.platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [];

class MissingFfmpegError extends Error {
  constructor() {
    const command = INSTALL_COMMANDS[process.platform] ?? INSTALL_COMMANDS.linux;
    super(`FFmpeg is needed for this format, and was not found. Install it with "${command}".`);
  }
}

/** Holds the folder that the user picked. It lies outside any temporary profile, so the command line sees it too. */
export const settingPath = (): string => join(app.getPath('appData'), app.name, 'ffmpeg-folder.txt');

function searchedFolders(): string[] {
  const forced = process.env.KEYSTACK_FFMPEG;
  if (forced) return [forced, dirname(forced)];
  const picked = attempt(() => readFileSync(settingPath(), 'utf8').trim())[1] ?? '';
  // A relative entry would run whatever lies beside the user's media.
  const onPath = (process.env.PATH ?? '').split(delimiter);
  return [picked, join(process.resourcesPath, 'ffmpeg'), ...onPath, ...HOMEBREW_FOLDERS].filter((folder) =>
    isAbsolute(folder),
  );
}

export function findIn(folders: readonly string[], tool: Tool): string | undefined {
  const name = process.platform === 'win32' ? `${tool}.exe` : tool;
  const isProgram = (path: string) => attempt(() => statSync(path))[1]?.isFile();
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** Looks where KEYSTACK_FFMPEG says, or else in the picked folder, the package and then on PATH. */
export function locate(tool: Tool): string {
  const found = findIn(searchedFolders(), tool);
  if (!found) throw new MissingFfmpegError();
  return found;
}
