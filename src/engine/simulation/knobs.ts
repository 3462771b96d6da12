import { sameName } from '../../text/names';
import type { Entrant } from '../fight/enlist';
import type { Path } from '../game';
import type { Ruleset } from '../ruleset';
import { traitKey } from '../sheet/known-traits';
import { numberOf } from '../sheet/values';

/** The name of the one knob that is not on the sheet. It is the encounter's own key. */
export const COPIES = 'count';

/** One number of an entrant that can be turned up or down. */
export interface Knob {
  /** A trait's name, or the way to the value on the sheet: `life`, `weapons.Épée.damage`. */
  readonly name: string;
  readonly value: number;
  /** The range that is tried unless another is asked for. */
  readonly from: number;
  readonly to: number;
  readonly path?: Path;
  /** It is written with a percent sign. */
  readonly isPercentage?: boolean;
  /** What is left of a gauge that does not start full. Once it is turned, it does. */
  readonly left?: number;
}

const PERCENTAGE = /^\d+\s*%$/;
const LEFT_OUT = new Set(['name', 'description', 'conditions', 'rolls', 'xp', 'details']);

interface Found {
  readonly path: Path;
  readonly name: string;
  readonly written: number | string;
  readonly current?: number;
}

function* numbersIn(value: unknown, path: Path, names: readonly string[]): Generator<Found> {
  const gauge: { max?: unknown; current?: number } =
    typeof value === 'object' && value !== null && 'max' in value ? value : { max: value };
  const written = gauge.max;
  if (typeof written === 'number' || (typeof written === 'string' && PERCENTAGE.test(written))) {
    yield { path, name: names.join('.'), written, current: gauge.current };
  } else if (Array.isArray(value)) {
    for (const [index, item] of (value as ({ readonly name?: string } | null)[]).entries())
      yield* numbersIn(item, [...path, index], [...names, item?.name ?? String(index + 1)]);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) {
      if (key.startsWith('x-') || LEFT_OUT.has(key)) continue;
      const isTraitList = path.length === 0 && (key === 'attributes' || key === 'skills');
      yield* numbersIn(item, [...path, key], isTraitList ? [] : [...names, key]);
    }
  }
}

function rangeAround(value: number, isChance: boolean): Pick<Knob, 'from' | 'to'> {
  if (isChance) return { from: 0, to: Math.max(100, value) };
  if (value <= 10) return { from: Math.min(value, 1), to: Math.max(10, 2 * value) };
  return { from: Math.ceil(value / 4), to: 3 * value };
}

/** The number of copies, then each number on the entrant's sheet. */
export function knobsOf(rules: Ruleset, { character, count = 1, rested }: Entrant): Knob[] {
  const rollsUnder = rules.system.rolling.percentages === true;
  const values = [...numbersIn(character.sheet, [], [])].map(({ path, name, written, current }): Knob => {
    const [value, isPercentage] = [numberOf(written), typeof written === 'string'];
    const isChance = isPercentage || (rollsUnder && rules.prepare(character).trait(name) !== undefined);
    const left = !rested && current !== undefined && current < value ? current : undefined;
    return { name, value, ...rangeAround(value, isChance), path, isPercentage, left };
  });
  return [{ name: COPIES, value: count, from: 1, to: Math.max(6, count + 4) }, ...values];
}

/** A trait answers to its French and English names. */
export function isCalled({ system }: Ruleset, knob: Knob, name: string): boolean {
  return sameName(knob.name, name) || traitKey(system, knob.name) === traitKey(system, name);
}
