import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { announce, isRoot, run } from './programs.ts';

export const isDebian = existsSync('/etc/debian_version');

const isInstalled = (name: string) =>
  spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status}', name], { encoding: 'utf8' }).stdout === 'installed';

/** Installs the missing packages when root, and otherwise stops with the one command to run. */
export function ensurePackages(names: readonly string[]): void {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!isRoot) {
    throw new Error(`Some system packages are missing. Run:\n\n  sudo apt-get install ${missing.join(' ')}\n`);
  }
  announce(`installing ${missing.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}
