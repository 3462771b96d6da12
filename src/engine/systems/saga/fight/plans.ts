import { effectList } from '../../../effects/effect';
import type { Fighter } from '../../../fight/fight';
import { chanceOf, meanOf } from '../../../odds/odds';
import type { Ruleset } from '../../../ruleset';
import { expectedAmount } from '../../../sheet/amount';
import { characterState, rested } from '../../../sheet/meters';
import { planCheck } from '../../../sheet/plan';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import { failingAmount } from '../../../techniques/cost';
import { techniquesFor } from '../../../techniques/use';
import type { Saga } from '../game';
import { defenseWith, resistance, totalToHit } from '../sheet/defense';
import { attackRoll, damageRoll, diceTerm, soakCheck } from '../sheet/rolls';
import { isShot, rangedDifficulty, strokeOf, weaponsOf, type Stroke } from '../sheet/weapons';

/** A way to attack, and the life that one such attack is worth. */
export interface Plan extends Stroke {
  readonly worth: number;
}

/** An attacker's plans, by target and then by dice penalty. */
export type Plans = WeakMap<PreparedCharacter<Saga>, (readonly Plan[])[]>;

/** A blow whose usual damage is soaked still wounds now and then. */
const LEAST_WOUNDS = 0.5;
/** What holding a target, or keeping it from something, is worth in life. */
const RESTRAINT = 3;

function hindrance({ technique }: Stroke): number {
  let worth = 0;
  for (const effect of effectList(technique?.effect)) {
    const { value = 0, traits = {}, actions = 0, turns = 2, prevents = [], held, on } = effect;
    const changes = Object.values(traits).reduce((sum, change) => sum + change, value / 2 + actions);
    const gain = changes + (effect['each-turn']?.life ?? 0) * turns - (held || prevents.length > 0 ? RESTRAINT : 0);
    worth += on === 'self' ? gain : -gain;
  }
  return worth;
}

function usualWounds(
  rules: Ruleset<Saga>,
  by: CharacterState<Saga>,
  target: CharacterState<Saga>,
  stroke: Stroke,
): number {
  const { weapon, technique } = stroke;
  const isArmed = technique?.weapon !== false;
  if (!isArmed && technique.damage === undefined) return 0;
  const [bonus, extra] = [expectedAmount(rules, by, weapon.damage), expectedAmount(rules, by, technique?.damage ?? 0)];
  const damage = isArmed ? meanOf(planCheck(rules, by, damageRoll(rules, stroke, { bonus, extra, margin: 0 }))) : extra;
  const soak = meanOf(soakCheck(rules, technique?.['ignores-armor'] ? { ...target, armored: false } : target));
  return Math.max(LEAST_WOUNDS, rules.prepare(target.character).formula('wounds', { damage, soak }));
}

function usualScore(
  rules: Ruleset<Saga>,
  by: CharacterState<Saga>,
  target: CharacterState<Saga>,
  stroke: Stroke,
): number {
  const resistedBy = stroke.technique?.['resisted-by'];
  if (resistedBy !== undefined) return Math.round(meanOf(resistance(rules, target, resistedBy)));
  return isShot(stroke) ? rangedDifficulty(rules, by) : defenseWith(rules, target, weaponsOf(rules, target)[0]);
}

function weigh(rules: Ruleset<Saga>, by: CharacterState<Saga>, target: CharacterState<Saga>, penalty: number): Plan[] {
  const works = (source: Parameters<typeof failingAmount>[2]): boolean =>
    failingAmount(rules, by, source) === undefined;
  const techniques = [null, ...techniquesFor(rules, by, 'attack').filter(works)];
  return weaponsOf(rules, by)
    .filter(works)
    .flatMap((weapon) => techniques.map((technique) => strokeOf(rules, by, weapon, technique)))
    .map((stroke) => {
      const toHit = totalToHit(rules, usualScore(rules, by, target, stroke));
      const chance = chanceOf(planCheck(rules, by, attackRoll(rules, by, stroke, toHit, [diceTerm('', -penalty)])));
      return { ...stroke, worth: chance * (usualWounds(rules, by, target, stroke) + hindrance(stroke)) };
    });
}

/** Every way to attack a target. Both are taken as after a full rest, so that the odds are worked out once. */
export function plansAgainst(
  rules: Ruleset<Saga>,
  by: Fighter<Saga>,
  target: Fighter<Saga>,
  penalty: number,
): readonly Plan[] {
  const isArmored = (fighter: Fighter<Saga>): boolean => wornArmor(fighter) !== undefined;
  const hero = (fighter: Fighter<Saga>): PreparedCharacter<Saga> =>
    rules.prepare(fighter.character).wearing(isArmored(fighter));
  const fresh = (fighter: Fighter<Saga>): CharacterState<Saga> =>
    rested(rules, characterState(rules, fighter.character, isArmored(fighter)));
  const { plans } = hero(by).profile;
  let byPenalty = plans.get(hero(target));
  if (!byPenalty) plans.set(hero(target), (byPenalty = []));
  return (byPenalty[penalty] ??= weigh(rules, fresh(by), fresh(target), penalty));
}
