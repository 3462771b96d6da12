import { InvalidArgumentError, type Command } from 'commander';
import type { Character } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import type { SheetRoll, Spending } from '../engine/sheet/sheet-roll';
import { vocabularyOf } from '../engine/sheet/traits';
import { prepareRoll, type PreparedRoll } from '../table/rolls/prepared-roll';
import { sameName } from '../text/names';
import { t } from '../text/translate';
import { loadCharacter } from './load';
import { Exit, type Terminal } from './terminal';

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
  const [, gauge, points] = /^([a-z-]+)=(\d+)$/i.exec(text) ?? [];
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

/** A trait wins over a named roll or a technique of the same name. */
function meaningOf(rules: Ruleset, character: Character, text: string): SheetRoll {
  if (vocabularyOf(rules, character).find(text)) return { expression: text };
  const named = Object.entries(character.sheet.rolls ?? {}).find(([name]) => sameName(name, text));
  if (named) return { expression: named[1] };
  return character.techniques.some(({ name }) => sameName(name, text)) ? { technique: text } : { expression: text };
}

export async function askedRoll(terminal: Terminal, words: readonly string[], options: RollFlags): Promise<TitledRoll> {
  const text = words.join(' ');
  if (options.sheet === undefined) {
    if (options.name ?? options.spend) throw new Exit(2, t('--name and --spend go with --sheet.'));
    return { title: text, ...prepareRoll({ roll: { expression: text } }) };
  }
  const { rules, character } = await loadCharacter(terminal, options.sheet, options.name);
  const roll = { ...meaningOf(rules, character, text), boosts: options.spend };
  return { title: `${character.sheet.name}, ${text}`, ...prepareRoll({ by: { rules, character }, roll }) };
}
