import { OPEN_RECENT } from '@/shared/ipc/editor';
import { fileName } from '@/shared/paths';
import { ask } from '../bridge';
import { useDocument } from '../stores/document/document';
import { useEffectFiles } from '../stores/document/effect-files';
import { useExporting } from '../stores/shell/exporting';
import { listOf } from '../stores/document/import-reports';
import { useImporting } from '../stores/document/importing';
import { useLayers } from '../stores/document/layers';
import { useMedia } from '../stores/document/media';
import { useNotices } from '../stores/shell/notices';
import { usePanels } from '../stores/shell/panels';
import { section } from './section';

export function fileCommands() {
  const doc = useDocument();
  const effectFiles = useEffectFiles();
  const exporting = useExporting();
  const importing = useImporting();
  const layers = useLayers();
  const media = useMedia();
  const notices = useNotices();
  const panels = usePanels();
  const hasLayers = () => !doc.isEmpty;
  const lostPath = () => media.unreadablePaths[0] ?? effectFiles.unreadablePaths[0];

  async function collect(): Promise<void> {
    notices.show({ text: 'Collecting files…' });
    const copy = await ask('document:collect', { project: doc.project }).finally(() =>
      notices.dismiss({ text: 'Collecting files…' }),
    );
    if (!copy) return;
    const leftOut =
      copy.leftOut.length > 0 ? `\nLeft out, as missing and unused: ${listOf(copy.leftOut.map(fileName))}.` : '';
    notices.show({
      text: `The project and its files were copied to ${copy.path}.${leftOut}`,
      action: { label: 'Open the copy', run: () => ask('document:open', copy.path) },
    });
  }

  async function locateFfmpeg(): Promise<void> {
    if (await ask('files:locate-ffmpeg', undefined)) media.unreadablePaths.forEach(media.reload);
  }

  return [
    section({
      'file.new': { label: 'New', shortcuts: ['CmdOrCtrl+N'], run: () => ask('document:new') },
      'file.open': { label: 'Open…', shortcuts: ['CmdOrCtrl+O'], run: () => ask('document:open', undefined) },
      [OPEN_RECENT]: { label: 'Open Recent', run: () => (panels.dialog = 'recent') },
    }),
    section({
      'file.save': { label: 'Save', shortcuts: ['CmdOrCtrl+S'], run: () => doc.save() },
      'file.saveAs': { label: 'Save As…', shortcuts: ['CmdOrCtrl+Shift+S'], run: () => doc.save(true) },
      'file.collect': { label: 'Collect Files…', isEnabled: hasLayers, run: collect },
    }),
    section({
      'file.import': { label: 'Import…', shortcuts: ['CmdOrCtrl+I'], run: () => importing.pickAndImport('files') },
      'file.importFolder': { label: 'Import Image Sequence…', run: () => importing.pickAndImport('folder') },
      'file.relink': {
        label: 'Relink Missing Files…',
        isEnabled: () => lostPath() !== undefined,
        run: () => layers.relink(lostPath()!),
      },
    }),
    section({
      'file.export': {
        label: 'Export…',
        shortcuts: ['CmdOrCtrl+E'],
        isEnabled: hasLayers,
        run: () => (panels.dialog = 'export'),
      },
      'file.exportAgain': {
        label: 'Export Again',
        shortcuts: ['CmdOrCtrl+Shift+E'],
        isEnabled: () => hasLayers() && exporting.canRepeat,
        run: exporting.repeat,
      },
    }),
    section({
      'file.locateFfmpeg': { label: 'Locate FFmpeg…', run: locateFfmpeg },
      'file.settings': {
        label: 'Project Settings…',
        shortcuts: ['CmdOrCtrl+,'],
        run: () => (panels.dialog = 'settings'),
      },
    }),
  ];
}
