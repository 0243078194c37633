import { defineStore } from 'pinia';
import { shallowRef, watchEffect } from 'vue';
import { messageOf } from '@/shared/errors';

const SHOWN_MS = 6000;

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; run(): unknown };
  /** An offer goes by itself once this is false. */
  applies?(): boolean;
}

export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Notice[]>([]);

  function dismiss({ text }: Notice): void {
    shown.value = shown.value.filter((notice) => notice.text !== text);
  }

  function clear(): void {
    shown.value = [];
  }

  /** Errors and offers stay until they are dismissed. */
  function show(notice: Notice): void {
    dismiss(notice);
    shown.value = [...shown.value, notice];
    if (!notice.isError && !notice.action) setTimeout(() => dismiss(notice), SHOWN_MS);
  }

  const report = (error: unknown): void => show({ text: messageOf(error), isError: true });

  /** Gives undefined when the work fails, and tells the user why. */
  async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      report(error);
      return undefined;
    }
  }

  watchEffect(() => shown.value.filter(({ applies }) => applies?.() === false).forEach(dismiss));

  return { shown, show, dismiss, clear, report, attempt };
});
