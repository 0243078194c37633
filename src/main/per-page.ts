import type { WebContents } from 'electron';

/** Gives each page its own state, made on first use. */
export function perPage<State>(create: (page: WebContents) => State): (page: WebContents) => State {
  const states = new WeakMap<WebContents, State>();
  return (page) => states.getOrInsertComputed(page, create);
}

/** Calls back whenever a page's scripts end: it closed, crashed or loaded again. */
export function onPageGone(page: WebContents, listener: () => void): void {
  page.once('destroyed', listener).on('render-process-gone', listener).on('did-navigate', listener);
}
