import { msg } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import type { Param } from '../../../fight/param';
import { LIMITS } from '../../../limits';
import { traitOptions } from '../../../sheet/sheet-roll';
import { param, type Saga } from '../game';
import { difficulties, type Adjustment } from '../sheet/rolls';
import { weaponOf, weaponsOf } from '../sheet/weapons';

export const difficultyParam = param.number({
  label: msg('Difficulty'),
  initial: ({ fight }) => difficulties(fight.rules).usual,
});

/** What the game master may add to a roll. The panel asks for it where `shown` holds, or always. */
export function adjustmentParams(
  shown?: (actor: Actor<Saga>) => boolean,
): Record<keyof Adjustment, Param<Actor<Saga>, number>> {
  return {
    modifier: param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true, shown }),
    pool: param.number({ label: msg('Extra dice'), min: -LIMITS.dice, max: LIMITS.dice, advanced: true, shown }),
  };
}

export const adjustments = adjustmentParams();

export const skillChoice = {
  label: msg('Roll'),
  player: true,
  refersTo: 'trait',
  options: ({ fight, by }: Actor<Saga>) => traitOptions(fight.rules, by.character),
} as const;

export const weaponChoice = {
  label: msg('Weapon'),
  player: true,
  advanced: true,
  options: ({ fight, by }: Actor<Saga>) =>
    weaponsOf(fight.rules, by).map((item) => ({ value: item.key, label: item.name, item })),
  initial: ({ fight, by }: Actor<Saga>) => weaponOf(fight.rules, by, by.status.weapon).key,
} as const;

/** An argument that a script or a variant may give, and for which the panel never asks. */
export function optionally<Value>(required: Param<Actor<Saga>, Value>): Param<Actor<Saga>, Value | null> {
  return {
    ...required,
    read: (given, actor, key) => (given ? required.read(given, actor, key) : null),
    field: () => undefined,
  };
}
