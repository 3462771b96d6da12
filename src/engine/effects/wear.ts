import { sameName } from '../../text/names';
import { msg } from '../../text/translate';
import type { Fighter } from '../fight/fight';
import type { Referee } from '../fight/referee';
import type { Character, Game } from '../game';
import { gauge, wornArmor } from '../sheet/state';

/** The variables of the house rule `armor-wear`. */
export interface Wear {
  /** How much less the blow did for the armor's protection. */
  readonly stopped: number;
  /** What got through. */
  readonly damage: number;
}

export const WEAR_FORMULA = { variables: ['stopped', 'damage'], dice: true } as const;

type WithWear = Game & { readonly houseRules: { readonly 'armor-wear'?: number | string } };

/** An armor that has `life` loses some to a blow that it met. */
export function wearArmor<G extends WithWear>(referee: Referee<G>, target: Fighter<G>, wear: Wear): void {
  const armor = wornArmor(target);
  if (armor?.life === undefined) return;
  const lost = Math.min(gauge(target, 'armor'), referee.compute(target, msg('Wear'), 'armor-wear', { ...wear }));
  if (lost <= 0) return;
  const breaks = lost === gauge(target, 'armor');
  referee.tell(breaks ? 'armor-breaks' : 'armor-wears', { target, rules: ['armor-wear'] });
  referee.moveGauge(target, 'armor', -lost);
}

/** Wear stays with an armor that was edited or renamed. It does not pass to another that the sheet puts on. */
export function isSameArmor({ armor: before }: Character, { armor: after }: Character): boolean {
  if (!before || !after) return false;
  return sameName(before.name, after.name) || JSON.stringify({ ...before, name: after.name }) === JSON.stringify(after);
}
