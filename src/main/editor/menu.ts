// The page declares every command and handles its shortcut. Main only turns that list into the native menu.
import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { OPEN_RECENT, type MenuDescription } from '@/shared/ipc/editor';
import { handleFor, tell } from '../ipc';
import type { EditorDocument } from './document';
import { recentProjects } from './recent';
import { reportFailure } from './report';

const SEPARATOR: Item = { type: 'separator' };
const isMac = () => process.platform === 'darwin';

/** On macOS a text field gets these only through the menu. */
const TEXT_COMMANDS = ['edit.undo', 'edit.redo', 'edit.cut', 'edit.copy', 'edit.paste', 'edit.selectAll'];

/** A lone ampersand would mark a mnemonic. */
const literal = (label: string) => label.replaceAll('&', '&&');

/** macOS cannot show an accelerator without acting on it, so there a key that could be typed is only named. */
function labelled(label: string, shortcut: string | undefined): Item {
  const couldBeTyped = shortcut !== undefined && !shortcut.includes('CmdOrCtrl');
  if (isMac() && couldBeTyped) return { label: literal(`${label} (${shortcut.replace('Alt', 'Option')})`) };
  return { label: literal(label), accelerator: shortcut, registerAccelerator: false };
}

export function setupMenu({ webContents: page }: BrowserWindow, document: EditorDocument): void {
  function recentMenu(label: string): Item {
    const submenu = recentProjects().map((path) => ({
      label: literal(path),
      click: () => void document.open(path).catch(reportFailure(page)),
    }));
    return { id: OPEN_RECENT, label, submenu, enabled: submenu.length > 0 };
  }

  function itemFor({ id, label, shortcut, isEnabled, isChecked }: MenuDescription['sections'][number][number]): Item {
    if (id === OPEN_RECENT) return recentMenu(label);
    return {
      id,
      ...labelled(label, shortcut),
      enabled: isEnabled,
      ...(isChecked !== undefined && { type: 'checkbox', checked: isChecked }),
      click(_item, _window, { triggeredByAccelerator }) {
        // On macOS a shortcut comes here once the page has declined it, as it does while the user types.
        const wasDeclined = isMac() && triggeredByAccelerator && !TEXT_COMMANDS.includes(id);
        if (!wasDeclined) tell(page, 'menu:command', id);
      },
    };
  }

  const systemItems: Record<string, Item[]> = {
    File: [SEPARATOR, { role: isMac() ? 'close' : 'quit' }],
    View: [SEPARATOR, { role: 'togglefullscreen' }],
  };

  function setMenus(menus: MenuDescription[]): void {
    const items = menus.map(({ label, sections }) => {
      const commands = sections.flatMap((section) => [SEPARATOR, ...section.map(itemFor)]).slice(1);
      return { label: `&${label}`, submenu: [...commands, ...(systemItems[label] ?? [])] };
    });
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(isMac() ? [{ role: 'appMenu' }, ...items, { role: 'windowMenu' }] : items),
    );
  }

  // The bar is there from the start, so that the page is not laid out twice.
  setMenus([{ label: 'File', sections: [] }]);
  handleFor(page, { 'menu:set': setMenus });
}
