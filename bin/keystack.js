#!/usr/bin/env node
// Finds Electron, picks its flags, and passes on the app's output and exit status.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureElectron, rootFlags } from '../scripts/setup/electron.js';

/** Shared with src/main/launch.ts. */
const EXIT_NO_WEBGL = 75;
const COMMANDS = ['render', 'apply', 'key', 'effects', 'lut', 'shader', 'help'];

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
  let status;
  for (const graphicsFlags of graphicsAttempts) {
    status = await launch(electron, [...rootFlags, ...displayFlags, ...graphicsFlags]);
    if (status !== EXIT_NO_WEBGL) break;
  }
  if (status === EXIT_NO_WEBGL) throw new Error('WebGL2 could not be started, on the GPU or in software.');
  process.exitCode = status;
} catch (error) {
  console.error(`keystack: ${error.message}`);
  process.exitCode = 1;
}
