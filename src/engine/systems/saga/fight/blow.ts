import { msg } from '../../../../text/translate';
import { useUp } from '../../../effects/lifetime';
import { inflict } from '../../../techniques/outcome';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import { formulaValue } from '../../../sheet/plan';
import type { Attack, Saga } from '../game';
import { attackRoll, damageRoll, soakRoll } from '../sheet/rolls';
import {
  BARE_HANDS,
  defenseTerms,
  defenseWith,
  rangedDifficulty,
  survivalBonus,
  weaponOf,
  weaponsOf,
  type Weapon,
} from '../sheet/weapons';
import { actionTerms, penaltyTerm, spendAction } from './turn';

export function defenseWeapon(rules: Ruleset<Saga>, fighter: Fighter<Saga>): Weapon {
  if (rules.get('defense-weapon') === 'in-hand') return weaponOf(rules, fighter.character, fighter.status.weapon);
  return weaponsOf(rules, fighter.character).reduce((best, weapon) =>
    defenseWith(rules, fighter, weapon) > defenseWith(rules, fighter, best) ? weapon : best,
  );
}

export function defenseScore(rules: Ruleset<Saga>, fighter: Fighter<Saga>): number {
  const score = defenseWith(rules, fighter, defenseWeapon(rules, fighter));
  return fighter.status.survival ? score + survivalBonus(rules, fighter) : score;
}

/** The lowest total that lands against a defense score or what stands in its place. */
export function totalToHit(rules: Ruleset<Saga>, score: number): number {
  return rules.get('hit') === 'above' ? score + 1 : score;
}

function wound(referee: Referee<Saga>, attack: Attack, margin: number): void {
  const { fight, rules } = referee;
  const [by, target] = [fighterAt(fight, attack.by), fighterAt(fight, attack.target)];
  const penalty = rules.get('penalty-on') === 'action-and-damage' ? [penaltyTerm(by)] : [];
  const bonus = referee.amount(by, msg('Weapon damage'), attack.weapon.damage);
  const damage = referee.roll(by, msg('Damage'), damageRoll(rules, attack, { bonus, margin }, penalty)).total;
  const soak = referee.roll(target, msg('Soak roll'), soakRoll(rules, target)).total;
  const wounds = Math.max(0, formulaValue(rules, 'wounds', target.character, { damage, soak, margin }));
  referee.tell(wounds > 0 ? 'wounded' : 'soaked', { by, target, details: { wounds, damage, soak }, rules: ['wounds'] });
  referee.moveGauge(target, 'life', -wounds);
}

/** Rolls an attack and all that follows from it, and spends its action. */
export function strike(referee: Referee<Saga>, attack: Attack): void {
  const { fight, rules } = referee;
  const { weapon, technique } = attack;
  const [by, target] = [fighterAt(fight, attack.by), fighterAt(fight, attack.target)];
  const score = attack.difficulty ?? defenseScore(rules, target);
  const defaults: HouseRule<Saga>[] = [];
  if (weapon.ranged && rules.isDefault('ranged-difficulty') && score === rangedDifficulty(rules, by))
    defaults.push('ranged-difficulty');
  if (weapon.key === BARE_HANDS) defaults.push('unarmed-skill');

  const request = attackRoll(rules, by.character, attack, totalToHit(rules, score), actionTerms(by, attack));
  const { success, margin } = referee.roll(by, msg('Attack'), request, defaults);
  spendAction(referee, by, 'done');
  // The defense is never rolled, so an effect that lasts some rolls counts the attacks that it meets.
  if (attack.difficulty === null && target.effects.length > 0)
    useUp(referee, target, defenseTerms(rules, target, defenseWeapon(rules, target)));
  referee.tell(success ? 'hits' : 'misses', { by, target, rules: ['hit'] });
  if (!success) return;
  wound(referee, attack, margin ?? 0);
  if (technique) inflict(referee, by, technique, [target]);
}
