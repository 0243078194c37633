import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { ELECTRON_LIBRARIES } from '../src/launcher/electron/from-packages.ts';
import { run } from '../src/launcher/programs.ts';

const DESKTOP_FILES = {
  'linux/keystack.desktop': 'usr/share/applications/keystack.desktop',
  'linux/mime.xml': 'usr/share/mime/packages/keystack.xml',
  'icon.png': 'usr/share/icons/hicolor/512x512/apps/keystack.png',
  'icon.svg': 'usr/share/icons/hicolor/scalable/apps/keystack.svg',
};

/** Wraps the app's folder in a .deb beside it. dpkg's triggers register the file type and the icon. */
export function buildDebianPackage(appFolder: string): string {
  const { version, description } = manifest;
  const architecture = run('dpkg', ['--print-architecture']).trim();
  const tree = join(dirname(appFolder), 'debian');
  rmSync(tree, { recursive: true, force: true });
  cpSync(appFolder, join(tree, 'opt/keystack'), { recursive: true });
  // Chromium's sandbox needs this where the system forbids user namespaces.
  chmodSync(join(tree, 'opt/keystack/chrome-sandbox'), 0o4755);
  for (const [from, to] of Object.entries(DESKTOP_FILES)) cpSync(join(import.meta.dirname, from), join(tree, to));
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder));
  symlinkSync('../../opt/keystack/keystack', join(tree, 'usr/bin/keystack'));

  const control = {
    Package: 'keystack',
    Version: version,
    Architecture: architecture,
    Maintainer: 'The Keystack authors',
    Section: 'video',
    Depends: ELECTRON_LIBRARIES.join(', '),
    Recommends: 'ffmpeg',
    Description: description,
  };
  const lines = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  writeFileSync(join(tree, 'DEBIAN/control'), lines.join(''));
  const file = join(dirname(appFolder), `keystack_${version}_${architecture}.deb`);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, file]);
  rmSync(tree, { recursive: true });
  return file;
}
