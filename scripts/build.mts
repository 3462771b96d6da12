import { build, type BuildOptions, type Plugin } from 'esbuild';
import { commandLineBuilds } from './build-cli.mts';
import { frenchModule } from './generate/french.mts';
import { englishMessages } from './translations.mts';

// F5 sets this, so that breakpoints work in the sources.
const output: BuildOptions = process.env.PARAVENT_DEBUG ? { sourcemap: 'inline' } : { minify: true };
const common: BuildOptions = { ...output, bundle: true, target: 'es2023', logLevel: 'warning', outdir: 'dist' };
const node: BuildOptions = {
  ...common,
  platform: 'node',
  format: 'cjs',
  mainFields: ['module', 'main'],
  // Its build for Node reads a variable of the environment at each token, which is slow.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // The native add-ons that `ws` looks for, and does without.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
};
const browser: BuildOptions = { ...common, platform: 'browser' };

// A browser's extension must be one file, and that file runs in Node too. The desktop's entry requires it and adds only
// its threads and its server, so that the package does not hold the whole extension twice.
const wholeExtension: BuildOptions = {
  stdin: { contents: "export * from './web'; export * from './activate';", resolveDir: 'src/extension' },
  outdir: undefined,
  outfile: 'dist/extension.web.js',
};

const requireWholeExtension: Plugin = {
  name: 'require-whole-extension',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/activate$/ }, () => ({ path: './extension.web.js', external: true }));
  },
};

// esbuild copies the whole API for each file that imports it, which is slow. Through this module it does so once.
const importEditorOnce: Plugin = {
  name: 'import-editor-once',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'editor' ? { path, external: true } : { path, namespace: 'editor' },
    );
    bundler.onLoad({ filter: /^vscode$/, namespace: 'editor' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

const messages = englishMessages();

/** The French of these folders alone. The whole catalog would be a third of the bundle. */
function frenchOf(...folders: string[]): Plugin {
  const used = new Set(
    messages.filter(({ file }) => folders.some((top) => file.startsWith(top))).map(({ text }) => text),
  );
  return {
    name: 'own-french',
    setup(bundler) {
      bundler.onLoad({ filter: /generated[\\/]french\.ts$/ }, () => ({
        contents: frenchModule((text) => used.has(text)),
        loader: 'ts',
      }));
    },
  };
}

await Promise.all([
  ...commandLineBuilds(node).map((options) => build(options)),
  build({
    ...node,
    entryPoints: { extension: 'src/extension/node.ts' },
    external: ['vscode'],
    plugins: [requireWholeExtension, frenchOf('src/server/', 'src/extension/invite/node-serving.ts')],
  }),
  build({ ...browser, ...wholeExtension, format: 'cjs', plugins: [importEditorOnce] }),
  build({
    ...browser,
    entryPoints: { 'simulation-worker': 'src/node/simulation-worker.ts' },
    external: ['node:*'],
    plugins: [frenchOf('src/engine/', 'src/text/')],
  }),
  build({ ...browser, entryPoints: { webview: 'webview/main.tsx' }, plugins: [frenchOf('webview/', 'src/text/')] }),
]);
