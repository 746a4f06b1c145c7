/** What each folder of `src` may import besides itself. */
const MAY_IMPORT = {
  sim: [],
  analysis: ['sim'],
  agents: ['sim'],
  authoring: ['sim'],
  store: ['sim', 'analysis', 'agents'],
  service: ['sim', 'analysis', 'agents', 'authoring', 'store'],
  cli: ['sim', 'analysis', 'agents', 'authoring', 'service'],
  main: ['sim', 'authoring', 'service'],
  preload: ['service'],
  renderer: ['sim', 'analysis', 'agents', 'service'],
};

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-downwards`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
      ),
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
      { path: '^src/(analysis|agents)/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'renderer-gets-data-through-the-api',
      { path: '^src/renderer/' },
      {
        path: '^src/(service|agents|sim/(physics|catalogue))/',
        pathNot:
          '^src/(service/(channel|issues)|agents/(names|llm/(presets|template|reply)|model/(endpoint|call)))\\.ts$',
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
