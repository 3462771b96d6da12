// Vitest's loader turns each use of an import into a call to a getter, which slows the engine down. So the tests get
// `src/` compiled by esbuild, as it ships, and Node loads it.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import { root, write } from './generate/files.mts';

const SOURCES = join(root, 'src');
const COMPILED = join(root, '.cache', 'compiled-sources');
/** The build that ships. The one for Node reads a variable of the environment at each token, which is slow. */
const alias = { yaml: join(root, 'node_modules', 'yaml', 'browser', 'index.js') };

/** Every source but those that need the editor. */
function sourceFiles(): string[] {
  return readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.d)\.[jt]s$/.test(path) && !path.startsWith('extension'))
    .map((path) => join(SOURCES, path));
}

async function compile(entryPoints: string[]): Promise<void> {
  const { outputFiles } = await build({
    entryPoints,
    outbase: SOURCES,
    outdir: COMPILED,
    outExtension: { '.js': '.mjs' },
    write: false,
    bundle: true,
    // Each module is then there once, whichever file imports it.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'es2023',
    sourcemap: true,
    sourcesContent: false,
    packages: 'external',
    alias,
    // What the bundles in `dist/` get from CommonJS.
    define: { __dirname: JSON.stringify(join(root, 'dist')) },
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    absWorkingDir: root,
  });
  for (const { path, text } of outputFiles) write(relative(root, path), text);
}

export function compiledSources(): Plugin {
  const sources = sourceFiles();
  let compiling: Promise<void> | undefined;
  return {
    name: 'compiled-sources',
    enforce: 'pre',
    config: () => ({ resolve: { alias }, test: { server: { deps: { external: [/\/compiled-sources\//] } } } }),
    async resolveId(specifier, importer) {
      const found = await this.resolve(specifier, importer);
      if (!found || !sources.includes(join(found.id))) return found;
      await (compiling ??= compile(sources));
      return join(COMPILED, relative(SOURCES, found.id)).replace(/\.[jt]s$/, '.mjs');
    },
  };
}
