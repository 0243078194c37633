// Runs the command line as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test as base } from '@playwright/test';
import { decode } from 'fast-png';
import { chunk } from 'es-toolkit';
import { pictureOf } from './ffmpeg.js';

export { expect };

/** `at(name)` is a path in the test's own empty folder. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async at({}, use, { outputDir }) {
    mkdirSync(outputDir, { recursive: true });
    await use((name) => join(outputDir, name));
  },
});

export const LAUNCHER = resolve(import.meta.dirname, '../../bin/keystack.js');

export const start = (args, env) =>
  spawn(process.execPath, [LAUNCHER, ...args.map(String)], { env: { ...process.env, ...env } });

export async function finish(child) {
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

export const attempt = (args, env) => finish(start(args, env));

/** Expects success. */
export async function keystack(args, env) {
  const result = await attempt(args, env);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

export const fileLayer = (path, fields) => ({ source: { type: 'file', path }, ...fields });

export function writeProject(path, fields) {
  writeFileSync(path, JSON.stringify({ format: 'keystack', version: 1, ...fields }));
  return path;
}

/** Quicker than starting FFmpeg, for tests that read hundreds. */
export function readPng(path) {
  const png = decode(readFileSync(path));
  const samples = png.channels === 4 ? png.data : chunk([...png.data], 3).flatMap((rgb) => [...rgb, 255]);
  return pictureOf(png, Buffer.from(samples));
}

/** Each file's pictures at some times, from one run. No two files may share a name. */
export async function applyToEach(files, at, { times = [0], options = [], env } = {}) {
  const names = files.map((file) => parse(file).name);
  await keystack(['apply', ...files, ...options, '--time', times.join(), '-o', at('{name}@{time}.png')], env);
  return names.map((name) => times.map((time) => readPng(at(`${name}@${time}.png`))));
}
