// On Windows, merely looking at \\host\share signs in to that host. A project must not be able to cause that.

const heldBack = new Set<string>();
const trusted = new Set<string>();

const hostOf = (path: string): string | undefined =>
  /^[\\/]{2}(?:[?.][\\/]UNC[\\/])?([^\\/]+)/i.exec(path)?.[1]?.toLowerCase();

/** For the paths that a project or a preset names. */
export function holdBackHostOf(path: string): void {
  const host = hostOf(path);
  if (host) heldBack.add(host);
}

/** For the paths that the user dropped, picked or typed. */
export function trustHostOf(path: string): void {
  const host = hostOf(path);
  if (host) trusted.add(host);
}

export function isHeldBack(path: string): boolean {
  const host = hostOf(path);
  return host !== undefined && heldBack.has(host) && !trusted.has(host);
}
