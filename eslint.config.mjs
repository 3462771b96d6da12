import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';

/** What each folder of src/ may import, besides itself and src/generated/. See docs/architecture.md. */
const layers = {
  text: [],
  engine: ['text'],
  campaign: ['text', 'engine'],
  language: ['text', 'engine', 'campaign'],
  table: ['text', 'engine', 'campaign'],
  node: ['text', 'engine', 'campaign'],
  server: ['text', 'table'],
  cli: ['text', 'engine', 'campaign', 'language', 'table', 'node', 'server'],
  extension: ['text', 'engine', 'campaign', 'language', 'table', 'node', 'server'],
};

const noEditor = { regex: '^vscode$', message: 'Only src/extension/ imports the editor.' };
const noNode = { regex: '^node:', message: 'This code also runs in a browser. Use src/node/ from an entry point.' };
const noCheck = { regex: '(^|/)check/', message: 'A file is read alone. Checking comes after, and imports read/.' };
const noExtension = { regex: '/src/extension(/|$)', message: 'The webview shares its types with src/table/.' };

function importRules(layer, folder = layer, ...more) {
  const barred = Object.keys(layers).filter((other) => other !== layer && !layers[layer].includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: `Imports point one way: not from ${layer}/ to there.` },
    ...(layer === 'extension' ? [] : [noEditor]),
    ...(['cli', 'node', 'server'].includes(layer) ? [] : [noNode]),
    ...more,
  ];
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist/', 'src/generated/', '.vscode-test/', '.cache/', 'test-results/'] },
  js.configs.recommended,
  {
    files: ['{src,webview,scripts,bench}/**/*.{ts,mts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['test/**/*.{ts,mts}', '*.mts'], extends: [tseslint.configs.recommended] },
  Object.keys(layers).map((layer) => importRules(layer)),
  importRules('campaign', 'campaign/read', noCheck),
  {
    files: ['{src,webview}/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      // `import { type A }` still loads its file, which the rule above would not see.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Dice are an argument.' }],
    },
  },
  {
    files: ['webview/**/*.{ts,tsx}'],
    rules: {
      // In the rule below, `allowTypeImports` would let the extension's types through.
      'no-restricted-imports': ['error', { patterns: [noExtension] }],
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '/src/(?!text/)', allowTypeImports: true, message: 'The webview shares types and holds no rule.' },
            noEditor,
            noNode,
          ],
        },
      ],
    },
  },
);
