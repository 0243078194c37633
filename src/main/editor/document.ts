import { existsSync } from 'node:fs';
import { app, type BrowserWindow } from 'electron';
import { effectCatalog } from '@/shaders/registry';
import { createBlankProject } from '@/shared/create';
import { BACKUP_ENDING, isBackupFile, PROJECT_EXTENSION } from '@/shared/format/project-file';
import type { OpenedDocument } from '@/shared/ipc/editor';
import { fileName, fileStem } from '@/shared/paths';
import type { Project } from '@/shared/project';
import { pathsOf } from '@/shared/project-paths';
import { allowReading, checkReadable } from '../files/access';
import { loadProject } from '../files/documents';
import { withoutLinks } from '../files/links';
import { trustHostOf, holdBackHostOf } from '../files/network';
import { handleFor, tell } from '../ipc';
import { RecoveryFile } from '../safety/recovery';
import { fingerprintOf, saveProject, type Fingerprint } from '../safety/saving';
import { askUser, pickToOpen, pickToSave, startingFolder } from './dialogs';
import { projectFromPage } from './from-page';
import { withPicturesBeside } from './kept-pictures';
import { forgetProject, recentProjects, rememberProject } from './recent';
import { reportFailure } from './report';

interface DocumentState extends OpenedDocument {
  /** Of the file as it was last read or written here. */
  readonly fingerprint: Fingerprint | undefined;
}

const blankDocument = (): DocumentState => ({
  project: createBlankProject(),
  path: undefined,
  fingerprint: undefined,
  isEdited: false,
});

const nameOf = (path: string | undefined) => (path ? fileStem(path) : 'Untitled');

