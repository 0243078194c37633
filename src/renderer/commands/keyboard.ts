import { useClipboard } from '../stores/document/clipboard';
import { useDocument } from '../stores/document/document';
import { useImporting } from '../stores/document/importing';
import { useCommands } from '.';
import { isInOverlay, isOnControl, isTyping, leaveControl } from './focus';
import { keyName, matchesShortcut } from './shortcuts';

/** A control that was reached by keyboard keeps these. */
const CONTROL_KEYS = ['Tab', 'Space', 'Enter', 'Left', 'Right', 'Up', 'Down', 'Home', 'End', 'PageUp', 'PageDown'];

export function listenToKeyboard(): void {
  const commands = useCommands();
  const doc = useDocument();

  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || isInOverlay() || doc.isInGesture) return;
    if (isOnControl() && event.key === 'Escape') return leaveControl();
    if (isOnControl() && CONTROL_KEYS.includes(keyName(event))) return;
    const pressed = commands.all.filter(({ shortcuts }) => shortcuts?.some((each) => matchesShortcut(each, event)));
    const command = pressed.find(({ isEnabled }) => isEnabled?.() ?? true);
    if (!command) return;
    if (isTyping()) {
      const isAboutWindow = /^(file|help)\./.test(command.id) && (event.ctrlKey || event.metaKey);
      if (!isAboutWindow) return;
      // Leaving the field enters what was typed, so that it is saved too.
      leaveControl();
    }
    event.preventDefault();
    void commands.run(command);
  });

  // A control that was clicked gives the keyboard back, so that Space still plays.
  window.addEventListener('click', ({ detail }) => {
    const keepsFocus = isTyping() || isInOverlay() || document.activeElement instanceof HTMLSelectElement;
    if (detail > 0 && !keepsFocus) leaveControl();
  });

  // Copying here replaces whatever picture the system's clipboard held, which would otherwise be pasted instead.
  window.addEventListener('copy', (event) => {
    if (isTyping() || !getSelection()?.isCollapsed) return;
    event.clipboardData?.setData('application/x-keystack', 'copied');
    event.preventDefault();
  });

  window.addEventListener('paste', ({ clipboardData }) => {
    if (isTyping() || isInOverlay()) return;
    const files = [...(clipboardData?.files ?? [])];
    if (files.length > 0) void useImporting().importFiles(files);
    else useClipboard().paste();
  });
}
