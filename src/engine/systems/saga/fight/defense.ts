import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { useUp } from '../../../effects/lifetime';
import { preventer } from '../../../effects/prevention';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Ruleset } from '../../../ruleset';
import type { Answer, Attack, Saga } from '../game';
import { defenseTerms, defenseWith, resistance, survivalBonus } from '../sheet/defense';
import { weaponOf, weaponsOf, type Weapon } from '../sheet/weapons';

/** The weapon that counts in the defense score. A defense technique may bring a skill of its own to it. */
export function defenseWeapon(rules: Ruleset<Saga>, fighter: Fighter<Saga>, technique?: Saga['technique']): Weapon {
  const weapon =
    rules.get('defense-weapon') === 'in-hand'
      ? weaponOf(rules, fighter, fighter.status.weapon)
      : weaponsOf(rules, fighter).reduce((best, next) =>
          defenseWith(rules, fighter, next) > defenseWith(rules, fighter, best) ? next : best,
        );
  return technique?.skill === undefined ? weapon : { ...weapon, skill: prepared(rules, fighter).term(technique.skill) };
}

export function defenseScore(rules: Ruleset<Saga>, fighter: Fighter<Saga>, technique?: Saga['technique']): number {
  const score = defenseWith(rules, fighter, defenseWeapon(rules, fighter, technique)) + (technique?.defense ?? 0);
  if (preventer(rules, fighter, 'defend'))
    return prepared(rules, fighter).formula('helpless-defense', { defense: score });
  return fighter.status.survival ? score + survivalBonus(rules, fighter) : score;
}

/** The defense is never rolled, so an effect that lasts some rolls counts the attacks that it meets. */
function putUp(referee: Referee<Saga>, fighter: Fighter<Saga>, technique?: Saga['technique']): number {
  const { rules } = referee;
  const score = defenseScore(rules, fighter, technique);
  if (fighter.effects.length > 0)
    useUp(referee, fighter, defenseTerms(rules, fighter, defenseWeapon(rules, fighter, technique)));
  return score;
}

function resist(referee: Referee<Saga>, target: Fighter<Saga>, written: string): number {
  const { rules } = referee;
  const check = resistance(rules, target, written);
  const { total } = referee.rollCheck(target, msg('Resistance'), check);
  const helpless = preventer(rules, target, 'defend') !== undefined;
  useUp(referee, target, check.terms);
  return helpless ? prepared(rules, target).formula('helpless-defense', { defense: total }) : total;
}

/** The score that an attack meets on one of its targets. An ally who steps in never lowers it. */
export function scoreAgainst(referee: Referee<Saga>, attack: Attack, { target: id, guard }: Answer): number {
  if (attack.difficulty !== null) return attack.difficulty + (guard?.technique.defense ?? 0);
  const { fight, rules } = referee;
  const target = fighterAt(fight, id);
  const effect = preventer(rules, target, 'defend');
  if (effect) {
    const details = { effect: effect.name };
    referee.tell('cannot-defend', { by: target, details, secret: effect.secret, rules: ['helpless-defense'] });
  }
  const resistedBy = attack.technique?.['resisted-by'];
  if (resistedBy !== undefined) return resist(referee, target, resistedBy);
  if (!guard || guard.by === id) return putUp(referee, target, guard?.technique);
  return Math.max(putUp(referee, target), putUp(referee, fighterAt(fight, guard.by), guard.technique));
}
