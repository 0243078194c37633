// Builds the desktop app for this system into dist/.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-builder';
import { pick } from 'es-toolkit';
import manifest from '../package.json' with { type: 'json' };
import { root } from '../scripts/checkout.ts';
import { isDebian } from '../src/launcher/debian.ts';
import { ensureElectronFolder } from '../src/launcher/electron/index.ts';
import { config } from './config.ts';
import { buildDebianPackage } from './debian.ts';

const read = (path: string) => readFileSync(join(root, path), 'utf8');
const stage = join(root, 'dist/app');

/** The build lists the libraries in each bundle. */
const notices = () =>
  ['licenses/README.md', 'out/main/licenses.md', 'out/renderer/licenses.md', 'out/renderer/worker-licenses.md']
    .map(read)
    .join('\n');

/** The built code alone, with a manifest that names no dependency. */
function stageApp(): void {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  for (const path of ['out/main', 'out/preload', 'out/renderer', 'LICENSE', 'licenses']) {
    cpSync(join(root, path), join(stage, path), { recursive: true });
  }
  const fields = pick(manifest, ['name', 'productName', 'version', 'description', 'license', 'type', 'main']);
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...fields, author: 'The Keystack authors' }));
  writeFileSync(join(stage, 'THIRD-PARTY-NOTICES.md'), notices());
}

/** The Electron that setup found, so that the package runs what the tests ran. */
function electronSettings() {
  const electronDist = ensureElectronFolder();
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  return { electronDist, electronVersion };
}

stageApp();
const files = await build({ projectDir: stage, config: { ...config, ...electronSettings() } });
const linuxFolder = join(root, process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`);
if (existsSync(linuxFolder)) files.push(linuxFolder, ...(isDebian ? [buildDebianPackage(linuxFolder)] : []));
rmSync(stage, { recursive: true });
console.log(files.join('\n'));
