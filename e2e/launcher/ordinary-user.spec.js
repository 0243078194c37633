import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { ensureElectronFolder } from '../../src/launcher/electron/index.ts';
import { isRoot } from '../../src/launcher/programs.ts';
import { expectChart, writeChart } from '../media/chart.js';
import { descendantsOf, isPage } from '../safety/processes.js';
import { expect, finish, readPng } from '../support/command.js';
import { AS_USER, test } from './install.js';

test.skip(process.platform !== 'linux', "These are about Linux's sandbox.");

const EXPORT = ['apply', 'in.png', '-o', 'out.png'];

/** Gives the environment that points at an Electron which the user can read. Root's own may be in a private folder. */
function prepare({ at }, folder = at('electron')) {
  writeChart(at('home/in.png'));
  if (isRoot) cpSync(ensureElectronFolder(), folder, { recursive: true });
  return { ELECTRON_OVERRIDE_DIST_PATH: isRoot ? folder : ensureElectronFolder() };
}

/** Runs in a user namespace of the test's own, in which no further one may be made. */
async function attemptRestricted(install, args, env) {
  const restrict = ['sh', '-c', 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"', 'sh'];
  const waitForIds = ['unshare', '--user', 'sh', '-c', 'echo; read _; exec "$@"', 'sh'];
  const child = install.start(args, { prefix: [...waitForIds, ...restrict, ...AS_USER], env });
  await once(child.stdout, 'readable');
  for (const map of ['uid_map', 'gid_map']) writeFileSync(`/proc/${child.pid}/${map}`, '0 0 65536');
  child.stdin.end('\n');
  return finish(child);
}

test('a user who is not root can export', async ({ install }) => {
  expect(await finish(install.start(EXPORT, { env: prepare(install) }))).toMatchObject({ status: 0, stderr: '' });
  expectChart(readPng(install.at('home/out.png')), 'the export');
  expect(statSync(install.at('home/out.png')).uid).not.toBe(0);
});

test('a user who is not root gets the editor, with its page in the sandbox', async ({ install }) => {
  const env = { ...prepare(install), XAUTHORITY: install.at('home/cookie') };
  writeFileSync(env.XAUTHORITY, readFileSync(process.env.XAUTHORITY));
  const recovery = install.at('home/.config/Keystack/recovery.json');
  const launcher = install.start(['in.png'], { env });
  const outcome = finish(launcher);
  try {
    await expect.poll(() => existsSync(recovery) && readFileSync(recovery, 'utf8')).toContain('in.png');
    const pages = descendantsOf(launcher.pid).filter(isPage);
    const statuses = pages.map((pid) => readFileSync(`/proc/${pid}/status`, 'utf8'));
    // A sandboxed page has a second process id, in a namespace of its own, and a filter on its system calls.
    expect(statuses).toEqual([expect.stringMatching(/^NSpid:\s+\d+\s+\d+[^]*^Seccomp:\s+2/m)]);
  } finally {
    process.kill(descendantsOf(launcher.pid)[0] ?? launcher.pid, 'SIGKILL');
    await outcome;
  }
});

test('where user namespaces are restricted, the command that it gives mends the start', async ({ install }) => {
  test.skip(!isRoot, 'Only root can set this up.');
  const env = prepare(install);
  const refused = await attemptRestricted(install, EXPORT, env);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('restricts user namespaces') });

  execSync(/^ {2}(sudo .*)/m.exec(refused.stderr)[1].replaceAll('sudo ', ''));
  expect(await attemptRestricted(install, EXPORT, env)).toMatchObject({ status: 0, stderr: '' });
  expectChart(readPng(install.at('home/out.png')), 'the export');
});

test('where that command would not help, because the path has a space, it says so', async ({ install }) => {
  test.skip(!isRoot, 'Only root can set this up.');
  const refused = await attemptRestricted(install, EXPORT, prepare(install, install.at('my apps')));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/namespaces.*path with a space/) });
});
