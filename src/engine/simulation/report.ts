import { translate, t } from '../../text/translate';
import type { Stage } from './scenario';
import type { Count, Tally } from './tally';

/** The 95% interval of a rate. */
export type Interval = readonly [low: number, high: number];

export interface SideReport {
  readonly name: string;
  readonly winRate: number;
  readonly interval: Interval;
}

interface FighterReport {
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  readonly downRate: number;
  /** Each gauge that has a maximum, at the end, on average. */
  readonly gauges: readonly {
    readonly key: string;
    readonly label: string;
    readonly mean: number;
    readonly max: number;
  }[];
}

export interface LengthReport {
  /** The game's unit of time, as a label. */
  readonly unit: string;
  readonly limit: number;
  readonly mean: number;
  readonly median: number;
  readonly shortest: number;
  readonly longest: number;
  /** The share of the fights of each length, from the shortest to the longest. */
  readonly shares: readonly number[];
}

/** What a simulation found, as plain translated data. Rates go from 0 to 1. */
export interface SimulationReport {
  readonly runs: number;
  readonly seed: number;
  readonly sides: readonly SideReport[];
  readonly draws: { readonly atLimit: number; readonly nobodyLeft: number };
  readonly length: LengthReport;
  readonly fighters: readonly FighterReport[];
  /** The house rules that are still Paravent's defaults, and those that the campaign sets. */
  readonly defaults: readonly string[];
  readonly houseRules: readonly string[];
  /** Fights worth a look. */
  readonly samples: readonly { readonly run: number; readonly label: string }[];
}

const Z_95 = 1.959963984540054;

/** Wilson's interval, which stays sound for a side that never or always won. */
export function intervalOf(wins: number, runs: number): Interval {
  const centre = (wins + Z_95 ** 2 / 2) / (runs + Z_95 ** 2);
  const radius = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4)) / (runs + Z_95 ** 2);
  return [wins === 0 ? 0 : centre - radius, wins === runs ? 1 : centre + radius];
}

function lengthOf({ fight, limit }: Stage, { runs, lengths }: Tally): LengthReport {
  const times = lengths.map((count) => count.times);
  const [shortest, longest] = [times.findIndex(Boolean), times.findLastIndex(Boolean)];
  let seen = 0;
  return {
    unit: translate(fight.rules.system.fight.clock.unit),
    limit,
    mean: times.reduce((sum, count, length) => sum + count * length, 0) / runs,
    median: times.findIndex((count) => (seen += count) >= runs / 2),
    shortest,
    longest,
    shares: times.slice(shortest, longest + 1).map((count) => count / runs),
  };
}

function samplesOf({ sides }: Stage, tally: Tally, { shortest, longest }: LengthReport): SimulationReport['samples'] {
  const kinds: (readonly [label: string, count: Count | undefined])[] = [
    ...sides.map((side, index) => [t('A win for {side}', { side }), tally.wins[index]] as const),
    [t('A draw at the limit'), tally.unfinished],
    [t('Nobody left standing'), tally.nobodyLeft],
    [t('The shortest'), shortest < longest ? tally.lengths[shortest] : undefined],
    [t('The longest'), shortest < longest ? tally.lengths[longest] : undefined],
  ];
  return kinds.flatMap(([label, count]) => (count?.times ? { run: count.first, label } : []));
}

export function reportOf(stage: Stage, seed: number, tally: Tally): SimulationReport {
  const { runs } = tally;
  const { rules, fighters } = stage.fight;
  const length = lengthOf(stage, tally);
  const ruleSchemas = Object.entries(rules.system.houseRules.schema.properties);
  return {
    runs,
    seed,
    sides: stage.sides.map((name, index) => {
      const wins = tally.wins[index]?.times ?? 0;
      return { name, winRate: wins / runs, interval: intervalOf(wins, runs) };
    }),
    draws: { atLimit: tally.unfinished.times / runs, nobodyLeft: tally.nobodyLeft.times / runs },
    length,
    fighters: fighters.map(({ id, name, side, meters }) => ({
      name,
      side,
      tactic: stage.tactics[id] ?? '',
      downRate: (tally.fighters[id]?.down ?? 0) / runs,
      gauges: meters.flatMap(({ key, kind, label, max }, index) =>
        max > 0 && kind !== 'counter'
          ? { key, label: translate(label), mean: (tally.fighters[id]?.gauges[index] ?? 0) / runs, max }
          : [],
      ),
    })),
    defaults: ruleSchemas.flatMap(([name, rule]) => (rules.isDefault(name) && rule.default !== undefined ? name : [])),
    houseRules: ruleSchemas.flatMap(([name]) => (rules.isDefault(name) ? [] : name)),
    samples: samplesOf(stage, tally, length),
  };
}
