import { watchEffect } from 'vue';
import { useAnalyses } from '../document/analyses';
import { useDocument } from '../document/document';
import { useImporting } from '../document/importing';
import { usePreview } from '../viewer/preview';
import { useThumbnails } from '../viewer/thumbnails';
import { useDerived } from './derived';
import { useExporting } from './exporting';
import { usePanels } from './panels';

/** Lets background work run only while the artist waits for nothing and does nothing. */
export function workWhileIdle(): void {
  const { scheduler } = useDerived();
  const [analyses, doc, exporting, importing] = [useAnalyses(), useDocument(), useExporting(), useImporting()];
  const [panels, preview, thumbnails] = [usePanels(), usePreview(), useThumbnails()];
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    window.addEventListener(type, () => scheduler.giveWay(), { capture: true, passive: true });
  }
  watchEffect(() => {
    const isWaiting = !preview.isSettled || thumbnails.isBusy || analyses.running.size + importing.pending > 0;
    scheduler.hold(isWaiting || doc.isInGesture || panels.dialog !== undefined || exporting.progress !== undefined);
  });
}
