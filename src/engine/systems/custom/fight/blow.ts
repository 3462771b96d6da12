import { msg } from '../../../../text/translate';
import { sumCheck, sumOf, type Term } from '../../../dice/check';
import { addEffects, useUp } from '../../../effects/lifetime';
import { prevention } from '../../../effects/prevention';
import { wearArmor } from '../../../effects/wear';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Ruleset } from '../../../ruleset';
import { adjustments } from '../../../sheet/plan';
import { protectors } from '../../../techniques/aim';
import { canTry } from '../../../techniques/cost';
import { techniquesFor } from '../../../techniques/use';
import { rulebookOf } from '../file/rulebook';
import type { Blow, Custom } from '../game';
import { negated } from '../sheet/parts';
import { facing } from './plans';

/** The blow that a fighter has yet to answer. */
export function blowOn({ board }: Fight<Custom>, { id }: Fighter<Custom>): Blow | undefined {
  return board.blows.find(({ target }) => target === id);
}

export function blowOf(fight: Fight<Custom>, target: Fighter<Custom>): Blow {
  const blow = blowOn(fight, target);
  if (!blow) throw new Error(`No blow waits for the answer of ${target.name}.`);
  return blow;
}

/** Those who can answer a blow now. They may do so in any order. */
export function threatened(fight: Fight<Custom>): Fighter<Custom>[] {
  return fight.board.blows.map(({ target }) => fighterAt(fight, target));
}

/** The allies who could answer a blow in the place of its target. */
export function coverersOf(fight: Fight<Custom>, { by, target, resistedBy }: Blow): Fighter<Custom>[] {
  return resistedBy === undefined ? protectors(fight, fighterAt(fight, by), fighterAt(fight, target)) : [];
}

export function usableDefenses(rules: Ruleset<Custom>, by: Fighter<Custom>): Custom['technique'][] {
  return techniquesFor(rules, by, 'defense').filter((technique) => canTry(rules, by, technique));
}

function hasAnswer(fight: Fight<Custom>, blow: Blow): boolean {
  const { rules } = fight;
  const target = fighterAt(fight, blow.target);
  const canTry =
    blow.resistedBy !== undefined || rulebookOf(rules).reactions.length > 0 || usableDefenses(rules, target).length > 0;
  return (canTry && prevention(rules, target, 'defend') === undefined) || coverersOf(fight, blow).length > 0;
}

export function soakTerms(rules: Ruleset<Custom>, target: Fighter<Custom>, ignoresArmor?: boolean): Term[] {
  return adjustments(rules, facing(target, ignoresArmor), 'soak');
}

/** A figure and the effects that change it. It goes in the log as a roll with no dice, so that their secrets are kept. */
export function adjusted(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  value: number,
  changes: readonly Term[],
  label = msg('Damage'),
): number {
  if (changes.length === 0) return value;
  const check = sumCheck([{ label: '', value, unit: 'bonus' }, ...changes]);
  let total = 0;
  referee.secretly(referee.isSecret || changes.some(({ secret }) => secret), () => {
    ({ total } = referee.rollCheck(by, label, check));
  });
  useUp(referee, by, changes);
  return Math.max(0, total);
}

function wound(referee: Referee<Custom>, blow: Blow, dealt: number, target: Fighter<Custom>): void {
  const { fight, rules } = referee;
  const soak = soakTerms(rules, target, blow.ignoresArmor);
  const soakedByArmor = Math.min(dealt, sumOf(soak) - sumOf(soakTerms(rules, target, true)));
  const damage = adjusted(referee, target, dealt, soak.map(negated), msg('Damage taken'));
  referee.tell('hurt', { by: fighterAt(fight, blow.by), target, details: { damage } });
  referee.affect(target, blow.gauge ?? 'life', -damage);
  if (!blow.ignoresArmor) wearArmor(referee, target, { stopped: Math.max(0, blow.stopped + soakedByArmor), damage });
}

/** Does to the target what the blow holds. */
export function land(referee: Referee<Custom>, blow: Blow): void {
  const { fight } = referee;
  const [by, target] = [fighterAt(fight, blow.by), fighterAt(fight, blow.target)];
  if (blow.damage === null) referee.tell('touched', { by, target, details: { damage: 0 } });
  else wound(referee, blow, blow.damage, target);
  addEffects(referee, target, blow.effects);
  addEffects(referee, by, blow.ownEffects);
}

/** The blow is over for its target. If it `landed`, the attack's other blows no longer bring the attacker's effects. */
export function answered(referee: Referee<Custom>, { target }: Blow, landed: boolean): void {
  const others = referee.fight.board.blows.filter((blow) => blow.target !== target);
  referee.setBoard({ blows: landed ? others.map((blow) => ({ ...blow, ownEffects: [] })) : others });
}

export function take(referee: Referee<Custom>, blow: Blow): void {
  land(referee, blow);
  answered(referee, blow, true);
}

/** The blows that nobody can answer land at once, and the others wait. */
export function threaten(referee: Referee<Custom>, blows: readonly Blow[]): void {
  const { fight } = referee;
  const waiting = blows.filter((blow) => hasAnswer(fight, blow));
  const landing = blows.filter((blow) => !waiting.includes(blow));
  landing.forEach((blow, index) => land(referee, index === 0 ? blow : { ...blow, ownEffects: [] }));
  for (const { by, target, damage } of waiting) {
    const telling = { by: fighterAt(fight, by), target: fighterAt(fight, target) };
    if (damage === null) referee.tell('threatens-unhurt', telling);
    else referee.tell('threatens', { ...telling, details: { damage } });
  }
  if (waiting.length > 0)
    referee.setBoard({ blows: landing.length > 0 ? waiting.map((blow) => ({ ...blow, ownEffects: [] })) : waiting });
}
