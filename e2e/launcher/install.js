// A copy of the built app that any user can read, for the tests that start it as someone else.
import { spawn } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isRoot } from '../../src/launcher/programs.ts';
import { test as base } from '../support/command.js';

export const ROOT = resolve(import.meta.dirname, '../..');
const NOBODY = 65534;

/** Put before a command, this runs it as a user who is not root. */
export const AS_USER = isRoot ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async install({}, use) {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'keystack-install-'));
    const at = (name) => join(folder.path, name);
    for (const path of ['bin', 'out', 'package.json']) cpSync(join(ROOT, path), at(path), { recursive: true });
    mkdirSync(at('home'));
    chmodSync(at('.'), 0o755);
    chmodSync(at('home'), 0o777);
    const { PATH, DISPLAY } = process.env;

    /** `prefix` is a command that runs the rest of its arguments. */
    function start(args, { prefix = AS_USER, env } = {}) {
      const [program, ...rest] = [...prefix, process.execPath, at('bin/keystack.js'), ...args];
      return spawn(program, rest, { cwd: at('home'), env: { PATH, DISPLAY, HOME: at('home'), ...env } });
    }
    await use({ at, start });
  },
});
