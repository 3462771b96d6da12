import type { Fighter } from '../../engine/fight/fight';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState } from '../../engine/sheet/meters';
import type { GaugeSpec } from '../../engine/sheet/state';
import type { Applied } from './after-fight';
import { valueAt } from './gauges';

/** A character without the values that “Apply to Sheets” writes, but with the maximum of each gauge. */
function withoutState({ sheet, armor, techniques }: Character, meters: readonly GaugeSpec[]): string {
  const { conditions, ...rest } = structuredClone(sheet);
  for (const { kind, path } of meters) {
    const written = kind === 'item' ? path : path.slice(0, 1);
    Reflect.deleteProperty(valueAt(rest, written.slice(0, -1)) ?? {}, written.at(-1) ?? '');
  }
  return JSON.stringify([rest, armor, techniques, meters.map(({ key, kind, max }) => (kind === 'item' ? key : max))]);
}

/** Whether a sheet differs from the one that a fighter began with only by what the fight itself wrote to it. */
export function isOnlyApplied(rules: Ruleset, fighter: Fighter, current: Character, applied?: Applied): boolean {
  try {
    const { meters } = characterState(rules, current, fighter.armored);
    // A gauge that the fight has moved would keep its value anyway, whatever was written for it since.
    const isKnown = ({ key, initial }: GaugeSpec, index: number): boolean =>
      initial === fighter.meters[index]?.initial ||
      initial === applied?.gauges[key] ||
      fighter.gauges[key] !== fighter.meters[index]?.initial;
    return meters.every(isKnown) && withoutState(current, meters) === withoutState(fighter.character, fighter.meters);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
