import { msg, translate } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Actor } from '../../../fight/command';
import { opponents, targets } from '../../../fight/fight';
import { strikeAt } from '../fight/strike';
import { acting } from '../fight/turn';
import { command, param, type Custom } from '../game';
import { describeWeapon } from '../sheet/describe';
import { failingField, type Strike } from '../sheet/strikes';
import { weaponLabel } from '../sheet/unarmed';
import { actionRefusal, modifier } from './params';

function weaponsOf({ fight, by }: Actor<Custom>): Strike[] {
  return prepared(fight.rules, by).profile.strikes.filter(({ technique }) => !technique);
}

function weaponRefusal({ fight, by, source }: Actor<Custom>, { weapon }: Strike): string | undefined {
  return failingField(fight.rules, by, weapon, source);
}

export const attack = command({
  label: msg('Attack'),
  help: msg("Rolls the game's attack with a weapon."),
  who: acting,
  needs: ['attack'],
  refusal: actionRefusal,
  variants: (actor) =>
    weaponsOf(actor).map(({ weapon }) => ({
      label: translate(weaponLabel(weapon)),
      description: describeWeapon(actor.fight.rules, actor.by, weapon),
      preset: { weapon: weapon.name },
      refusal: weaponRefusal(actor, { weapon }),
    })),
  params: {
    weapon: param.choice({
      label: msg('Weapon'),
      player: true,
      options: (actor) =>
        weaponsOf(actor).map((item) => ({ value: item.weapon.name, label: weaponLabel(item.weapon), item })),
      refusal: weaponRefusal,
      initial: (actor) => weaponsOf(actor)[0]?.weapon.name,
    }),
    target: param.fighter({
      label: msg('Target'),
      player: true,
      among: ({ fight, by }) => targets(fight, by),
      initial: ({ fight, by }) => opponents(fight, by)[0]?.name,
    }),
    modifier,
  },
  play: (referee, by, args) => strikeAt(referee, by, args.weapon, [args.target], args.modifier),
});
