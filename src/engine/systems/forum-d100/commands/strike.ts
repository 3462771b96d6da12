// What the commands `attack` and `technique` have in common.
import { sameName } from '../../../../text/names';
import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { costOf, pay } from '../../../techniques/cost';
import { endAttack, threaten, whileThreatened } from '../fight/blow';
import { dealtBy } from '../fight/damage';
import { distance } from '../fight/line';
import { actionTerms } from '../fight/turn';
import { param, type Forum } from '../game';
import { strikeRoll } from '../sheet/rolls';
import { reaches, type Strike } from '../sheet/strikes';
import { atOnce, modifier } from './params';

export function strikesOf({ fight, by }: Actor<Forum>, kind: 'weapon' | 'technique'): Strike[] {
  return prepared(fight.rules, by).profile.strikes.filter(({ technique }) => (kind === 'weapon') === !technique);
}

/** The weapon or the attack technique that the command names. */
export function namedStrike(actor: Actor<Forum>): Strike | undefined {
  const kind = actor.given?.technique ? 'technique' : 'weapon';
  const name = actor.given?.[kind];
  if (typeof name !== 'string' && typeof name !== 'number') return undefined;
  const strikes = strikesOf(actor, kind);
  return strikes.find((one) => one.name === name) ?? strikes.find((one) => sameName(one.name, String(name)));
}

export function cannotStrike(
  { fight, by }: Actor<Forum>,
  strike: Pick<Forum['technique'], 'name' | 'range'>,
  target: Fighter<Forum>,
): string | undefined {
  const gap = distance(by, target);
  if (reaches(strike, gap)) return whileThreatened(fight, target);
  const facts = { weapon: strike.name, target: target.name, distance: gap };
  return strike.range === 'ranged'
    ? t("{target} is at melee reach, and a ranged attack ({weapon}) takes at least one turn's distance.", facts)
    : t('{target} is at distance {distance}, and a melee attack ({weapon}) takes melee reach. Move closer.', facts);
}

const turns = { label: msg('Turns of paralysis'), min: 1 };

const forAnAttack = { advanced: true, shown: (actor: Actor<Forum>) => namedStrike(actor) !== undefined };

export const attackParams = {
  /** The panel fills in the weapon's own turns. A script that gives none gets them too. */
  'paralysis-turns': {
    field: param.number({
      ...turns,
      shown: (actor) => namedStrike(actor)?.harm.inflicts === 'paralysis',
      initial: (actor) => namedStrike(actor)?.harm.paralysisTurns ?? actor.fight.rules.get('paralysis-turns'),
    }).field,
    read: param.optionalNumber(turns).read,
  },
  modifier,
  damage: param.optionalNumber({ label: msg('Damage, before protection'), ...forAnAttack }),
  unavoidable: param.flag({ label: msg('No dodge or counter'), ...forAnAttack }),
  'at-once': atOnce,
};

type AttackArguments = { [Key in keyof typeof attackParams]: ReturnType<(typeof attackParams)[Key]['read']> };

/** One roll, and one figure of damage, serve for all the targets. */
export function strikeAt(
  referee: Referee<Forum>,
  by: Fighter<Forum>,
  strike: Strike,
  targets: readonly Fighter<Forum>[],
  args: AttackArguments,
): void {
  const { damage, unavoidable } = args;
  const { rules } = referee;
  const cost = strike.technique ? costOf(rules, by, strike.technique) : {};
  for (const target of targets) referee.tell('attacks', { by, target, details: { weapon: strike.name } });
  pay(referee, by, cost);
  const request = strikeRoll(rules, strike, actionTerms(by, args.modifier));
  if (referee.roll(by, msg('Attack'), request, ['attack-roll']).success === false) {
    for (const target of targets) referee.tell('misses', { by, target });
    endAttack(referee, by);
    return;
  }
  const harm = {
    ...strike.harm,
    damage: dealtBy(referee, by, damage ?? strike.damage, strike.technique ? undefined : msg('Weapon damage')),
    paralysisTurns: args['paralysis-turns'] ?? strike.harm.paralysisTurns,
  };
  threaten(referee, by, targets, harm, { unavoidable, 'at-once': args['at-once'], costsLife: Boolean(cost.life) });
}
