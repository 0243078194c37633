import { clamp } from 'es-toolkit';
import type { Edit } from '@/shared/edits/edit';
import type { Point } from '@/shared/geometry';
import { isTyping, leaveControl } from '../commands/focus';
import { useDocument } from '../stores/document/document';

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 3;
const SCROLL_EDGE = 16;
const SCROLL_MS = 30;

export interface DragHandlers {
  /** `offset` is in CSS pixels from the press. */
  move(event: PointerEvent, offset: Point): void;
  /** Escape cancels a drag. */
  end?(outcome: 'clicked' | 'dragged' | 'cancelled', event: PointerEvent): void;
  /** Follows from the press itself, as a slider does. */
  readonly isImmediate?: boolean;
  /** A list that scrolls while the pointer is held at its top or bottom. */
  readonly scrolls?: Element;
}

/** True if it scrolled. */
function scrollAtEdge(list: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = list.getBoundingClientRect();
  const before = list.scrollTop;
  const overshoot = clientY - clamp(clientY, top + SCROLL_EDGE, bottom - SCROLL_EDGE);
  if (clientX >= left && clientX <= right) list.scrollTop += overshoot;
  return list.scrollTop !== before;
}

/** Follows the pointer from a press until it is released, wherever it goes. */
export function drag(press: PointerEvent, { move, end, isImmediate = false, scrolls }: DragHandlers): void {
  // What was being typed is entered first, as its own step.
  if (isTyping()) leaveControl();
  const grip = press.target as Element;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let isDragging = false;
  let latest = press;
  const scrolling =
    scrolls && setInterval(() => isDragging && scrollAtEdge(scrolls, latest) && follow(latest), SCROLL_MS);

  function follow(event: PointerEvent): void {
    const offset: Point = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!isDragging && !isImmediate && Math.hypot(...offset) < CLICK_PIXELS) return;
    // Capturing keeps the grip's cursor, but any earlier it would take the click from the grip's children.
    if (!isDragging && grip.isConnected) grip.setPointerCapture(event.pointerId);
    [isDragging, latest] = [true, event];
    move(event, offset);
  }

  function finish(event: PointerEvent, isCancelled: boolean): void {
    listening.abort();
    clearInterval(scrolling);
    end?.(isCancelled ? 'cancelled' : isDragging ? 'dragged' : 'clicked', event);
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    finish(press, true);
  }

  window.addEventListener('pointermove', follow, options);
  window.addEventListener('pointerup', (event) => finish(event, false), options);
  window.addEventListener('pointercancel', (event) => finish(event, true), options);
  window.addEventListener('keydown', cancelOnEscape, options);
  if (isImmediate) follow(press);
}

/** A drag whose edits make one undo step. */
export function dragGesture(press: PointerEvent, handlers: DragHandlers): void {
  if (press.button !== 0) return;
  const doc = useDocument();
  drag(press, {
    ...handlers,
    move(event, offset) {
      doc.beginGesture();
      handlers.move(event, offset);
    },
    end(outcome, event) {
      doc.endGesture(outcome !== 'cancelled');
      handlers.end?.(outcome, event);
    },
  });
}

/** A drag in which each edit is measured from the project as it was at the press. */
export function dragEdit(
  press: PointerEvent,
  label: string,
  editAt: (event: PointerEvent, offset: Point) => Edit,
  end?: DragHandlers['end'],
): void {
  dragGesture(press, { move: (event, offset) => useDocument().applyFromStart(label, editAt(event, offset)), end });
}

/** In CSS pixels from an element's top left. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** From 0 to 1 across an element, and beyond outside it. */
export function fractionIn(element: Element, event: MouseEvent): Point {
  const { width, height } = element.getBoundingClientRect();
  const [x, y] = pointIn(element, event);
  return [x / width, y / height];
}

/** The nearest element under the pointer that matches, also while another has captured the pointer. */
export const elementUnder = ({ clientX, clientY }: MouseEvent, selector: string): HTMLElement | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector) ?? undefined;
