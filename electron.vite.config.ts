import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { workerLicenses } from './scripts/worker-licenses.ts';

const alias = { '@': resolve('src') };
/** The notices of every bundled library, for the package. */
const license = { fileName: 'licenses.md' };
/** workerpool asks for these only when it runs in Node. */
const external = ['os', 'child_process', 'worker_threads'];

const sources = globSync(['src/**/*.{ts,glsl}', 'package-lock.json']).sort();
/** Cached pictures are good only for the code that made them. */
const sourceVersion = hash('sha256', Buffer.concat(sources.map((path) => readFileSync(path))));

// Every library is bundled, so a built app needs no node_modules and starts without resolving any.
export default defineConfig({
  main: {
    define: { SOURCE_VERSION: JSON.stringify(sourceVersion) },
    resolve: { alias, mainFields: ['module', 'main'] },
    build: {
      externalizeDeps: false,
      minify: true,
      license,
      rolldownOptions: {
        input: { index: resolve('src/main/index.ts'), launcher: resolve('src/launcher/index.ts') },
        // Node starts a CommonJS bundle sooner than a module.
        output: { format: 'cjs' },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    worker: { format: 'es', plugins: () => [workerLicenses('worker-licenses.md')], rolldownOptions: { external } },
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 2100,
      rolldownOptions: {
        external,
        input: {
          editor: resolve('src/renderer/editor.html'),
          job: resolve('src/renderer/job.html'),
          lane: resolve('src/renderer/lane.html'),
        },
      },
    },
  },
});
