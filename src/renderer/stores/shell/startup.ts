import { ask, onEvent } from '../../bridge';
import { useDocument } from '../document/document';
import { useExporting } from './exporting';
import { useImporting } from '../document/importing';
import { useNotices } from './notices';
import { usePanels } from './panels';
import { usePlayback } from '../timeline/playback';
import { useRendering } from '../viewer/rendering';
import { useSelection } from '../document/selection';
import { useTimeline } from '../timeline/timeline';
import { useViewer } from '../viewer/viewer';
import { useViewport } from '../viewer/viewport';

/** Listens to main, and asks it for whatever the app was started with. */
export async function connectToMain(): Promise<void> {
  const notices = useNotices();
  onEvent('editor:notice', notices.show);
  onEvent('files:import', useImporting().importPaths);
  onEvent('document:opened', (opened) => {
    notices.clear();
    useDocument().open(opened);
    usePlayback().seek(0);
    useSelection().selectLayers(opened.project.layers.slice(-1).map(({ id }) => id));
    useViewer().reset();
    useExporting().forgetProject();
    useViewport().fit();
    useTimeline().magnification = 1;
    usePanels().showsVariants = opened.project.variants.length > 0;
  });
  await ask('editor:ready');
  await useRendering().engine();
}
