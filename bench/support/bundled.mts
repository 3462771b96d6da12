import { build, type Plugin } from 'esbuild';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { scratchFolder } from '../../scripts/editor/scratch.mts';

/** Bundles a module as the product is, and gives the file. */
export async function bundle(entry: string, plugins: Plugin[] = []): Promise<string> {
  const outfile = join(scratchFolder(), 'bundle.cjs');
  const alias = { yaml: './node_modules/yaml/browser/index.js' };
  await build({ entryPoints: [entry], outfile, bundle: true, minify: true, platform: 'node', alias, plugins });
  return outfile;
}

/** Loads a module of this folder bundled. `tsx` wraps each function, which triples small costs. */
export async function bundled<Module>(name: string): Promise<Module> {
  return createRequire(import.meta.url)(await bundle(join('bench', 'support', name))) as Module;
}
