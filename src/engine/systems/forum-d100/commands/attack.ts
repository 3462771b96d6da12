import { sameName } from '../../../../text/names';
import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Option } from '../../../fight/params';
import { Refusal } from '../../../refusal';
import { endAttack, threaten } from '../fight/blow';
import { distance } from '../fight/line';
import { acting, actionRefusal, actionTerms } from '../fight/turn';
import { command, param, type Forum } from '../game';
import { attackRoll } from '../sheet/rolls';
import { reaches, strikesOf, type AttackOption } from '../sheet/strikes';
import { aim, modifier, unavoidable } from './params';

function strikeOptions({ fight, by }: Actor<Forum>, psychic: boolean): Option<AttackOption>[] {
  return strikesOf(fight.rules, by.character)
    .filter(({ harm }) => harm.psychic === psychic)
    .map((item) => ({ value: item.name, item }));
}

function namedStrike({ fight, by, given }: Actor<Forum>): AttackOption | undefined {
  const name = given?.technique || given?.weapon;
  if (typeof name !== 'string' && typeof name !== 'number') return undefined;
  const strikes = strikesOf(fight.rules, by.character).filter(({ harm }) => harm.psychic === Boolean(given?.technique));
  return strikes.find((one) => one.name === name) ?? strikes.find((one) => sameName(one.name, String(name)));
}

/** For a script that names none: the first weapon that reaches, or else the first way to attack. */
function usualStrike({ fight, by }: Actor<Forum>, target: Fighter<Forum>): AttackOption {
  const strikes = strikesOf(fight.rules, by.character);
  const strike = strikes.find((one) => !one.harm.psychic && reaches(one, distance(by, target))) ?? strikes[0];
  if (!strike) throw new Refusal(unarmed(by));
  return strike;
}

function unarmed({ name }: Fighter<Forum>): string {
  return t('{name} has no weapon and no technique. Use “Other action”, which can deal damage.', { name });
}

function outOfReach(actor: Actor<Forum>, target: Fighter<Forum>): string | undefined {
  const strike = namedStrike(actor) ?? usualStrike(actor, target);
  const gap = distance(actor.by, target);
  if (reaches(strike, gap)) return undefined;
  const facts = { weapon: strike.name, target: target.name, distance: gap };
  return strike.range === 'ranged'
    ? t("{target} is at melee reach, and a ranged attack ({weapon}) takes at least one turn's distance.", facts)
    : t('{target} is at distance {distance}, and a melee attack ({weapon}) takes melee reach. Move closer.', facts);
}

const turns = { label: msg('Turns of paralysis'), min: 1 };

/** The panel fills in the weapon's own turns. A script that gives none gets them too. */
const paralysisTurns = {
  field: param.number({
    ...turns,
    shown: (actor) => namedStrike(actor)?.harm.inflicts === 'paralysis',
    initial: (actor) => namedStrike(actor)?.harm.paralysisTurns ?? actor.fight.rules.get('paralysis-turns'),
  }).field,
  read: param.optionalNumber(turns).read,
};

const onlyInScripts = (): boolean => false;

export const attack = command({
  label: msg('Attack'),
  help: msg("Rolls a d100 under the weapon's or technique's skill. A success waits for the target's reaction."),
  who: acting,
  refusal: (actor) =>
    actionRefusal(actor) ??
    (strikesOf(actor.fight.rules, actor.by.character).length > 0 ? undefined : unarmed(actor.by)),
  variants: ({ fight, by }) =>
    strikesOf(fight.rules, by.character).map(({ name, harm }) => ({
      label: name,
      preset: { [harm.psychic ? 'technique' : 'weapon']: name },
    })),
  params: {
    weapon: param.optionalChoice({
      label: msg('Weapon'),
      shown: onlyInScripts,
      options: (actor) => strikeOptions(actor, false),
    }),
    technique: param.optionalChoice({
      label: msg('Technique'),
      refersTo: 'technique',
      shown: onlyInScripts,
      options: (actor) => strikeOptions(actor, true),
    }),
    target: aim(outOfReach),
    'paralysis-turns': paralysisTurns,
    modifier,
    damage: param.optionalNumber({ label: msg('Damage, before protection'), advanced: true }),
    unavoidable,
  },
  play(referee, by, { weapon, technique, target, damage, ...args }) {
    const { fight, rules } = referee;
    if (weapon && technique) throw new Refusal(t('Give “weapon” or “technique”, not both.'));
    const strike = weapon ?? technique ?? usualStrike({ fight, by }, target);
    referee.tell('attacks', { by, target, details: { weapon: strike.name } });
    const request = attackRoll(rules, strike, actionTerms(by, args.modifier));
    if (referee.roll(by, msg('Attack'), request, ['attack-roll']).success === false) {
      referee.tell('misses', { by, target });
      endAttack(referee, by);
      return;
    }
    const harm = {
      ...strike.harm,
      damage: damage ?? Math.max(0, referee.amount(by, msg('Weapon damage'), strike.damage)),
      paralysisTurns: args['paralysis-turns'] ?? strike.harm.paralysisTurns,
    };
    threaten(referee, by, [target], harm, args.unavoidable);
  },
});
