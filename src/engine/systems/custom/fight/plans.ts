// The checks of an attack and of a reaction. The commands roll them, and the tactics read their odds.
import type { Check, Term } from '../../../dice/check';
import type { Roll } from '../../../dice/roll';
import type { Fighter } from '../../../fight/fight';
import type { Expression } from '../../../formula/expression';
import type { Ruleset } from '../../../ruleset';
import { adjustments, effectTerms, type RollRequest } from '../../../sheet/plan';
import type { Purpose } from '../../../sheet/purposes';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { takesDifficulty, type GameRoll } from '../file/rulebook';
import { ATTACK_TOTAL } from '../file/words';
import type { Blow, Custom } from '../game';
import { negated, planDamage } from '../sheet/parts';
import { checkRoll, planGameRoll } from '../sheet/rolls';
import { bearerOf, Scene, type Cast } from '../sheet/scene';
import type { Strike } from '../sheet/strikes';

/** A target as a blow meets it. */
export function facing(target: Fighter<Custom>, ignoresArmor: boolean | undefined): Fighter<Custom> {
  return ignoresArmor ? { ...target, armored: false } : target;
}

export function attackScene(
  rules: Ruleset<Custom>,
  by: Fighter<Custom>,
  target: Fighter<Custom>,
  { weapon, technique }: Strike,
  rollField: Cast['rollField'],
): Scene {
  const met = bearerOf(rules, facing(target, technique?.['ignores-armor']));
  return new Scene({ own: bearerOf(rules, by), target: met, weapon, rollField });
}

export function reactionScene(
  rules: Ruleset<Custom>,
  attacker: Fighter<Custom>,
  target: Fighter<Custom>,
  { weapon, damage, total, ignoresArmor }: Blow,
  rollField: Cast['rollField'],
): Scene {
  const variables = { damage: damage ?? 0, [ATTACK_TOTAL]: total ?? 0 };
  const own = bearerOf(rules, facing(target, ignoresArmor));
  return new Scene({ own, attacker: bearerOf(rules, attacker), weapon, variables, rollField });
}

/** The keys of the roller's traits that a roll reads, itself or through a field. */
function traitsRead({ words }: GameRoll, scene: Scene): string[] {
  const { hero } = scene.cast.own;
  return words.flatMap((word) => {
    const { kind, of, name } = scene.meaningOf(word);
    const names = kind === 'trait' ? [name] : (scene.formulaOf(word)?.expression.words.map(({ text }) => text) ?? []);
    return of === 'own' ? names.map((one) => hero.traitKey(one)) : [];
  });
}

/** A field's value does not say which traits it read, so any secret change to a trait hides the whole breakdown. */
function keepingSecrets(check: Check, { cast: { own, target, attacker } }: Scene): Check {
  const hasSecret = [own, target, attacker].some((one) =>
    one?.state.effects.some(({ secret, traits }) => secret && traits),
  );
  if (!hasSecret) return check;
  const terms: readonly Term[] = check.terms.length > 0 ? check.terms : [{ label: '', value: 0, unit: 'result' }];
  return { ...check, terms: terms.map((term) => ({ ...term, secret: true })) };
}

/** With the roller's effects, and with `added`. */
export function planFightRoll(roll: GameRoll, scene: Scene, purpose: Purpose, added: readonly Term[] = []): Check {
  const { hero, state } = scene.cast.own;
  const effects = effectTerms(hero.rules, state, purpose, () => traitsRead(roll, scene));
  const terms = [...effects, ...added.filter(({ value }) => value !== 0)];
  return keepingSecrets(planGameRoll(roll, scene, { as: 'modifier', terms }), scene);
}

/** Where nobody rolls to defend, the target's effects on defense count against the attack. */
export function defenseTerms({ book, cast: { target } }: Scene): Term[] {
  return target && book.reactions.length === 0 ? adjustments(target.hero.rules, target.state, 'defense') : [];
}

export function planAttack(roll: GameRoll, scene: Scene, modifier = 0): Check {
  // An effect's id means nothing on another fighter.
  const against = defenseTerms(scene).map(({ effect, ...term }) => negated(term));
  return planFightRoll(roll, scene, 'attack', [...against, modifierTerm(modifier)]);
}

/** The damage of an outcome, once `check` has given `total`. */
export function planOutcomeDamage(
  damage: Expression,
  scene: Scene,
  { bonus }: Check,
  { total }: Pick<Roll, 'total'>,
  added?: readonly Term[],
): Check {
  return keepingSecrets(planDamage(damage, scene.with({ total, natural: total - bonus }), added), scene);
}

/** A defense technique or a resistance. One that needs a difficulty and has none must reach the attack's total. */
export function answerRequest(rules: Ruleset<Custom>, roll: string, { total }: Blow, modifier = 0): RollRequest {
  const expression = rules.parse(roll);
  const isOpposed =
    expression.difficulty === null && !expression.aim && (expression.hasDice || takesDifficulty(checkRoll(rules)));
  return { expression, purpose: 'defense', terms: [modifierTerm(modifier)], ...(isOpposed && { difficulty: total }) };
}
