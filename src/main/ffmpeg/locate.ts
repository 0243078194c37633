import { statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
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

function searchedFolders(): string[] {
  const chosen = process.env.KEYSTACK_FFMPEG;
  if (chosen) return [chosen, dirname(chosen)];
  // A relative entry would run whatever lies beside the user's media.
  const onPath = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [join(process.resourcesPath, 'ffmpeg'), ...onPath, ...HOMEBREW_FOLDERS];
}

/** Looks where KEYSTACK_FFMPEG says, or else in the package and then on PATH. */
export function locate(tool: Tool): string {
  const name = process.platform === 'win32' ? `${tool}.exe` : tool;
  const isProgram = (path: string) => attempt(() => statSync(path))[1]?.isFile();
  const found = searchedFolders()
    .map((folder) => join(folder, name))
    .find(isProgram);
  if (!found) throw new MissingFfmpegError();
  return found;
}
