// Shortcuts are written as Electron's accelerators, such as `CmdOrCtrl+Shift+S`.
const isMac = navigator.platform.startsWith('Mac');

const SYMBOLS: Record<string, string> = {
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Escape: 'Esc',
  ...(isMac ? { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥' } : { CmdOrCtrl: 'Ctrl' }),
};

export const formatShortcut = (shortcut: string | undefined): string | undefined =>
  shortcut
    ?.split('+')
    .map((part) => SYMBOLS[part] ?? part)
    .join(isMac ? '' : ' ');

export function keyName({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  // Option on a Mac, other alphabets and AZERTY's number row give other characters for these keys.
  if (/^Digit/.test(code) && !/^[-=/[\],.]$/.test(key)) return code.slice(-1);
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice(-1);
  return key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}

export function matchesShortcut(shortcut: string, event: KeyboardEvent): boolean {
  const modifiers = shortcut.split('+');
  const key = modifiers.pop()!;
  // Many layouts need Shift to type a symbol.
  const ignoresShift = /^\W$/.test(key);
  return (
    key === keyName(event) &&
    modifiers.includes('CmdOrCtrl') === (isMac ? event.metaKey : event.ctrlKey) &&
    modifiers.includes('Alt') === event.altKey &&
    (ignoresShift || modifiers.includes('Shift') === event.shiftKey)
  );
}
