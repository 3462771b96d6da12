import { msg } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { LIMITS } from '../../../limits';
import { traitOptions } from '../../../sheet/sheet-roll';
import { param, type Saga } from '../game';
import { difficulties } from '../sheet/rolls';
import { weaponOf, weaponsOf } from '../sheet/weapons';

export const difficultyParam = param.number({
  label: msg('Difficulty'),
  initial: ({ fight }) => difficulties(fight.rules).usual,
});

export const adjustments = {
  modifier: param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true }),
  pool: param.number({ label: msg('Extra dice'), min: -LIMITS.dice, max: LIMITS.dice, advanced: true }),
};

export const skillChoice = {
  label: msg('Roll'),
  refersTo: 'trait',
  options: ({ fight, by }: Actor<Saga>) => traitOptions(fight.rules, by.character),
} as const;

export const weaponParam = param.choice({
  label: msg('Weapon'),
  advanced: true,
  options: ({ fight, by }) =>
    weaponsOf(fight.rules, by.character).map((item) => ({ value: item.key, label: item.name, item })),
  initial: ({ fight, by }) => weaponOf(fight.rules, by.character, by.status.weapon).key,
});
