import { InvalidArgumentError, type Command } from 'commander';
import { meantRoll } from '../engine/sheet/named-roll';
import type { Spending } from '../engine/sheet/state';
import { prepareRoll, type PreparedRoll } from '../table/rolls/prepared-roll';
import { t } from '../text/translate';
import { loadCharacter } from './load';
import { Exit, print, type Terminal } from './terminal';

export interface RollFlags {
  readonly sheet?: string;
  readonly name?: string;
  readonly spend?: Spending;
}

export interface TitledRoll extends PreparedRoll {
  /** What was asked, after the character's name if there is one. */
  readonly title: string;
}

function addSpending(text: string, earlier: Spending | undefined): Spending {
  const [, gauge, points] = /^(\p{L}[^=]*)=(\d+)$/u.exec(text) ?? [];
  if (gauge === undefined) throw new InvalidArgumentError(t('Write a gauge and its points, as in cosmos=10.'));
  return { ...earlier, [gauge.toLowerCase()]: Number(points) };
}

/** The argument and options that say which roll is meant. */
export function askingForRoll(command: Command): Command {
  return command
    .argument('<expression...>', t("a roll such as “2d6-1”, or the name of one of the sheet's rolls or techniques"))
    .option('--sheet <file>', t('the character that rolls'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option('--spend <gauge=points>', t('points to put into the roll, such as cosmos=10'), addSpending);
}

export async function askedRoll(terminal: Terminal, words: readonly string[], options: RollFlags): Promise<TitledRoll> {
  const text = words.join(' ');
  if (options.sheet === undefined) {
    if (options.name ?? options.spend) throw new Exit(2, t('--name and --spend go with --sheet.'));
    return { title: text, ...prepareRoll({ roll: { expression: text } }) };
  }
  const { rules, character } = await loadCharacter(terminal, options.sheet, options.name);
  const roll = { ...meantRoll(rules, character, text), boosts: options.spend };
  const prepared = prepareRoll({ by: { rules, character }, roll });
  for (const warning of prepared.warnings) print(terminal.stderr, t('Warning: {warning}', { warning }));
  return { title: `${character.sheet.name}, ${text}`, ...prepared };
}
