import { until } from '@vueuse/core';
import { groupBy } from 'es-toolkit';
import { defineStore } from 'pinia';
import { fileName } from '@/shared/paths';
import type { Layer } from '@/shared/project';
import { fileOf, type FileSource } from '@/shared/sources';
import { checkFrames } from '../../media/pictures/sequence';
import { useDocument } from './document';
import { useMedia } from './media';
import { useNotices, type Notice } from '../shell/notices';
import { usePlayback } from '../timeline/playback';

const MOST_LISTED = 30;

export function listOf(items: readonly string[], most = MOST_LISTED): string {
  const listed = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return new Intl.ListFormat('en-GB').format(listed);
}

/** One text for messages that each begin with a file's name. Files that share a cause share a sentence. */
function joinFailures(messages: readonly string[]): string {
  const causeOf = (message: string) => /: .*/s.exec(message)?.[0] ?? '';
  return Object.entries(groupBy(messages, causeOf))
    .map(([cause, same]) => listOf(same.map((message) => message.slice(0, message.length - cause.length))) + cause)
    .join(' ');
}

/** Says what is wrong with files as they come in, in few notices, so that none pushes another out. */
export const useImportReports = defineStore('import-reports', () => {
  const doc = useDocument();
  const media = useMedia();
  const notices = useNotices();
  const playback = usePlayback();

  function reportFailures(messages: readonly string[]): void {
    if (messages.length > 0) notices.show({ text: joinFailures(messages), isError: true });
  }

  /** Only decoding finds all damage, so this goes on in the background and gives way to playback. */
  async function reportBrokenFrames({ id }: Layer, source: FileSource): Promise<void> {
    const failures: string[] = [];
    let shown: Notice | undefined;
    for await (const failure of checkFrames(source)) {
      if (!doc.layers.has(id)) return;
      if (failure) {
        failures.push(failure);
        if (shown) notices.dismiss(shown);
        shown = { text: joinFailures(failures), isError: true, applies: () => doc.layers.has(id) };
        notices.show(shown);
      }
      await until(() => playback.isPlaying).toBe(false);
      await new Promise((idle) => requestIdleCallback(idle, { timeout: 500 }));
    }
  }

  function reportFlaws(added: readonly Layer[]): void {
    const warnings = added.flatMap((layer) => {
      const source = fileOf(layer);
      if (!source) return [];
      if (source.sequenceRate) void notices.attempt(() => reportBrokenFrames(layer, source));
      return media.infoOf(layer)?.warnings?.map((warning) => `${fileName(source.path)}: ${warning}`) ?? [];
    });
    reportFailures(warnings);
  }

  return { reportFailures, reportFlaws };
});
