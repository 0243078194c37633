const DISMISSING_EVENTS = ['pointerdown', 'keydown', 'input', 'wheel'];

/** Shows a message beside a field until the user does something else. */
export function showFieldMessage(field: HTMLElement, text: string): void {
  const message = Object.assign(document.createElement('div'), {
    className: 'floating field-message',
    popover: 'manual',
    role: 'alert',
    textContent: text,
  });
  // All that lies outside a modal dialog is hidden from screen readers.
  (field.closest('dialog') ?? document.body).append(message);
  message.showPopover({ source: field });
  const shown = new AbortController();
  const dismiss = () => (message.remove(), shown.abort());
  for (const type of DISMISSING_EVENTS)
    addEventListener(type, dismiss, { capture: true, passive: true, signal: shown.signal });
}
