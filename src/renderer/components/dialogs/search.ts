import { sortBy } from 'es-toolkit';

export interface SearchItem {
  readonly label: string;
  /** Shown after the label, and searched after it. */
  readonly detail?: string;
  /** Shown at the end of the line. */
  readonly tag?: string;
  run(): unknown;
}

/** Either spelling finds the other. */
const plain = (text: string) => text.toLowerCase().replaceAll('colour', 'color').replaceAll('grey', 'gray');

/** The items that hold every typed word, those whose label begins with the text first. */
export function search(items: readonly SearchItem[], typed: string): SearchItem[] {
  const query = plain(typed).trim();
  const holdsAll = (text: string) => query.split(/\s+/).every((word) => plain(text).includes(word));
  const rank = ({ label }: SearchItem) =>
    plain(label) === query ? 0 : plain(label).startsWith(query) ? 1 : holdsAll(label) ? 2 : 3;
  return sortBy(
    items.filter(({ label, detail = '', tag = '' }) => holdsAll(`${label} ${detail} ${tag}`)),
    [rank],
  );
}
