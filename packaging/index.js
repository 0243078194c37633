// Builds the desktop app for this system into dist/.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { pick } from 'es-toolkit';
import { isDebian } from '../scripts/setup/debian.js';
import { findElectron } from '../scripts/setup/electron.js';
import { root } from '../scripts/setup/run.js';
import { config } from './config.js';
import { buildDebianPackage } from './debian.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const stage = join(root, 'dist/app');

/** The build lists the libraries in each bundle. */
const notices = () =>
  [read('packaging/notices.md'), read('out/main/licenses.md'), read('out/renderer/licenses.md')].join('\n');

/** The built code alone, with a manifest that names no dependency. */
function stageApp() {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  for (const path of ['out/main', 'out/preload', 'out/renderer', 'LICENSE']) {
    cpSync(join(root, path), join(stage, path), { recursive: true });
  }
  const fields = pick(manifest, ['name', 'productName', 'version', 'description', 'license', 'type', 'main']);
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...fields, author: 'The Keystack authors' }));
  writeFileSync(join(stage, 'THIRD-PARTY-NOTICES.md'), notices());
}

/** The Electron that setup found, so that the package runs what the tests ran. */
function electronSettings() {
  const electronDist = process.platform === 'darwin' ? join(findElectron(), '../../../..') : dirname(findElectron());
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  return { electronDist, electronVersion };
}

stageApp();
const files = await build({ projectDir: stage, config: { ...config, ...electronSettings() } });
const linuxFolder = join(root, process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`);
if (existsSync(linuxFolder)) files.push(linuxFolder, ...(isDebian ? [buildDebianPackage(linuxFolder, manifest)] : []));
rmSync(stage, { recursive: true });
console.log(files.join('\n'));
