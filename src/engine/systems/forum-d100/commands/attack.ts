import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { writtenFighters } from '../../../fight/choice-param';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/param';
import { Refusal } from '../../../refusal';
import { failingAmount, techniqueRefusal } from '../../../techniques/cost';
import { aimParam } from '../../../techniques/params';
import { actionRefusal } from '../fight/hindrances';
import { distance } from '../fight/line';
import { acting } from '../fight/turn';
import { command, param, type Forum } from '../game';
import { describeWeapon } from '../sheet/describe';
import { reaches, type Strike } from '../sheet/strikes';
import { aim } from './params';
import { attackParams, cannotStrike, namedStrike, strikeAt, strikesOf } from './strike';
import { actions } from './technique';

function unarmed({ fight, by }: Actor<Forum>): string | undefined {
  if (prepared(fight.rules, by).profile.strikes.length > 0) return undefined;
  return t('{name} has no weapon and no technique. Use “Other action”, which can deal damage.', { name: by.name });
}

/** For a script that names none: the first weapon that reaches, or else the first way to attack. */
function usualStrike(actor: Actor<Forum>, target: Fighter<Forum>): Strike {
  const { strikes } = prepared(actor.fight.rules, actor.by).profile;
  const strike = strikes.find((one) => !one.technique && reaches(one, distance(actor.by, target))) ?? strikes[0];
  if (!strike) throw new Refusal(unarmed(actor));
  return strike;
}

/** The panel offers each weapon by itself, and each technique under its own command. */
function strikeParam(kind: 'weapon' | 'technique'): Param<Actor<Forum>, Strike | null> {
  return param.optionalChoice({
    player: true,
    label: kind === 'weapon' ? msg('Weapon') : msg('Technique'),
    refersTo: kind === 'technique' ? kind : undefined,
    shown: () => false,
    options: (actor) => strikesOf(actor, kind).map((item) => ({ value: item.name, item })),
  });
}

const one = aim((actor, target) => cannotStrike(actor, namedStrike(actor) ?? usualStrike(actor, target), target));
const several = aimParam(actions);

const targets: typeof several = {
  ...one,
  write: writtenFighters,
  read: (given, actor, key) =>
    (namedStrike(actor)?.technique?.targets ?? 1) === 1
      ? [one.read(given, actor, key)]
      : several.read(given, actor, key),
};

export const attack = command({
  label: msg('Attack'),
  help: msg("Rolls a d100 under the weapon's or technique's skill. A success waits for the target's reaction."),
  who: acting,
  needs: ['attack'],
  refusal: (actor) => actionRefusal(actor.fight.rules, actor.by) ?? unarmed(actor),
  variants: ({ fight, by, source }) =>
    strikesOf({ fight, by }, 'weapon').map((weapon) => ({
      label: weapon.name,
      description: describeWeapon(fight.rules, by, weapon),
      preset: { weapon: weapon.name },
      refusal: failingAmount(fight.rules, by, weapon, source),
    })),
  params: { weapon: strikeParam('weapon'), technique: strikeParam('technique'), target: targets, ...attackParams },
  play(referee, by, args, source) {
    const { weapon, technique, target } = args;
    const { fight, rules } = referee;
    if (weapon && technique) throw new Refusal(t('Give “weapon” or “technique”, not both.'));
    const strike = weapon ?? technique ?? usualStrike({ fight, by }, target[0] ?? by);
    const refusal = strike.technique
      ? techniqueRefusal(rules, by, strike.technique, source)
      : failingAmount(rules, by, strike, source);
    if (refusal !== undefined) throw new Refusal(refusal);
    strikeAt(referee, by, strike, target, args);
  },
});
