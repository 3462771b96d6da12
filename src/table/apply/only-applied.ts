import { valueAt } from '../../campaign/read/stand-ins';
import type { Fighter } from '../../engine/fight/fight';
import type { Character } from '../../engine/game';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { itemsOf } from '../../engine/sheet/items';
import { characterState } from '../../engine/sheet/meters';
import type { GaugeSpec } from '../../engine/sheet/state';
import type { Applied } from './after-fight';
import { canonicalText } from './write';

/** A character without the values that a fight writes at its end, whichever way they were written. */
function withoutState(character: Character, meters: readonly GaugeSpec[]): string {
  const { sheet, file, ...gear } = character;
  const { conditions, xp, ...rest } = structuredClone({ ...sheet, items: itemsOf(character) });
  const bare = { ...rest, armor: typeof rest.armor === 'string' ? { name: rest.armor } : rest.armor };
  for (const { kind, path } of meters) {
    const written = valueAt(bare, path);
    const max = typeof written === 'number' ? written : valueAt(written, ['max']);
    Reflect.set(valueAt(bare, path.slice(0, -1)) ?? {}, path.at(-1) ?? '', kind === 'reserve' ? max : undefined);
  }
  return canonicalText([bare, gear, meters.map(({ key }) => key)]);
}

/** Whether a sheet differs from the one that a fighter began with only by what the fight itself wrote to it. */
export function isOnlyApplied(rules: Ruleset, fighter: Fighter, current: Character, applied?: Applied): boolean {
  const meters = unlessRefused(() => characterState(rules, current, fighter.armored).meters);
  if (!meters) return false;
  // A gauge that the fight has moved would keep its value anyway, whatever was written for it since.
  const isKnown = ({ key, initial }: GaugeSpec): boolean => {
    const atFirst = fighter.meters.find((spec) => spec.key === key)?.initial;
    return initial === atFirst || initial === applied?.gauges[key] || fighter.gauges[key] !== atFirst;
  };
  return meters.every(isKnown) && withoutState(current, meters) === withoutState(fighter.character, fighter.meters);
}
