import { build, type BuildOptions } from 'esbuild';

// F5 sets this, so that breakpoints work in the sources.
const output: BuildOptions = process.env.PARAVENT_DEBUG ? { sourcemap: 'inline' } : { minify: true };
const common: BuildOptions = { ...output, bundle: true, target: 'es2023', logLevel: 'warning', outdir: 'dist' };
const node: BuildOptions = { ...common, platform: 'node', format: 'cjs', mainFields: ['module', 'main'] };
const browser: BuildOptions = { ...common, platform: 'browser' };

await Promise.all([
  build({ ...node, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({ ...node, entryPoints: { extension: 'src/extension/node.ts' }, external: ['vscode'] }),
  build({ ...node, entryPoints: { 'simulation-worker': 'src/node/simulation-worker.ts' } }),
  build({ ...browser, entryPoints: { 'extension.web': 'src/extension/web.ts' }, external: ['vscode'], format: 'cjs' }),
  build({ ...browser, entryPoints: { 'simulation-worker.web': 'src/extension/simulation/web-worker.ts' } }),
  build({ ...browser, entryPoints: { webview: 'webview/main.tsx' } }),
]);