/** The project that a window has open. The page sends it after every edit, so it outlives the page. */
export class EditorDocument {
  private state = blankDocument();
  private readonly recovery: RecoveryFile;
  /** The recovery file belongs to the last run until the user has decided about it. */
  private ownsRecovery = false;
  private readonly openListeners: (() => void)[] = [];
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly window: BrowserWindow) {
    const report = reportFailure(window.webContents);
    this.recovery = new RecoveryFile(app.getPath('userData'), report);
    this.answerPage();
    this.update({});
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('close', (event) => {
      if (event.defaultPrevented || !this.state.isEdited) return;
      event.preventDefault();
      this.closeIfAllowed().catch(report);
    });
  }

  get project(): Project {
    return this.state.project;
  }

  get path(): string | undefined {
    return this.state.path;
  }

  get name(): string {
    return nameOf(this.path);
  }

  onOpened(listener: () => void): void {
    this.openListeners.push(listener);
  }

  /** With no path, the user picks one. */
  async open(knownPath?: string): Promise<void> {
    const filters = [{ name: 'Keystack project', extensions: [PROJECT_EXTENSION, BACKUP_ENDING.slice(1)] }];
    const [path] = knownPath ? [knownPath] : await pickToOpen(this.window, { title: 'Open', filters });
    if (!path) return;
    if (!existsSync(path) && forgetProject(path)) {
      return this.notify(`${path} was moved or deleted, so it has left the recent projects.`, true);
    }
    if (!(await this.mayLeave())) return;
    const project = await loadProject(path);
    // A backup opens as unsaved changes to its project, so that saving swaps the two and loses neither.
    const isEdited = isBackupFile(path);
    const home = isEdited ? path.slice(0, -BACKUP_ENDING.length) : path;
    this.show({ project, path: home, fingerprint: await fingerprintOf(home), isEdited });
    if (isEdited) this.notify(`This is the backup of ${fileName(home)}. Save to go back to it.`);
    else rememberProject(path);
  }

  /** Opens what the app was started with, unless that would put restored work at risk. */
  async openAtStart(path: string): Promise<void> {
    if (!this.state.isEdited) return this.open(path);
    if (this.path && withoutLinks(this.path) === withoutLinks(path)) return;
    rememberProject(path);
    this.notify(`${fileName(path)} was not opened, as the restored work is unsaved. It is in Open Recent.`, true);
  }

  /** Gives a page that has just loaded the work in hand, or at the start the work that the last run left. */
  async resume(): Promise<void> {
    try {
      if (!this.ownsRecovery) await this.offerRecovery();
    } finally {
      this.ownsRecovery = true;
      this.show(this.state);
    }
  }

  private notify(text: string, isError = false): void {
    tell(this.window.webContents, 'editor:notice', { text, isError });
  }

  private async offerRecovery(): Promise<void> {
    const work = await this.recovery.read();
    if (!work) return;
    const question = `Restore the unsaved changes to “${nameOf(work.path)}”?`;
    const answer = await askUser(this.window, question, 'Keystack did not close properly.', ['Restore', 'Discard'], 0);
    if (answer !== 0) return;
    if (work.path) trustHostOf(work.path);
    pathsOf(work.project, effectCatalog).forEach(holdBackHostOf);
    this.state = { ...work, isEdited: true };
  }

  private show(state: DocumentState): void {
    const { project, path, isEdited } = state;
    allowReading(this.window.webContents, pathsOf(project, effectCatalog));
    this.update(state);
    for (const listener of this.openListeners) listener();
    tell(this.window.webContents, 'document:opened', { project, path, isEdited });
  }

  private update(changes: Partial<DocumentState>): void {
    this.state = { ...this.state, ...changes };
    const { isEdited } = this.state;
    if (this.ownsRecovery && isEdited) this.recovery.keep(this.state);
    else if (this.ownsRecovery) this.recovery.clear();
    this.window.setTitle(`${isEdited ? '• ' : ''}${this.name} – Keystack`);
    this.window.setDocumentEdited(isEdited);
    this.window.setRepresentedFilename(this.path ?? '');
  }

  private async pathToSave(asksWhere: boolean): Promise<string | undefined> {
    const where = { title: 'Save', folder: startingFolder(this.path), name: this.name, extension: PROJECT_EXTENSION };
    if (asksWhere || !this.path) return pickToSave(this.window, where);
    const onDisk = await fingerprintOf(this.path);
    if (onDisk === undefined || onDisk === this.state.fingerprint) return this.path;
    const question = `“${fileName(this.path)}” was changed by another program.`;
    const detail = 'Saving over it replaces those changes with yours.';
    const answer = await askUser(this.window, question, detail, ['Save As…', 'Replace', 'Cancel']);
    return answer === 0 ? pickToSave(this.window, where) : answer === 1 ? this.path : undefined;
  }

  /** One at a time, or a second save would take the first one's file for another program's. */
  private save(asksWhere: boolean, project = this.project): Promise<string | undefined> {
    const saved = this.saving.then(async () => {
      const path = await this.pathToSave(asksWhere);
      if (!path) return undefined;
      const fingerprint = await saveProject(await withPicturesBeside(project, path), path);
      this.update({ path, fingerprint, isEdited: project !== this.project });
      rememberProject(path);
      return path;
    });
    this.saving = saved.catch(() => undefined);
    return saved;
  }

  /** False when the user wants to stay with unsaved work. */
  private async mayLeave(): Promise<boolean> {
    if (!this.state.isEdited) return true;
    const [question, detail] = [`Save the changes to “${this.name}”?`, 'They will be lost otherwise.'];
    const answer = await askUser(this.window, question, detail, ['Save', 'Don’t Save', 'Cancel']);
    return answer === 0 ? (await this.save(false)) !== undefined : answer === 1;
  }

  private async closeIfAllowed(): Promise<void> {
    if (!(await this.mayLeave())) return;
    this.update({ isEdited: false });
    this.window.close();
  }

  private answerPage(): void {
    handleFor(this.window.webContents, {
      'document:changed': ({ project, isEdited }, page) =>
        this.update({ project: projectFromPage(page, project), isEdited }),
      'document:new': async () => {
        const may = await this.mayLeave();
        if (may) this.show(blankDocument());
        return may;
      },
      'document:open': (path, page) => {
        if (path && !recentProjects().includes(path)) checkReadable(page, path);
        return this.open(path);
      },
      'document:save': ({ project, asksWhere }, page) => {
        this.update({ project: projectFromPage(page, project) });
        return this.save(asksWhere);
      },
      'document:recent': recentProjects,
    });
  }
}
