import QuickLru from 'quick-lru';
import type { EffectRecord } from '@/shaders/core/effect';
import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import type { Effect } from '@/shared/project';
import type { MediaLibrary } from '../../media/library';

/** The files that effects name, such as LUTs, each read and parsed once. */
export class Assets {
  private readonly loaded = new QuickLru<string, Promise<unknown>>({ maxSize: 32 });

  constructor(private readonly media: MediaLibrary) {}

  of(effect: Effect, record: EffectRecord): Promise<unknown> | undefined {
    const param = Object.keys(record.params).find((name) => record.params[name]!.kind === 'file');
    const path = param && (effect.params[param] as string);
    if (!path) return undefined;
    const key = `${record.type} ${this.media.revisionOf(path)} ${path}`;
    if (!this.loaded.has(key)) {
      this.loaded.set(
        key,
        naming(fileName(path), async () => record.load?.(await this.media.readText(path))),
      );
    }
    return this.loaded.get(key);
  }
}
