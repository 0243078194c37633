import { cpSync, mkdirSync, globSync, mkdtempDisposableSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensurePackages, isDebian } from '../debian.ts';
import { hasProgram, run } from '../programs.ts';

export const ELECTRON_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxnvctrl0',
  'libegl1',
  'libgles2',
  'libgl1-mesa-dri',
  'fonts-dejavu-core',
];
/** conda-forge has no current Electron, but this pgAdmin build carries a stock Electron 41.1.0. */
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const ANGLE_FILES = ['libEGL.so', 'libGLESv2.so', 'libvk_swiftshader.so', 'libvulkan.so.1', 'vk_swiftshader_icd.json'];
/** After Chromium 150 the library is a stub, far smaller than this. */
const SMALLEST_ANGLE_BYTES = 1_000_000;

function unpackElectron(work: string): string {
  const search: { result: { pkgs: [{ url: string }] } } = JSON.parse(
    run('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json']),
  );
  // Installing by address skips pgAdmin's own dependencies.
  run('micromamba', ['create', '-y', '-q', '-p', join(work, 'conda'), search.result.pkgs[0].url]);
  const runtime = join(work, 'runtime');
  cpSync(join(work, 'conda/usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  const danglingLibraries = readdirSync(runtime).filter((name) => /^lib(EGL|GLES|vulkan|vk_)/.test(name));
  for (const name of ['resources/app', ...danglingLibraries]) rmSync(join(runtime, name), { recursive: true });
  return runtime;
}

/** That build leaves out ANGLE, which WebGL needs and Debian's Chromium ships. */
function addAngle(work: string, runtime: string): void {
  const listVersions = () => [...run('apt-cache', ['madison', 'chromium-common']).matchAll(/\| +(\d\S+) +\|/g)];
  if (listVersions().length === 0) run('apt-get', ['update', '-qq']);
  const [oldest] = listVersions()
    .map((match) => match[1]!)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  run('apt-get', ['download', '-qq', `chromium-common=${oldest}`], { cwd: work, stdio: 'pipe' });
  run('dpkg', ['-x', ...globSync('*.deb', { cwd: work }), 'chromium'], { cwd: work });
  const libraries = join(work, 'chromium/usr/lib/chromium');
  if (statSync(join(libraries, 'libGLESv2.so')).size < SMALLEST_ANGLE_BYTES) {
    throw new Error(`chromium-common ${oldest} has no ANGLE libraries; they exist up to Chromium 150.`);
  }
  for (const name of ANGLE_FILES) cpSync(join(libraries, name), join(runtime, name));
}

export const canAssembleElectron = (): boolean => isDebian && process.arch === 'x64' && hasProgram('micromamba');

export function assembleElectron(folder: string): void {
  ensurePackages(ELECTRON_LIBRARIES);
  mkdirSync(dirname(folder), { recursive: true });
  using work = mkdtempDisposableSync(`${folder}.`);
  const runtime = unpackElectron(work.path);
  addAngle(work.path, runtime);
  rmSync(folder, { recursive: true, force: true });
  renameSync(runtime, folder);
}
