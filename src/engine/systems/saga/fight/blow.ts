import { msg } from '../../../../text/translate';
import { fighterAt, isActive, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule } from '../../../ruleset';
import { costOf, pay } from '../../../techniques/cost';
import { inflict } from '../../../techniques/outcome';
import type { Answer, Attack, Guard, Saga } from '../game';
import { totalToHit } from '../sheet/defense';
import { attackRoll } from '../sheet/rolls';
import { BARE_HANDS, rangedDifficulty } from '../sheet/weapons';
import { scoreAgainst } from './defense';
import { actionTerms, spendAction } from './turn';
import { ownDamage, weaponDamage, wound } from './wounds';

function land(referee: Referee<Saga>, attack: Attack, target: Fighter<Saga>, margin: number): void {
  const by = fighterAt(referee.fight, attack.by);
  const { technique } = attack;
  if (technique?.weapon !== false)
    wound(referee, by, target, { damage: weaponDamage(referee, by, attack, margin), margin, technique });
  else if (technique.damage === undefined)
    referee.tell('reaches', { by, target, details: { technique: technique.name } });
  else
    wound(referee, by, target, { damage: ownDamage(referee, by, technique.name, technique.damage), margin, technique });
}

/** A defense's damage and effects fall on the attacker that it stopped. */
function strikeBack(referee: Referee<Saga>, { by: id, technique }: Guard, attacker: Fighter<Saga>): void {
  const by = fighterAt(referee.fight, id);
  const { name, damage, effect } = technique;
  if (damage === undefined && effect === undefined) return;
  referee.tell('strikes-back', { by, target: attacker, details: { technique: name } });
  if (damage !== undefined)
    wound(referee, by, attacker, { damage: ownDamage(referee, by, name, damage), margin: 0, technique });
  inflict(referee, by, technique, [attacker]);
}

function defaultsBehind(referee: Referee<Saga>, by: Fighter<Saga>, attack: Attack): HouseRule<Saga>[] {
  const { rules } = referee;
  const { weapon, technique, difficulty } = attack;
  const isUsualShot =
    weapon.ranged && rules.isDefault('ranged-difficulty') && difficulty === rangedDifficulty(rules, by);
  const isUnarmed = weapon.key === BARE_HANDS && technique?.skill === undefined;
  const behind: HouseRule<Saga>[] = isUsualShot ? ['ranged-difficulty'] : [];
  return isUnarmed ? [...behind, 'unarmed-skill'] : behind;
}

/** Rolls an attack once for all its targets, then all that follows from it, and spends its action. */
export function strike(referee: Referee<Saga>, attack: Attack, answers: readonly Answer[]): void {
  const { fight, rules } = referee;
  const { technique } = attack;
  const by = fighterAt(fight, attack.by);
  const blows = answers.map(({ target, guard: given }) => {
    const guard = given && isActive(fighterAt(fight, given.by)) ? given : undefined;
    const toHit = totalToHit(rules, scoreAgainst(referee, attack, { target, guard }));
    return { target: fighterAt(fight, target), guard, toHit };
  });
  // The roll shows the easiest target's score, unless that would give a hidden fighter away.
  const inSight = blows.filter(({ target }) => !target.hidden);
  const lowest = (inSight.length > 0 ? inSight : blows).reduce((least, { toHit }) => Math.min(least, toHit), Infinity);
  const request = attackRoll(rules, by, attack, lowest, actionTerms(by, attack));
  const roll = referee.roll(by, msg('Attack'), request, defaultsBehind(referee, by, attack));
  const hadNoDice = roll.overruled === undefined && roll.thrown.every(({ faces }) => faces.length === 0);
  spendAction(referee, by, 'done');

  const reached: Fighter<Saga>[] = [];
  const stoppers: Guard[] = [];
  for (const { target, guard, toHit } of blows) {
    const lands = !hadNoDice && roll.total >= toHit;
    referee.tell(lands ? 'hits' : 'misses', { by, target, rules: ['hit'] });
    if (lands) land(referee, attack, target, roll.total - toHit);
    if (lands) reached.push(target);
    else if (guard) stoppers.push(guard);
  }
  if (technique) {
    // Paid after the damage, so that a formula reads the gauges as they were when the technique was chosen.
    pay(referee, by, costOf(rules, by, technique));
    inflict(referee, by, technique, reached);
  }
  for (const guard of stoppers) strikeBack(referee, guard, by);
}
