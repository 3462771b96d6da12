import type { Command } from 'commander';
import { characterState } from '../engine/sheet/meters';
import { gauge } from '../engine/sheet/state';
import type { Derived } from '../engine/system';
import { inWords, LINE_BREAK, type Block, type Markup, type Page } from '../table/export/page';
import { proseBlocks } from '../table/export/prose-lines';
import { sheetPage } from '../table/export/sheet-page';
import { t } from '../text/translate';
import { loadCharacter } from './load';
import { print, printJson, type Terminal } from './terminal';

type Values = Record<string, number | null>;

/** `soak.lethal` becomes `{ soak: { lethal } }`. */
function nested(derived: readonly Derived[]): Record<string, number | null | Values> {
  const tree: Record<string, number | null | Values> = {};
  for (const { key, value } of derived) {
    const [outer = key, inner] = key.split('.');
    const siblings = tree[outer];
    tree[outer] = inner === undefined ? value : { ...(typeof siblings === 'object' && siblings), [inner]: value };
  }
  return tree;
}

const NO_MARKUP: Markup = {
  span: (text) => text,
  heading: (text) => text,
  paragraph: (lines) => lines.join('\n'),
  list: (items) => items.map((item) => `- ${item}`).join('\n'),
};

function linesOf(block: Block): string[] {
  if (block.kind === 'prose') return proseBlocks(NO_MARKUP, block.prose).flatMap((lines) => lines.split('\n'));
  if (block.kind === 'paragraph') return block.lines.map((spans) => spans.map(({ text }) => text).join(''));
  if (block.kind === 'boxes') return [block.boxes.map(({ label, sign }) => `${label} [${sign || ' '}]`).join('  ')];
  const width = Math.max(...block.rows.map(({ name }) => name.length));
  return block.rows
    .map(inWords)
    .map(
      ({ name, value, note }) =>
        `${name.padEnd(width)}  ${value}${note ? `  · ${note.split(LINE_BREAK).join(' ')}` : ''}`,
    );
}

function plainText({ title, subtitle, facts = [], sections }: Page): string {
  const parts = sections.map(({ heading, blocks }) => {
    const lines = blocks.flatMap(linesOf);
    return heading === undefined ? lines.join('\n') : [heading, ...lines].join('\n  ');
  });
  const header = [`${title} (${subtitle ?? ''})`, ...linesOf({ kind: 'entries', rows: facts })];
  return [header.join('\n  '), ...parts].join('\n\n');
}

export function addShow(program: Command, terminal: Terminal): void {
  program
    .command('show')
    .description(t('print a character with its derived values'))
    .argument('<sheet>', t('a character file'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option('--secrets', t('include secrets and secret conditions'))
    .option('--json', t('print JSON'))
    .action(async (file: string, options: { name?: string; secrets?: boolean; json?: boolean }) => {
      const { rules, character } = await loadCharacter(terminal, file, options.name);
      const state = characterState(rules, character);
      const { sheet } = character;
      if (options.json) {
        const gauges = state.meters.map(
          ({ key, kind, max }) => [key, { max: kind === 'counter' ? null : max, current: gauge(state, key) }] as const,
        );
        const derived = nested(rules.system.derive(rules, state));
        printJson(terminal.stdout, {
          name: sheet.name,
          system: sheet.system,
          derived,
          gauges: Object.fromEntries(gauges),
          sheet,
        });
        return;
      }
      print(terminal.stdout, plainText(sheetPage(rules, character, options.secrets)));
    });
}
