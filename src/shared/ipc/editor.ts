import * as z from 'zod';
import { EXPORT_FORMATS, type ExportFormat, type ExportProgress } from '../export';
import { rateSchema } from '../format/param-schema';
import { LIMITS } from '../limits';
import type { Preset, Project } from '../project';
import { request } from './contract';
import { pathSchema } from './files';

/** Main reads these with the schemas of the files themselves. */
const project = z.unknown();
const preset = z.unknown();

const label = z.string().max(500);
const extension = z.string().regex(/^[a-z\d]{1,12}$/);
const seconds = z.number().min(0).max(LIMITS.seconds);

const menuItem = z.object({
  id: label,
  label,
  shortcut: label.optional(),
  isEnabled: z.boolean(),
  isChecked: z.boolean().optional(),
});
const menu = z.object({ label, sections: z.array(z.array(menuItem)) });
export type MenuDescription = z.infer<typeof menu>;

/** Main fills this item's submenu, since it keeps the list. */
export const OPEN_RECENT = 'file.openRecent';

const exportSettings = z.object({
  format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
  frames: z.enum(['sequence', 'sheet']).optional(),
  range: z.tuple([seconds, seconds]).readonly().optional(),
  fps: rateSchema.optional(),
  scale: z.number().positive().max(64).optional(),
  quality: z.int().min(1).max(100).optional(),
  depth: z.literal([8, 16]).optional(),
  indexed: z.boolean().optional(),
  matte: z.boolean().optional(),
});

const exportOrder = z.object({ project, settings: exportSettings, variants: label.optional() });

export interface OpenedDocument {
  readonly project: Project;
  /** Undefined until it is first saved. */
  readonly path: string | undefined;
  /** True for work that is not on disk as it stands. */
  readonly isEdited: boolean;
}

export interface Collected {
  /** Of the project's copy. */
  readonly path: string;
  /** Missing files that are not seen, heard or wired. */
  readonly leftOut: readonly string[];
}

/** A request that shows a dialog gives undefined, or an empty list, when the user cancels. */
export const editorRequests = {
  /** The page is listening, so main may send it what the app was started with. */
  'editor:ready': request(z.void()).giving(),
  /** False when software graphics were tried already. */
  'editor:use-software-graphics': request(z.void()).giving<boolean>(),
  /** Does what the system's shortcut would, in whatever has the focus. */
  'editor:native-edit': request(z.enum(['cut', 'copy', 'paste', 'undo', 'redo', 'selectAll'])).giving(),
  'menu:set': request(z.array(menu).max(20)).giving(),

  'document:changed': request(z.object({ project, isEdited: z.boolean() })).giving(),
  /** False when the user chose to keep the open project. */
  'document:new': request(z.void()).giving<boolean>(),
  /** A recent or dropped project, or with no path one that the user picks. */
  'document:open': request(pathSchema.optional()).giving(),
  'document:save': request(z.object({ project, asksWhere: z.boolean() })).giving<string | undefined>(),
  'document:recent': request(z.void()).giving<string[]>(),
  /** Asks where a missing file is now. Gives new paths by old ones, for it and for its missing neighbours. */
  'document:relink': request(pathSchema).giving<[string, string][]>(),
  /** Asks for a new folder, and copies the project into it. */
  'document:collect': request(z.object({ project })).giving<Collected | undefined>(),

  /** With no extensions, any file. */
  'files:pick': request(
    z.object({ title: label, kind: z.enum(['file', 'files', 'folder']), extensions: z.array(extension).optional() }),
  ).giving<string[]>(),
  /** Asks for the folder that holds FFmpeg, and remembers it. */
  'files:locate-ffmpeg': request(z.void()).giving<string | undefined>(),
  /** Gives a picture that has no file, such as a pasted one, a lasting path. */
  'files:keep-picture': request(z.object({ name: label, extension, bytes: z.instanceof(Uint8Array) })).giving<string>(),
  'files:save-text': request(z.object({ title: label, name: label, extension, text: z.string() })).giving<
    string | undefined
  >(),

  'preset:list': request(z.void()).giving<{ presets: Preset[]; problems: string[] }>(),
  'preset:read': request(pathSchema).giving<Preset>(),
  'preset:save': request(z.object({ preset, name: label })).giving<string | undefined>(),

  /** Asks where, exports, and gives the files written. */
  'export:run': request(exportOrder).giving<string[]>(),
  /** Exports to where the open project's last export was sent. */
  'export:again': request(exportOrder).giving<string[]>(),
  'export:cancel': request(z.void()).giving(),
  'export:reveal': request(z.void()).giving(),
};

export interface EditorEvents {
  /** The id of a command that was chosen in the native menu. */
  'menu:command': string;
  'document:opened': OpenedDocument;
  /** Media that the app was asked to open. */
  'files:import': string[];
  'export:progress': ExportProgress;
  'editor:notice': { readonly text: string; readonly isError: boolean };
}
