import { effectCatalog } from '@/shaders/registry';
import { useEffects } from '../../stores/document/effects';
import type { SearchItem } from './search';

export const effectItems = (): SearchItem[] =>
  [...effectCatalog.values()].map((record) => ({
    label: record.label,
    detail: record.help,
    tag: record.category,
    run: () => useEffects().add(record),
  }));
