import { useImporting } from '../stores/document/importing';
import { usePanels } from '../stores/shell/panels';
import { section } from './section';

export function helpCommands() {
  const panels = usePanels();
  return [
    section({
      'help.search': { label: 'Search Commands…', shortcuts: ['CmdOrCtrl+K'], run: () => (panels.dialog = 'commands') },
      'help.shortcuts': {
        label: 'Keyboard Shortcuts',
        shortcuts: ['CmdOrCtrl+/', '?'],
        run: () => (panels.dialog = 'shortcuts'),
      },
      'help.sample': { label: 'Open the Sample Project', run: useImporting().openSample },
    }),
  ];
}
