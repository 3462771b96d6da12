import type markdownIt from 'markdown-it';

declare const require: (name: string) => unknown;

/** esbuild runs a required module at its first use, and an imported one at each start. */
export function loadMarkdownIt(): typeof markdownIt {
  return require('markdown-it') as typeof markdownIt;
}
