// The layers of docs/architecture.md, held by resolved path.

/** Top first. Each imports only from those after it. */
const LAYERS = [
  'renderer/components',
  'renderer/commands',
  'renderer/stores',
  'renderer/export',
  'renderer/player',
  'renderer/derived',
  'renderer/engine',
  'renderer/media',
  'shaders',
  'shared',
];
const BELOW_VUE = LAYERS.slice(LAYERS.indexOf('renderer/export'));

const folders = (...names) => `^src/(${names.join('|')})/`;
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

const forbid = (name, path, to) => ({
  name,
  comment: 'Imports point one way: see docs/architecture.md.',
  severity: 'error',
  from: { path, pathNot: '\\.test\\.ts$' },
  to,
});

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    // An import that is not resolved would pass every other rule.
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(`${layer}-imports-downward`, folders(layer), { path: folders(...LAYERS.slice(0, index + 1)) }),
    ),
    forbid('no-page-entries', '^src/[^/]+/[^/]+/', { path: '^src/renderer/(editor|job|lane)\\.ts$' }),
    forbid('model-stands-alone', folders('shared', 'shaders'), {
      path: '^src/',
      pathNot: folders('shared', 'shaders'),
    }),
    forbid('processes-stay-apart', '^src/(main|preload|renderer)/', {
      path: folders('main', 'preload', 'renderer'),
      pathNot: '^src/$1/',
    }),
    forbid('launcher-stands-apart', folders('launcher'), { path: '^src/', pathNot: folders('launcher', 'shared') }),
    // Set-up runs this code before any library is installed.
    forbid('launcher-needs-no-library', folders('launcher'), { path: 'node_modules/' }),
    forbid('pages-know-no-launcher', folders('preload', 'renderer'), { path: folders('launcher') }),
    forbid('main-knows-only-the-contract', folders('main'), { path: folders('launcher'), pathNot: '/contract\\.ts$' }),
    forbid('source-needs-no-tooling', '^src/', { path: '^(bin|scripts|packaging|bench|e2e)/' }),
    forbid('no-node-in-pages', folders('renderer', 'shaders', 'shared'), { dependencyTypes: ['core'] }),
    forbid('no-electron-in-pages', folders('renderer', 'shaders', 'shared'), { path: packages('electron') }),
    forbid('no-vue-below-stores', folders('main', 'preload', ...BELOW_VUE), {
      path: packages('vue', '@vue', 'pinia', '@vueuse', 'reka-ui'),
    }),
    forbid('no-pixi-outside-pages', folders('main', 'preload', 'shaders', 'shared'), { path: packages('pixi\\.js') }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // An import of a type ties two files together like any other.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'browser', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
