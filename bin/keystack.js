#!/usr/bin/env node
// Finds Electron, picks its flags, and passes on the app's output and exit status.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ensureElectron, rootFlags } from '../scripts/setup/electron.js';

/** Shared with src/main/graphics.ts. */
const EXIT_NO_WEBGL = 75;
const COMMANDS = ['render', 'apply', 'key', 'effects', 'help'];

const args = process.argv.slice(2);
const [firstWord = ''] = args;
// An option or a mistyped command is for the command line to explain.
const isCommand = COMMANDS.includes(firstWord) || (/^[\w-]+$/.test(firstWord) && !existsSync(firstWord));
const needsNoDisplay = process.platform === 'linux' && isCommand;
const displayFlags = needsNoDisplay ? ['--ozone-platform=headless'] : [];
const graphicsAttempts = [
  needsNoDisplay ? ['--use-angle=gl-egl'] : [],
  ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
];

/** Chromium writes to a command's profile until its last moment, and after a crash nobody else is left to clean up. */
function temporaryProfileFlags() {
  const folder = mkdtempSync(join(tmpdir(), 'keystack-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 }));
  return [`--user-data-dir=${folder}`];
}

async function launch(electron, flags) {
  // Chromium's log noise goes to descriptor 2, so the app writes its own messages to descriptor 3.
  const env = { ...process.env, KEYSTACK_MESSAGE_FD: '3', ELECTRON_RUN_AS_NODE: undefined };
  const stdio = ['ignore', 'inherit', env.KEYSTACK_DEBUG ? 'inherit' : 'ignore', process.stderr];
  const app = spawn(electron, [...flags, resolve(import.meta.dirname, '..'), '--', ...args], { env, stdio });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.kill(signal));
  const [status, signal] = await once(app, 'exit');
  if (signal) throw new Error(`stopped by ${signal}. Set KEYSTACK_DEBUG=1 to see Electron's log.`);
  return status;
}

try {
  const electron = await ensureElectron();
  const profileFlags = isCommand ? temporaryProfileFlags() : [];
  let status;
  for (const graphicsFlags of graphicsAttempts) {
    status = await launch(electron, [...rootFlags, ...displayFlags, ...profileFlags, ...graphicsFlags]);
    if (status !== EXIT_NO_WEBGL) break;
  }
  if (status === EXIT_NO_WEBGL) throw new Error('WebGL2 could not be started, on the GPU or in software.');
  process.exitCode = status;
} catch (error) {
  console.error(`keystack: ${error.message}`);
  process.exitCode = 1;
}
