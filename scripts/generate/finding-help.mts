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
    const text = markdown
      .replace(/`([^`]+)`/g, '“$1”')
      .replace(/^\|.*\n\|[ |:-]+\n/gm, '')
      .replace(/^\| (.*?) +\|$/gm, (_, cells: string) => cells.split(/ +\| /).join(' → '));
    // The first paragraph may lead into a table or a list.
    const description = (text.split('\n', 1)[0] ?? '').replace(/:$/, '.');
    const summary = /^(?:“[^”]*”|[^“])*?\.(?=\s|$)/.exec(description)?.[0] ?? description;
    return [code, { summary, description, text, markdown }] as const;
  });
  const help = JSON.stringify(Object.fromEntries(entries), null, 2);
  write('src/generated/finding-help.ts', `export const FINDING_HELP = ${help};\n`);
}
