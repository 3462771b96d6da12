import type { Command } from 'commander';
import type { Check } from '../engine/dice/check';
import { oddsOf } from '../engine/odds/odds';
import { opposedOdds } from '../engine/odds/opposed';
import { plotOf } from '../engine/odds/plot';
import { decimal, percent } from '../text/figures';
import { t } from '../text/translate';
import { askedRoll, askingForRoll, type TitledRoll, type RollFlags } from './asked-roll';
import { bar, columns } from './odds-chart';
import { defaultsNote, Exit, print, printJson, type Terminal } from './terminal';

const ROWS = 20;
const BAR = 32;

interface Options extends RollFlags {
  readonly against?: string;
  readonly againstSheet?: string;
  readonly json?: boolean;
}

/** Drops the noise of floating point, so that 3 in 10 reads 0.3, but never turns an uncertain roll into a sure one. */
function tidy(figures: object): object {
  const tidied = (value: unknown): unknown => {
    const short = typeof value === 'number' ? Number(value.toPrecision(14)) : value;
    return short === 1 ? value : short;
  };
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, tidied(value)]));
}

function oddsLines({ title, check }: TitledRoll): string[] {
  const { probability, mean, botch, bars, edge, reading, difficulty, outcomes = [] } = plotOf(check, ROWS);
  const figures = [
    ...(probability === null ? [] : [t('{chance} to succeed', { chance: percent(probability, 2) })]),
    t('mean {mean}', { mean: decimal(mean, 2) }),
    ...(botch ? [t('botch {chance}', { chance: percent(botch, 2) })] : []),
  ];
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const rows = columns(
    bars.map(({ label, chance }) => [label, bar(chance / tallest, BAR), percent(chance, 1)]),
    'rlr',
  );
  const named = columns(
    outcomes.map(({ name, chance }) => [name, bar(chance, BAR), percent(chance, 2)]),
    'llr',
  );
  if (edge !== null && difficulty !== null) {
    const rule =
      reading === 'under'
        ? t('↑ {difficulty} or less succeeds', { difficulty })
        : t('↓ {difficulty} or more succeeds', { difficulty });
    rows.splice(edge, 0, `  ${`── ${rule} `.padEnd((rows[0]?.length ?? 0) - 2, '─')}`);
  }
  return [
    t('{by}: {label}', { by: title, label: figures.join(' · ') }),
    ...(named.length > 0 ? [...named, ''] : []),
    ...rows,
  ];
}

function opposedLines(one: TitledRoll, other: TitledRoll): string[] {
  const { first, second, nobody } = opposedOdds(one.check, other.check);
  const rows = [
    [one.title, first],
    [other.title, second],
    [t('Nobody wins'), nobody],
  ] as const;
  return columns(
    rows.map(([title, chance]) => [title, bar(chance, BAR), percent(chance, 2)]),
    'llr',
  );
}

function oddsJson(check: Check, rival: Check | undefined): object {
  const odds = oddsOf(check);
  return {
    ...tidy(odds),
    outcomes: odds.outcomes?.map(tidy),
    difficulty: check.difficulty,
    opposed: rival && tidy(opposedOdds(check, rival)),
  };
}

export function addOdds(program: Command, terminal: Terminal): void {
  askingForRoll(program.command('odds').description(t('compute the exact odds of a roll')))
    .option('--against <expression>', t('the other roll of an opposed check'))
    .option('--against-sheet <file>', t('the character that makes the other roll'))
    .option('--json', t('print JSON'))
    .action(async (words: string[], options: Options) => {
      const { against, againstSheet: sheet } = options;
      if (against === undefined && sheet !== undefined) throw new Exit(2, t('--against-sheet goes with --against.'));
      const asked = await askedRoll(terminal, words, options);
      const rival = against === undefined ? undefined : await askedRoll(terminal, [against], { sheet });
      const defaults = [...new Set([...asked.defaults, ...(rival?.defaults ?? [])])];
      const warnings = [...asked.warnings, ...(rival?.warnings ?? [])];
      const lines = (): string[] => (rival ? opposedLines(asked, rival) : oddsLines(asked));
      if (options.json) printJson(terminal.stdout, { ...oddsJson(asked.check, rival?.check), defaults, warnings });
      else print(terminal.stdout, [...lines(), ...defaultsNote(defaults)].join('\n'));
    });
}
