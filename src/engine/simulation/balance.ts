import { t } from '../../text/translate';
import type { Entrant } from '../fight/enlist';
import { LIMITS } from '../limits';
import { roundStep } from '../odds/plot';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { COPIES, isCalled, knobsOf, type Knob } from './knobs';
import type { Interval } from './report';
import { oneOf, rulesOf, stageOf, type Scenario } from './scenario';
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
  /** The encounter's script would no longer play, which is an error. Such a setting is never the answer. */
  readonly breaksScript?: true;
}

/** One knob of one entrant, at a value. */
export interface Turn {
  /** Its index among the scenario's. */
  readonly entrant: number;
  readonly knob: Knob;
  readonly value: number;
}

/** The encounter as it reads once a setting is written. */
export interface Trial {
  readonly entrants: readonly Entrant[];
  /** What then stands in the place of the entrant's line, as YAML. */
  readonly lines: readonly string[];
  readonly breaksScript: boolean;
}

/** Gives nothing for a setting that would leave the encounter with an error outside its script. */
export type Trials = (turn: Turn) => Trial | undefined;

export interface Balance extends Required<Pick<Aim, 'target' | 'side' | 'fighter' | 'vary'>> {
  /** At each setting. */
  readonly runs: number;
  readonly seed: number;
  /** The value as it is written. */
  readonly current: number;
  readonly curve: readonly Setting[];
  readonly nearest: Setting;
  /** False when the settings that can be written are all on one side of the target. */
  readonly reached: boolean;
  /** A setting that is nearer, but breaks the script. */
  readonly nearer?: Setting;
  /** What the sheet has left of the gauge that was varied. Each setting starts with it full. */
  readonly left?: number;
  /** What to write in the place of the fighter's line. There is none when the encounter is best as it is. */
  readonly lines: readonly string[];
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

/** The entrant and the knob that an aim names. Throws a `Refusal` that says what could be named. */
export function variedBy(scenario: Scenario, aim: Aim): Omit<Turn, 'value'> & { readonly fighter: string } {
  const names = entrantNames(scenario.entrants);
  const fighter = oneOf(names, aim.fighter);
  const entrant = names.indexOf(fighter);
  return { fighter, entrant, knob: knobFor(rulesOf(scenario), scenario.entrants[entrant] as Entrant, aim) };
}

function reaches(curve: readonly Setting[], { interval: [low, high] }: Setting, target: number): boolean {
  return crossing(curve, target) !== undefined || (low <= target && target <= high);
}

/** Every setting gets the same dice, so that the curve shows the knob and not the luck. */
export async function balance(
  scenario: Scenario,
  aim: Aim,
  trials: Trials,
  options: SimulationOptions,
): Promise<Balance> {
  const { target } = aim;
  if (!(target >= 0 && target <= 1)) throw new Refusal(t('A win rate goes from 0 to 100%.'));
  const { sides } = stageOf(scenario);
  const side = oneOf(sides, aim.side ?? sides[0] ?? '');
  const { fighter, entrant, knob } = variedBy(scenario, aim);
  const asWritten = { entrants: scenario.entrants, lines: [], breaksScript: false };
  const trialAt = (value: number): Trial | undefined =>
    value === knob.value && knob.left === undefined ? asWritten : trials({ entrant, knob, value });

  const values = spanning(knob);
  const planned = values.length + (knob.to - knob.from > SPANNING ? CLOSING : 0);
  const curve: Setting[] = [];
  let tried = 0;
  /** False for a value that cannot be written. */
  const measure = async (value: number): Promise<boolean> => {
    const [trial, before] = [trialAt(value), tried++];
    if (!trial) return false;
    const onProgress: typeof options.onProgress = (done, soFar) =>
      options.onProgress?.(Math.min(1, (before + done) / planned), soFar);
    const report = await simulate({ ...scenario, entrants: trial.entrants }, { ...options, onProgress });
    for (const { name, ...rate } of report.sides)
      if (name === side) curve.push({ value, ...rate, ...(trial.breaksScript && { breaksScript: true }) });
    curve.sort((one, other) => one.value - other.value);
    return true;
  };

  for (const value of values) await measure(value);
  for (let pair = crossing(curve, target); pair && tried < planned; pair = crossing(curve, target)) {
    const middle = Math.floor((pair[0].value + pair[1].value) / 2);
    if (middle === pair[0].value || !(await measure(middle))) break;
  }
  if (curve.length === 0) throw new Refusal(t('The rules allow no value in this range.'));
  const sound = (): Setting[] => curve.filter(({ breaksScript }) => !breaksScript);
  if (sound().length === 0 && !values.includes(knob.value)) await measure(knob.value);

  const miss = ({ winRate }: Setting): number => Math.abs(winRate - target);
  const change = ({ value }: Setting): number => Math.abs(value - knob.value);
  const ranked = curve.toSorted((one, other) => miss(one) - miss(other) || change(one) - change(other));
  const nearest = ranked.find(({ breaksScript }) => !breaksScript);
  if (!nearest) throw new Refusal(t('With any value in this range, the encounter’s script would no longer play.'));
  return {
    target,
    side,
    fighter,
    vary: knob.name,
    runs: options.runs,
    seed: options.seed,
    current: knob.value,
    curve,
    nearest,
    reached: reaches(sound(), nearest, target),
    nearer: ranked.find((setting) => miss(setting) < miss(nearest)),
    left: knob.left,
    lines: trialAt(nearest.value)?.lines ?? [],
  };
}
