import { addEffects } from '../../../effects/lifetime';
import { fighterAt, isActive, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import { formulaValue } from '../../../sheet/plan';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { Blow, Forum, Harm } from '../game';
import { isParalyzed, markState, paralyze, poison } from './conditions';
import { endAction } from './turn';

/** What each reaction multiplies the damage by when the blow lands all the same. */
const STAKES = { take: 1, dodge: 1.5, counter: 2 } as const;

export type Reaction = keyof typeof STAKES;

function protectionAgainst(rules: Ruleset<Forum>, target: CharacterState<Forum>, { psychic }: Harm): number {
  return psychic && rules.get('psychic-protection') === 'ignored' ? 0 : (wornArmor(target)?.protection ?? 0);
}

function combined(rules: Ruleset<Forum>, one: number, other: number): number {
  const multipliers = rules.get('multipliers');
  if (multipliers === 'highest') return Math.max(one, other);
  return multipliers === 'added' ? one + other - 1 : one * other;
}

/** The weapon's damage bonus less the target's protection, multiplied, and rounded up once. */
export function damageOf(
  rules: Ruleset<Forum>,
  target: CharacterState<Forum>,
  { harm, doubled }: Pick<Blow, 'harm' | 'doubled'>,
  reaction: Reaction,
): number {
  const { damage } = harm;
  if (damage === 0) return 0;
  const protection = protectionAgainst(rules, target, harm);
  const least = Math.max(0, formulaValue(rules, 'minimum-damage', target.character, { damage, protection }));
  const multiplier = combined(rules, STAKES[reaction], doubled ? 2 : 1);
  return rules.get('multipliers') === 'before-protection'
    ? Math.max(least, Math.ceil(damage * multiplier) - protection)
    : Math.ceil(Math.max(least, damage - protection) * multiplier);
}

function tellDamage(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>, reaction: Reaction): number {
  const { fight, rules } = referee;
  const { harm, doubled } = blow;
  const by = fighterAt(fight, blow.by);
  const [damage, protection] = [damageOf(rules, target, blow, reaction), protectionAgainst(rules, target, harm)];
  const defaults: HouseRule<Forum>[] = [];
  if (doubled || reaction !== 'take') defaults.push('multipliers');
  if (harm.damage <= protection) defaults.push('minimum-damage');
  if (harm.psychic && protection > 0) defaults.push('psychic-protection');
  if (harm.damage === 0) referee.tell('touched', { by, target, details: { damage } });
  else {
    if (doubled) referee.tell('doubled', { by });
    referee.tell('hurt', { by, target, details: { damage, base: harm.damage, protection }, rules: defaults });
  }
  return damage;
}

function afflict(referee: Referee<Forum>, target: Fighter<Forum>, harm: Harm, wounded: boolean): void {
  const { rules } = referee;
  if (harm.effect) addEffects(referee, target, [harm.effect]);
  if (!wounded && !harm.psychic && rules.get('inflicts-on') === 'wound') return;
  if (harm.inflicts === 'poison') poison(referee, target);
  if (harm.inflicts === 'paralysis') paralyze(referee, target, harm.paralysisTurns ?? rules.get('paralysis-turns'));
}

export function land(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>, reaction: Reaction): void {
  const by = fighterAt(referee.fight, blow.by);
  const damage = tellDamage(referee, blow, target, reaction);
  referee.moveGauge(target, 'life', -damage);
  markState(referee, target);
  if (!target.out) afflict(referee, target, blow.harm, damage > 0);
  if (blow.doubled && by.status.doubled) referee.setStatus(by, { doubled: false });
}

/** Ends an attacker's turn. It still has its double damage if the attack landed on nobody. */
export function endAttack(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.doubled && referee.rules.get('counter-bonus-on-miss') === 'lost') {
    referee.setStatus(by, { doubled: false });
    referee.tell('double-lost', { by, rules: ['counter-bonus-on-miss'] });
  }
  endAction(referee, by);
}

/** Those who have yet to answer the blow that waits. They may do so in any order. */
export function threatened(fight: Fight<Forum>): Fighter<Forum>[] {
  const { blow } = fight.board;
  return blow ? [blow.target, ...(blow.others ?? [])].map((id) => fighterAt(fight, id)) : [];
}

/** Leaves the blow waiting for these fighters or, with none, ends the attack. */
function awaitAnswers(referee: Referee<Forum>, blow: Blow, [next, ...rest]: readonly Fighter<Forum>[]): void {
  const by = fighterAt(referee.fight, blow.by);
  if (next) {
    const others = blow.others && { others: rest.map(({ id }) => id) };
    referee.setBoard({ blow: { ...blow, target: next.id, ...others } });
  } else if (isActive(by)) endAttack(referee, by);
  else referee.setBoard({ blow: null });
}

/** The blow is over for `target`, whether it landed or not. */
export function answered(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>): void {
  const rest = threatened(referee.fight).filter(({ id }) => id !== target.id);
  awaitAnswers(referee, blow, rest);
}

/** After a successful attack the result waits for each target, unless the game master rules out both reactions. */
export function threaten(
  referee: Referee<Forum>,
  by: Fighter<Forum>,
  targets: readonly Fighter<Forum>[],
  harm: Harm,
  unavoidable: boolean,
): void {
  const { rules } = referee;
  const [first = by.id, ...others] = targets.map(({ id }) => id);
  const blow = { by: by.id, target: first, ...(others.length > 0 && { others }), harm, doubled: by.status.doubled };
  const awaited: Fighter<Forum>[] = [];
  for (const target of targets) {
    if (unavoidable || (isParalyzed(target) && rules.get('paralyzed-reaction') === 'none')) {
      referee.tell('unavoidable', { target });
      land(referee, blow, target, 'take');
      continue;
    }
    awaited.push(target);
    if (harm.damage === 0) referee.tell('threatens-unhurt', { by, target });
    else referee.tell('threatens', { by, target, details: { damage: damageOf(rules, target, blow, 'take') } });
  }
  awaitAnswers(referee, blow, awaited);
}
