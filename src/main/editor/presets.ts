import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow, type WebContents } from 'electron';
import { effectCatalog } from '@/shaders/registry';
import { messageOf } from '@/shared/errors';
import { PRESET_EXTENSION, readPreset } from '@/shared/format/preset-file';
import { fileExtension, fileStem } from '@/shared/paths';
import type { Preset } from '@/shared/project';
import { mapEffectPaths } from '@/shared/project-paths';
import { allowReading, checkReadable } from '../files/access';
import { loadPreset, presetText } from '../files/documents';
import { handleFor } from '../ipc';
import { saveFile } from '../safety/saving';
import { pickToSave } from './dialogs';

/** The browser lists the presets in this folder. */
const presetFolder = () => join(app.getPath('userData'), 'presets');

function forEachPath({ effects }: Preset, visit: (path: string) => void): void {
  mapEffectPaths(effects, effectCatalog, (path) => {
    visit(path);
    return path;
  });
}

async function openPreset(page: WebContents, path: string): Promise<Preset> {
  const preset = await loadPreset(path);
  forEachPath(preset, (named) => allowReading(page, [named]));
  return { ...preset, name: preset.name || fileStem(path) };
}

export function setupPresets(window: BrowserWindow): void {
  handleFor(window.webContents, {
    async 'preset:list'(_, page) {
      const names = await readdir(presetFolder()).catch(() => []);
      const paths = names
        .filter((name) => fileExtension(name) === PRESET_EXTENSION)
        .map((name) => join(presetFolder(), name));
      const results = await Promise.allSettled(paths.map((path) => openPreset(page, path)));
      return {
        presets: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
        problems: results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : [])),
      };
    },
    'preset:read'(path, page) {
      checkReadable(page, path);
      return openPreset(page, path);
    },
    async 'preset:save'({ preset: fields, name }, page) {
      const preset = readPreset(fields, effectCatalog);
      forEachPath(preset, (named) => checkReadable(page, named));
      await mkdir(presetFolder(), { recursive: true });
      const path = await pickToSave(window, {
        title: 'Save preset',
        folder: presetFolder(),
        name,
        extension: PRESET_EXTENSION,
      });
      if (path) await saveFile(path, presetText({ ...preset, name: fileStem(path) }, path));
      return path;
    },
  });
}
