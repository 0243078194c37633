const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox], [type=radio])';

export const isTyping = (): boolean => document.activeElement?.matches(TEXT_FIELDS) ?? false;

/** True inside a dialog, a menu or a popover, which have keys of their own. */
export const isInOverlay = (): boolean =>
  document.querySelector('dialog:modal, [role=menu], [popover=auto]:popover-open') !== null;

export const isOnControl = (): boolean => document.activeElement !== document.body;

export const leaveControl = (): void => (document.activeElement as HTMLElement | null)?.blur();
