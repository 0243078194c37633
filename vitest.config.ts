import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': resolve('src') } },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000, isolate: false },
});
