import type { BuildOptions, Plugin } from 'esbuild';
import * as yaml from 'yaml';

// Node reads through all of a bundle before it runs any of it, and that is most of a short command's time. So the command
// line is several bundles, and a run loads only those that it uses.

/** What most runs never use. None of these shares anything with the rest. `names` are those that may be imported. */
const PARTS = [
  { bundle: 'cli-french', source: './src/generated/french.ts', filter: /\/generated\/french$/, names: ['french'] },
  { bundle: 'cli-help', source: './src/generated/finding-help.ts', filter: /\/finding-help$/, names: ['FINDING_HELP'] },
  { bundle: 'cli-yaml', source: 'yaml', filter: /^yaml$/, names: Object.keys(yaml) },
  { bundle: 'cli-markdown', source: 'markdown-it', filter: /^markdown-it$/, names: [] },
];

/** A `require` of a part waits for its turn already. An `import` gets getters that wait too. */
const partsOnFirstUse: Plugin = {
  name: 'parts-on-first-use',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/cli-/ }, ({ path }) => ({ path, external: true }));
    for (const { bundle, filter, names } of PARTS) {
      const path = `./${bundle}.js`;
      bundler.onResolve({ filter }, ({ kind }) =>
        kind === 'require-call' ? { path, external: true } : { path, namespace: bundle },
      );
      const getters = names.map((name) => `get ${name}() { return (part ??= require('${path}')).${name}; }`);
      bundler.onLoad({ filter: /./, namespace: bundle }, () => ({
        contents: `let part; module.exports = { ${getters.join(', ')} };`,
      }));
    }
  },
};

const entriesApart: Plugin = {
  name: 'entries-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/entries\// }, ({ path }) => ({
      path: `${path.replace('entries/', 'cli-')}.js`,
      external: true,
    }));
  },
};

export function commandLineBuilds(node: BuildOptions): BuildOptions[] {
  return [
    {
      ...node,
      entryPoints: { cli: 'src/cli/main.ts' },
      banner: { js: '#!/usr/bin/env node' },
      // As a `require`, since Node takes a while to start its loader of modules.
      supported: { 'dynamic-import': false },
      plugins: [entriesApart],
    },
    { ...node, entryPoints: ['src/cli/entries/*.ts'], entryNames: 'cli-[name]', plugins: [partsOnFirstUse] },
    ...PARTS.map(({ bundle, source }) => ({
      ...node,
      stdin: { contents: `module.exports = require('${source}');`, resolveDir: '.' },
      outdir: undefined,
      outfile: `dist/${bundle}.js`,
    })),
  ];
}
