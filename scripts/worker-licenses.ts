// Vite lists the libraries in a page's bundle, but not those in a worker's.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = globSync('{LICEN[CS]E,[Ll]icen[cs]e}*', { cwd: folder }).map((file) =>
    readFileSync(join(folder, file), 'utf8').trim(),
  );
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}

export const workerLicenses = (fileName: string): Plugin => ({
  name: 'worker-licenses',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const folders = new Set(modules.flatMap((id) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []));
    this.emitFile({ type: 'asset', fileName, source: `${[...folders].sort().map(noticeOf).join('\n\n')}\n` });
  },
});
