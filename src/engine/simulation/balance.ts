import { t } from '../../text/translate';
import type { Entrant } from '../fight/enlist';
import { LIMITS } from '../limits';
import { roundStep } from '../odds/plot';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { COPIES, isCalled, knobsOf, turn, type Knob } from './knobs';
import type { Interval } from './report';
import { oneOf, stageOf, type Scenario } from './scenario';
import { simulate, type SimulationOptions } from './simulate';

export const USUAL_BALANCE_RUNS = 2000;

/** About how many settings span the range, and how many more may then close in on the target. */
const SPANNING = 14;
const CLOSING = 4;

export interface Aim {
  /** The win rate wanted, from 0 to 1. */
  readonly target: number;
  /** Whose win rate. The first side's when absent. */
  readonly side?: string;
  readonly fighter: string;
  /** The name of one of its knobs. The number of copies when absent. */
  readonly vary?: string;
  readonly from?: number;
  readonly to?: number;
}

export interface Setting {
  readonly value: number;
  readonly winRate: number;
  readonly interval: Interval;
}

export interface Balance extends Required<Pick<Aim, 'target' | 'side' | 'fighter' | 'vary'>> {
  /** At each setting. */
  readonly runs: number;
  readonly seed: number;
  /** The value as it is written. */
  readonly current: number;
  readonly curve: readonly Setting[];
  readonly nearest: Setting;
  /** False when the whole curve is on one side of the target. */
  readonly reached: boolean;
}

/** The names by which entrants are picked. Namesakes are told apart by their side, then by a number. */
export function entrantNames(entrants: readonly Entrant[]): string[] {
  const apart = (names: string[], by: (index: number) => string | number): string[] =>
    names.map((name, index) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${by(index)})`));
  const plain = entrants.map(({ name, character }) => name ?? character.sheet.name);
  return apart(
    apart(plain, (index) => entrants[index]?.side ?? ''),
    (index) => index + 1,
  );
}

function knobFor(rules: Ruleset, entrant: Entrant, { vary = COPIES, from, to }: Aim): Knob {
  const knobs = knobsOf(rules, entrant);
  const knob = knobs.find((known) => isCalled(rules, known, vary));
  if (!knob) {
    const names = knobs.map(({ name }) => name).join(', ');
    throw new Refusal(
      t('{name} has no value “{vary}”. Choose one of {names}.', { name: entrant.character.sheet.name, vary, names }),
    );
  }
  const range = { from: from ?? knob.from, to: to ?? knob.to };
  const [min, max] = knob.path ? [Math.min(0, knob.value), LIMITS.number] : [1, LIMITS.fighters];
  if (
    Number.isInteger(range.from) &&
    Number.isInteger(range.to) &&
    min <= range.from &&
    range.from <= range.to &&
    range.to <= max
  )
    return { ...knob, ...range };
  throw new Refusal(t('The range takes two whole numbers from {min} to {max}, the lower first.', { min, max }));
}

function spanning({ from, to, value }: Knob): number[] {
  const step = roundStep((to - from) / SPANNING);
  const values = new Set([from, to]);
  for (let round = Math.ceil(from / step) * step; round < to; round += step) values.add(round + 0);
  return [...(from <= value && value <= to ? values.add(value) : values)];
}

/** The two neighbouring settings between which the curve crosses the target. */
function crossing(curve: readonly Setting[], target: number): [Setting, Setting] | undefined {
  for (const [index, one] of curve.entries()) {
    const next = curve[index + 1];
    if (next && (one.winRate - target) * (next.winRate - target) <= 0) return [one, next];
  }
  return undefined;
}

/** Every setting gets the same dice, so that the curve shows the knob and not the luck. */
export async function balance(scenario: Scenario, aim: Aim, options: SimulationOptions): Promise<Balance> {
  const { target } = aim;
  if (!(target >= 0 && target <= 1)) throw new Refusal(t('A win rate goes from 0 to 100%.'));
  const {
    sides,
    fight: { rules },
  } = stageOf(scenario);
  const side = oneOf(sides, aim.side ?? sides[0] ?? '');
  const names = entrantNames(scenario.entrants);
  const fighter = oneOf(names, aim.fighter);
  const index = names.indexOf(fighter);
  const entrant = scenario.entrants[index] as Entrant;
  const knob = knobFor(rules, entrant, aim);

  const faultsOf = ({ character }: Entrant): number => rules.system.inspectCharacter(rules, character).length;
  const isAllowed = (value: number): boolean => faultsOf(turn(entrant, knob, value)) <= faultsOf(entrant);
  const values = spanning(knob).filter(isAllowed);
  const planned = values.length + (knob.to - knob.from > SPANNING ? CLOSING : 0);
  const curve: Setting[] = [];
  const measure = async (value: number): Promise<void> => {
    const entrants = scenario.entrants.with(index, turn(entrant, knob, value));
    const onProgress = (done: number): void => options.onProgress?.((curve.length + done) / planned);
    const report = await simulate({ ...scenario, entrants }, { ...options, onProgress });
    for (const { name, ...rate } of report.sides) if (name === side) curve.push({ value, ...rate });
    curve.sort((one, other) => one.value - other.value);
  };

  for (const value of values) await measure(value);
  for (let pair = crossing(curve, target); pair && curve.length < planned; pair = crossing(curve, target)) {
    const middle = Math.floor((pair[0].value + pair[1].value) / 2);
    if (middle === pair[0].value || !isAllowed(middle)) break;
    await measure(middle);
  }

  const miss = ({ winRate }: Setting): number => Math.abs(winRate - target);
  const change = ({ value }: Setting): number => Math.abs(value - knob.value);
  const [nearest] = curve.toSorted((one, other) => miss(one) - miss(other) || change(one) - change(other));
  if (!nearest) throw new Refusal(t('The rules allow no value in this range.'));
  const reached =
    crossing(curve, target) !== undefined || (nearest.interval[0] <= target && target <= nearest.interval[1]);
  const { runs, seed } = options;
  return { target, side, fighter, vary: knob.name, runs, seed, current: knob.value, curve, nearest, reached };
}
