import { build } from 'esbuild';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { scratchFolder } from '../../scripts/editor/scratch.mts';

/** Loads a module of this folder bundled, as the product is. `tsx` wraps each function, which triples small costs. */
export async function bundled<Module>(name: string): Promise<Module> {
  const outfile = join(scratchFolder(), 'bundle.cjs');
  await build({
    entryPoints: [join('bench', 'support', name)],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    alias: { yaml: './node_modules/yaml/browser/index.js' },
  });
  return createRequire(import.meta.url)(outfile) as Module;
}
