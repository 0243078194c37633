/** The last part of a path from any system. */
export const fileName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** A file's name without its extension. */
export const fileStem = (path: string): string => fileName(path).replace(/(?<=.)\.[^.]*$/, '');

/** In lower case, without the dot. */
export const fileExtension = (path: string): string =>
  fileName(path)
    .slice(fileStem(path).length + 1)
    .toLowerCase();

/** Names the first of some files, and counts the rest. */
export const describeFiles = ([first = '', ...others]: readonly string[]): string =>
  `${fileName(first)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
