// The files that an export from the editor writes, and what becomes of those that are there.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserWindow } from 'electron';
import { range } from 'es-toolkit';
import type { ExportOrder } from '@/shared/export';
import { extentOf } from '@/shared/export-extent';
import { describeFiles, fileStem } from '@/shared/paths';
import { variantsOrdered } from '@/shared/variants';
import { foreseenOutputs, framesOnDisk, outputPath, type ExportRequest } from '../export/request';
import { askUser, confirmReplacing } from './dialogs';

export interface ExportPlan {
  readonly requests: readonly ExportRequest[];
  /** Frames of an older export that the user chose to delete. */
  readonly outdated: readonly string[];
}

export class ExportDestination {
  /** The files that the user has agreed to replace, which Export Again does not ask about. */
  private agreed: Set<string>;
  private kept = new Set<string>();

  /** `path` is the file that the user named. Variants and frames add to its name. */
  constructor(readonly path: string) {
    this.agreed = new Set([path]);
  }

  /** Undefined when the user cancels. */
  async plan(window: BrowserWindow, order: ExportOrder): Promise<ExportPlan | undefined> {
    const { firstFrame, frameCount } = extentOf(order.project, order.settings);
    const requests = this.requestsFor(order, frameCount);
    const framePaths = (request: ExportRequest) =>
      range(firstFrame, firstFrame + frameCount).map((frame) => outputPath(request, { frame }));
    const written = new Set(requests.flatMap(order.settings.frames === 'sequence' ? framePaths : foreseenOutputs));
    const replaced = [...written.difference(this.agreed)].filter(existsSync);
    const onDisk = new Set((await Promise.all(requests.map(framesOnDisk))).flat());
    const unwritten = onDisk.difference(written);
    const others = unwritten.isSubsetOf(this.kept) ? [] : [...unwritten];

    const outdated = await askAbout(window, replaced, others);
    if (!outdated) return undefined;
    this.agreed = this.agreed.union(written);
    this.kept = unwritten.difference(new Set(outdated));
    return { requests, outdated };
  }

  private requestsFor(order: ExportOrder, frameCount: number): ExportRequest[] {
    const { settings, variants } = order;
    const isNumbered = settings.frames === 'sequence' && frameCount > 1;
    const pattern = `${variants === 'each' ? '-{variant}' : ''}${isNumbered ? '-{frame}' : ''}.${settings.format}`;
    const output = [join(dirname(this.path), fileStem(this.path)), pattern] as const;
    return variantsOrdered(order).map(({ project, name }) => ({
      subject: { project },
      settings,
      output,
      variant: name,
    }));
  }
}

/** Gives the frames to delete, or undefined to stop. `others` would otherwise play as a part of the new sequence. */
async function askAbout(window: BrowserWindow, replaced: string[], others: string[]): Promise<string[] | undefined> {
  if (others.length === 0) {
    return replaced.length === 0 || (await confirmReplacing(window, describeFiles(replaced))) ? [] : undefined;
  }
  const question = `The sequence has frames that this export does not write: ${describeFiles(others)}.`;
  const replacing = replaced.length > 0 ? ` Either way, ${describeFiles(replaced)} will be replaced.` : '';
  const detail = `If you keep them, they play together with the new frames.${replacing}`;
  return [[], others][await askUser(window, question, detail, ['Keep Them', 'Delete Them', 'Cancel'])];
}
