import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, write } from './files.mts';

const ENTRY = /^### (.+)\n\n(?:A (?:warning|hint)\.\s)?([^]*?)(?=^#|(?![^]))/gm;

/** Reports explain each code with its entry in the manual. Links are dropped, since they lead nowhere from a report. */
export function generateFindingHelp(): void {
  const page = readFileSync(join(root, 'docs/findings.md'), 'utf8').replaceAll('\r\n', '\n');
  const entries = Array.from(page.matchAll(ENTRY), ([, code = '', entry = '']) => {
    const markdown = entry
      .trim()
      .replace(/(?<!\n)\n(?![\n|-])/g, ' ')
      .replace(/(`[^`]+`)|\[([^\]]+)\]\([^)]+\)/g, '$1$2');
    const text = markdown.replace(/`([^`]+)`/g, '“$1”');
    const summary = /^(?:“[^”]*”|[^“])*?\.(?=\s|$)/.exec(text)?.[0] ?? text;
    return [code, { summary, text, markdown }] as const;
  });
  const help = JSON.stringify(Object.fromEntries(entries), null, 2);
  write('src/generated/finding-help.ts', `export const FINDING_HELP = ${help};\n`);
}
