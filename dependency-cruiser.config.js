/** What each folder of `src` may import besides itself and `base`. */
const LAYERS = {
  base: [],
  host: [],
  sim: [],
  models: [],
  agents: ['sim', 'models'],
  analysis: ['sim'],
  authoring: ['host', 'sim'],
  records: ['sim', 'models', 'agents', 'analysis'],
  store: ['sim', 'models', 'agents', 'analysis', 'records'],
  service: ['host', 'sim', 'models', 'agents', 'analysis', 'authoring', 'records', 'store'],
  cli: ['host', 'sim', 'models', 'agents', 'analysis', 'authoring', 'records', 'service'],
  main: ['host', 'sim', 'models', 'service'],
  preload: ['host'],
  renderer: ['host', 'sim', 'models', 'agents', 'analysis', 'records', 'service'],
};

/** The folders of `src/service`. Each may import only those before it, and only the root sees them all. */
const FEATURES = [
  'api',
  'pictures',
  'execution',
  'workspace',
  'endpoints',
  'designs',
  'episodes',
  'findings',
  'tasks',
  'horizon',
  'runs',
  'studies',
  'prompts',
  'hand',
  'forks',
  'attribution',
  'aids',
  'labelling',
  'diagnosis',
  'protocol',
  'training',
  'datasets',
  'transfer',
  'startup',
];

/** The folders of `src/renderer`. Each may import only those before it, and only the root sees them all. */
const RENDERER_FOLDERS = [
  'ui',
  'api',
  'navigation',
  'shared',
  'viewport',
  'launch',
  'transfer',
  'labelling',
  'diagnosis',
  'forks',
  'findings',
  'replay',
  'hand',
  'charts',
  'runs',
  'pair',
  'compare',
  'review',
  'prompts',
  'tasks',
  'shell',
];

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** @type {(parent: string, folder: string, allowed: string[]) => object} */
const importsOnly = (parent, folder, allowed) =>
  forbid(
    `${folder}-imports-downwards`,
    { path: `^${parent}/${folder}/` },
    { path: `^${parent}/`, pathNot: `^${parent}/(${[folder, ...allowed].join('|')})/` },
  );

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, allowed]) =>
      importsOnly('src', folder, ['base', ...allowed]),
    ),
    ...FEATURES.map((folder, place) =>
      importsOnly('src/service', folder, FEATURES.slice(0, place)),
    ),
    forbid(
      'a-feature-has-its-place-in-the-order',
      { path: '^src/service/[^/]+/', pathNot: `^src/service/(${FEATURES.join('|')})/` },
      {},
    ),
    ...RENDERER_FOLDERS.map((folder, place) =>
      importsOnly('src/renderer', folder, RENDERER_FOLDERS.slice(0, place)),
    ),
    forbid(
      'a-renderer-folder-has-its-place-in-the-order',
      { path: '^src/renderer/[^/]+/', pathNot: `^src/renderer/(${RENDERER_FOLDERS.join('|')})/` },
      {},
    ),
    forbid(
      'ui-knows-nothing-of-the-product',
      { path: '^src/renderer/ui/' },
      { path: '^src/', pathNot: '^src/(base/|renderer/ui/|service/api/issues\\.ts$)' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid(
      'no-node-in-pure-code',
      { path: '^src/(sim|analysis|renderer|preload)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('sql-only-in-the-store', { pathNot: '^src/store/' }, { path: 'better-sqlite3' }),
    forbid(
      'electron-only-in-the-shell',
      { pathNot: '^src/(main|preload)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'store-takes-only-types-from-beside-it',
      { path: '^src/store/' },
      { path: '^src/(analysis|models)/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'renderer-gets-data-through-the-api',
      { path: '^src/renderer/' },
      {
        path: '^src/(host|models|agents|records|service|sim/(physics|catalogue))/',
        pathNot:
          '^src/(host/channel|service/api/issues|models/(profiles|inherit|reply/json-reply)|records/settings/role-setting)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    ),
    // Through these, the physics engine would more than double the page's size.
    forbid(
      'renderer-does-not-simulate',
      { path: '^src/renderer/' },
      {
        path: '^src/sim/(simulation|actions/(table|outline|perform)|challenge/(speech|step|obstacles|events)|solver/|expert/|world/(sight|observe|placement))',
        dependencyTypesNot: ['type-only'],
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/.*(\\.test\\.ts$|/testing/)' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
