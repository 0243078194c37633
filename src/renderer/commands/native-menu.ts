import { watchDebounced } from '@vueuse/core';
import { isEqual } from 'es-toolkit';
import type { MenuDescription } from '@/shared/ipc/editor';
import { ask, onEvent } from '../bridge';
import { useDocument } from '../stores/document/document';
import { useCommands, type Command } from '.';

const SETTLE_MS = 150;

const describe = ({ id, label, shortcuts, isEnabled, isChecked }: Command) => ({
  id,
  label,
  shortcut: shortcuts?.[0],
  isEnabled: isEnabled?.() ?? true,
  isChecked: isChecked?.(),
});

/** Keeps the menu bar in step with the commands, and runs the one that is chosen there. */
export function keepNativeMenu(): void {
  const commands = useCommands();
  const doc = useDocument();
  let sent: unknown;

  const describeMenus = (): MenuDescription[] =>
    commands.menus.map(({ label, sections }) => ({ label, sections: sections.map((each) => each.map(describe)) }));

  // The path is watched because main lists the recent projects afresh with every menu.
  watchDebounced(
    () => !doc.isInGesture && { menus: describeMenus(), path: doc.path },
    (wanted) => {
      if (!wanted || isEqual(wanted, sent)) return;
      sent = wanted;
      return ask('menu:set', wanted.menus);
    },
    { debounce: SETTLE_MS, immediate: true },
  );
  onEvent('menu:command', (id) => {
    const command = commands.all.find((each) => each.id === id);
    if (command) void commands.run(command);
  });
}
