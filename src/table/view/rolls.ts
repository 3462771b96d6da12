import { opposedOdds, type OpposedOdds } from '../../engine/odds/opposed';
import { plotOf, type OddsPlot } from '../../engine/odds/plot';
import { language, t, translate } from '../../text/translate';
import { describeLogged, type ToldRoll } from '../rolls/describe';
import { owesSpending, unpaidRolls } from '../rolls/logged-roll';
import type { PreparedRoll } from '../rolls/prepared-roll';
import { openReroll } from '../rolls/reroll';
import { logLine, type LogLine } from './log';

/** A roll outside a fight. */
export interface RollView {
  readonly id: string;
  readonly campaign: string;
  readonly when: string;
  readonly secret: boolean;
  /** A player made it from their own page. On that page, only their own rolls have this mark. */
  readonly byPlayer?: true;
  readonly lines: readonly LogLine[];
  /** What it took from the gauges. Empty when that is nothing. */
  readonly spent: string;
  /** That is still to be written on the sheet, or dismissed. */
  readonly pending: boolean;
  /** The failed rolls that can be rolled again, by their place in the entry. */
  readonly rerolls: readonly { readonly index: number; readonly label: string }[];
}

const MOST_SHOWN = 200;

function rollView(campaign: string, entry: ToldRoll, clock: Intl.DateTimeFormat): RollView {
  const { id, at, rolls, secret = false } = entry;
  const { lines, verdict } = describeLogged(entry);
  // The players may be told a result with no dice and no terms.
  const isBare = (index: number): boolean =>
    rolls[index]?.roll.thrown.length === 0 && rolls[index].roll.terms.length === 0;
  const told = lines.flatMap((line, index): LogLine[] => [
    logLine({
      ...line,
      kind: 'roll',
      roll: rolls[index]?.roll,
      secret,
      ...(isBare(index) && { breakdown: undefined }),
    }),
    ...(line.warning === undefined ? [] : [{ kind: 'warning', text: line.warning } as const]),
  ]);
  const pending = unpaidRolls(entry);
  const bothSpent = rolls.filter((roll) => roll.spent.length > 0).length > 1;
  // Once one side of an opposed check has paid, only what the other owes is shown.
  const spent = lines
    .map(({ spent: points }, index) => ({ points, made: rolls[index] }))
    .filter(({ points, made }) => points !== '' && (pending.length === 0 || pending.some((roll) => roll === made)))
    .map(({ points, made }) => (bothSpent ? `${points} (${made?.character})` : points));
  const time = Date.parse(at);
  return {
    id,
    campaign,
    secret,
    ...(entry.player && { byPlayer: true }),
    when: Number.isNaN(time) ? '' : clock.format(time),
    lines: verdict === undefined ? told : [...told, { kind: 'fact', text: verdict }],
    spent: spent.length === 0 ? '' : t('Spent: {points}', { points: spent.join(' · ') }),
    pending: pending.length > 0,
    rerolls: rolls.flatMap((made, index) => {
      const offer = openReroll(entry, made);
      if (offer === undefined) return [];
      return { index, label: rolls.length > 1 ? `${translate(offer)} · ${made.character}` : translate(offer) };
    }),
  };
}

/** The last rolls of all these campaigns, oldest first. One whose spending still waits is never left out. */
export function rollsView(roots: readonly string[], logOf: (root: string) => readonly ToldRoll[]): RollView[] {
  const clock = new Intl.DateTimeFormat(language(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });
  return roots
    .flatMap((root) => logOf(root).map((entry) => ({ root, entry })))
    .sort((one, other) => Date.parse(one.entry.at) - Date.parse(other.entry.at))
    .filter(({ entry }, index, all) => all.length - index <= MOST_SHOWN || owesSpending(entry))
    .map(({ root, entry }) => rollView(root, entry, clock));
}

/** The odds of the roll that the form holds. */
export type RollPreview = ({ readonly plot: OddsPlot } | { readonly opposed: OpposedOdds }) & {
  readonly warnings: readonly string[];
};

export function previewOf({ check, warnings }: PreparedRoll, rival?: PreparedRoll): RollPreview {
  if (!rival) return { plot: plotOf(check), warnings };
  return { opposed: opposedOdds(check, rival.check), warnings: [...new Set([...warnings, ...rival.warnings])] };
}
