// The page declares every command and handles its shortcut. Main only turns that list into the native menu.
import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { OPEN_RECENT, type MenuDescription } from '@/shared/ipc/editor';
import { handleFor, tell } from '../ipc';
import type { EditorDocument } from './document';
import { recentProjects } from './recent';
import { reportFailure } from './report';

const SEPARATOR: Item = { type: 'separator' };
const isMac = process.platform === 'darwin';

/** A lone ampersand would mark a mnemonic. */
const literal = (label: string) => label.replaceAll('&', '&&');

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
      label: literal(label),
      enabled: isEnabled,
      accelerator: shortcut,
      registerAccelerator: false,
      ...(isChecked !== undefined && { type: 'checkbox', checked: isChecked }),
      click: () => tell(page, 'menu:command', id),
    };
  }

  const systemItems: Record<string, Item[]> = {
    File: [SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    View: [SEPARATOR, { role: 'togglefullscreen' }],
  };

  function setMenus(menus: MenuDescription[]): void {
    const items = menus.map(({ label, sections }) => {
      const commands = sections.flatMap((section) => [SEPARATOR, ...section.map(itemFor)]).slice(1);
      return { label: `&${label}`, submenu: [...commands, ...(systemItems[label] ?? [])] };
    });
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...items, { role: 'windowMenu' }] : items),
    );
  }

  // The bar is there from the start, so that the page is not laid out twice.
  setMenus([{ label: 'File', sections: [] }]);
  handleFor(page, { 'menu:set': setMenus });
}
