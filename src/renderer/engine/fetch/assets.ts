import QuickLru from 'quick-lru';
import type { EffectRecord } from '@/shaders/core/effect';
import { naming } from '@/shared/errors';
import { fileName } from '@/shared/paths';
import type { Effect } from '@/shared/project';
import type { MediaLibrary } from '../../media/library';

/** The path in an effect's file parameter, if it has one. */
export function assetPathOf({ params }: Effect, record: EffectRecord): string | undefined {
  const name = Object.keys(record.params).find((each) => record.params[each]!.kind === 'file');
  return name && (params[name] as string);
}

/** The files that effects name, such as LUTs, each read and parsed once. */
export class Assets {
  private readonly loaded = new QuickLru<string, Promise<unknown>>({ maxSize: 32 });

  constructor(private readonly media: MediaLibrary) {}

  of(effect: Effect, record: EffectRecord): Promise<unknown> | undefined {
    const path = assetPathOf(effect, record);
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
