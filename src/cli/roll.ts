import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { describeBreakdown, describeResult } from '../engine/dice/breakdown';
import { seededDice } from '../engine/dice/dice';
import { facesOf, type Roll } from '../engine/dice/roll';
import { withDice } from '../table/journal/table-dice';
import { translate, t } from '../text/translate';
import { askedRoll, askingForRoll, type RollFlags } from './asked-roll';
import { wholeNumber } from './options';
import { defaultsNote, print, printJson, type Terminal } from './terminal';

interface Options extends RollFlags {
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly json?: boolean;
}

function faces(text: string): number[] {
  if (/^\s*(-?\d+([\s,;]+-?\d+)*\s*)?$/.test(text)) return text.match(/-?\d+/g)?.map(Number) ?? [];
  throw new InvalidArgumentError(t('Give the faces with commas between, as in 10,7.'));
}

/** `undefined` when there are none, which leaves the key out. */
function facesAt({ thrown }: Roll, mark: 'dropped' | 'rerolled'): number[] | undefined {
  const marked = thrown.flatMap((one) => one.faces.filter((_, place) => one[mark]?.includes(place)));
  return marked.length > 0 ? marked : undefined;
}

export function addRoll(program: Command, terminal: Terminal): void {
  askingForRoll(program.command('roll').description(t('roll dice, or a check from a sheet')))
    .option('--seed <n>', t('gives the same dice each time'), wholeNumber)
    .addOption(
      new Option('--dice <faces>', t('the faces of real dice, in the order rolled')).argParser(faces).conflicts('seed'),
    )
    .option('--json', t('print JSON'))
    .action(async (words: string[], options: Options) => {
      const asked = await askedRoll(terminal, words, options);
      const random = seededDice(options.seed ?? randomInt(2 ** 47));
      const { roll, spent } = withDice(options.dice, random, (dice) => asked.roll(dice));
      if (options.json) {
        const { total, success, margin, difficulty, botch, outcome } = roll;
        printJson(terminal.stdout, {
          ...{ total, dice: facesOf(roll), success, margin, difficulty, botch, outcome },
          dropped: facesAt(roll, 'dropped'),
          rerolled: facesAt(roll, 'rerolled'),
          terms: roll.terms.map(({ label, value, untrained }) => ({ label: translate(label), value, untrained })),
          spent: Object.fromEntries(spent.map(({ gauge, points }) => [gauge, points])),
          defaults: asked.defaults,
          warnings: asked.warnings,
        });
        return;
      }
      const details = [
        describeBreakdown(roll),
        ...spent.map(({ label, points }) => t('{label}: {points} spent', { label: translate(label), points })),
        ...defaultsNote(asked.defaults),
      ];
      const headline = t('{by}: {label}', { by: asked.title, label: describeResult(roll) });
      print(terminal.stdout, [headline, ...details].join('\n  '));
    });
}
