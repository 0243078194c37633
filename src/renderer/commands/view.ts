import { usePanels, type Action } from '../stores/shell/panels';
import { useScopes } from '../stores/viewer/scopes';
import { useViewer, type Tool } from '../stores/viewer/viewer';
import { useViewport } from '../stores/viewer/viewport';
import { section } from './section';

export function viewCommands() {
  const panels = usePanels();
  const scopes = useScopes();
  const viewer = useViewer();
  const viewport = useViewport();

  const tool = (label: string, shortcut: string, name: Tool): Action => ({
    label,
    shortcuts: [shortcut],
    isChecked: () => viewer.tool === name,
    run: () => (viewer.tool = name),
  });

  const view = (name: string, shortcut: string): Action => ({
    label: `Show ${name}`,
    shortcuts: [shortcut],
    isChecked: () => viewer.view === name,
    run: () => (viewer.view = name),
  });

  return [
    section({
      'tool.move': tool('Move Tool', 'V', 'move'),
      'tool.crop': tool('Crop Tool', 'C', 'crop'),
      'tool.rectangle': tool('Rectangle Mask Tool', 'R', 'rectangle'),
      'tool.ellipse': tool('Ellipse Mask Tool', 'M', 'ellipse'),
      'tool.path': tool('Pen Mask Tool', 'P', 'path'),
      'tool.text': tool('Text Tool', 'T', 'text'),
    }),
    section({
      'view.result': view('Result', '1'),
      'view.matte': view('Matte', '2'),
      'view.source': view('Source', '3'),
    }),
    section({
      'view.fit': { label: 'Zoom to Fit', shortcuts: ['CmdOrCtrl+0', 'F'], run: viewport.fit },
      'view.actual': { label: 'Zoom to 100%', shortcuts: ['CmdOrCtrl+1'], run: () => viewport.zoomTo(1) },
      'view.zoomIn': { label: 'Zoom In', shortcuts: ['CmdOrCtrl+='], run: () => viewport.zoomStep(1) },
      'view.zoomOut': { label: 'Zoom Out', shortcuts: ['CmdOrCtrl+-'], run: () => viewport.zoomStep(-1) },
    }),
    section({
      'view.wipe': {
        label: 'Before and After Wipe',
        shortcuts: ['W'],
        isChecked: () => viewer.wipe !== undefined,
        run: () => (viewer.wipe = viewer.wipe === undefined ? 0.5 : undefined),
      },
      'view.scopes': { label: 'Scopes', isChecked: () => scopes.isOpen, run: () => (scopes.isOpen = !scopes.isOpen) },
      'view.variants': {
        label: 'Variants',
        isChecked: () => panels.showsVariants,
        run: () => (panels.showsVariants = !panels.showsVariants),
      },
      'view.snap': {
        label: 'Snap in Viewer',
        isChecked: () => viewer.snaps,
        run: () => (viewer.snaps = !viewer.snaps),
      },
    }),
  ];
}
