import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';

const NODE = ['node:*', 'electron'];
const INTERFACE = ['vue', 'pinia', '@vueuse/*', 'reka-ui'];
const folder = (name) => [`**/${name}`, `**/${name}/**`];

/** The renderer's folders, top first. Each imports only from those after it. */
const RENDERER_LAYERS = ['components', 'commands', 'stores', 'export', 'engine', 'media'];
const BELOW_VUE = RENDERER_LAYERS.indexOf('export');

const forbid = (files, group) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'Imports point one way: see docs/architecture.md.' }] },
    ],
  },
});

export default typescript.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { parser: typescript.parser },
    },
    rules: {
      eqeqeq: 'error',
      // Indexed access is checked, so `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-invalid-void-type': 'off',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.vue'], rules: { 'no-undef': 'off' } },
  forbid('src/shared/**', [...NODE, ...INTERFACE, 'pixi.js', ...['main', 'renderer', 'shaders'].flatMap(folder)]),
  forbid('src/shaders/**', [...NODE, ...INTERFACE, 'pixi.js', ...['main', 'renderer'].flatMap(folder)]),
  forbid('src/main/**', [...INTERFACE, 'pixi.js', ...folder('renderer')]),
  ...RENDERER_LAYERS.map((layer, index) =>
    forbid(`src/renderer/${layer}/**`, [
      ...NODE,
      ...folder('main'),
      ...RENDERER_LAYERS.slice(0, index).flatMap((above) => [...folder(`renderer/${above}`), `../${above}/**`]),
      ...(index >= BELOW_VUE ? INTERFACE : []),
    ]),
  ),
);
