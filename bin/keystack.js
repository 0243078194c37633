#!/usr/bin/env node
// The launcher is src/launcher. Node runs no TypeScript under node_modules, so this loads its build.
import { existsSync } from 'node:fs';

const launcher = new URL('../out/main/launcher.cjs', import.meta.url);
if (existsSync(launcher)) {
  await import(launcher.href);
} else {
  console.error('keystack: the app is not built. Run: npm run setup');
  process.exitCode = 1;
}
