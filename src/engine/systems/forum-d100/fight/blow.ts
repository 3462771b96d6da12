import { t } from '../../../../text/translate';
import { addEffects } from '../../../effects/lifetime';
import { fighterAt, isActive, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { covers, protectors } from '../../../techniques/aim';
import type { Blow, Forum, Harm } from '../game';
import { effectsIn, reaches } from '../sheet/strikes';
import { markState, paralyze, poison } from './conditions';
import { damageOf, wound, type Stake } from './damage';
import { helplessness, type Helplessness } from './hindrances';
import { distance } from './line';
import { blowOn, endAction, openBlows, targetsOf, targetsOfAll } from './turn';

function afflict(referee: Referee<Forum>, target: Fighter<Forum>, harm: Harm, wounded: boolean): void {
  const { rules } = referee;
  addEffects(referee, target, effectsIn(harm));
  if (!wounded && !harm.psychic && rules.get('inflicts-on') === 'wound') return;
  if (harm.inflicts === 'poison') poison(referee, target);
  if (harm.inflicts === 'paralysis') paralyze(referee, target, harm.paralysisTurns ?? rules.get('paralysis-turns'));
}

function withoutOwnEffects({ ownEffects, ...harm }: Harm): Harm {
  return harm;
}

/** Gives the blow as it stands for its other targets, since the effects on its author come only once. */
export function land(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>, stake: Stake): Blow {
  const by = fighterAt(referee.fight, blow.by);
  const { harm } = blow;
  const damage = wound(referee, blow, target, stake);
  markState(referee, target);
  if (!target.out) afflict(referee, target, harm, damage > 0);
  addEffects(referee, by, harm.ownEffects ?? []);
  const left = harm.ownEffects ? { ...blow, harm: withoutOwnEffects(harm) } : blow;
  if (blow.later) return { ...left, landed: true };
  if (blow.doubled && by.status.doubled) referee.setStatus(by, { doubled: false });
  return left;
}

/** Ends an attacker's turn. It still has its double damage if the attack landed on nobody. */
export function endAttack(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.doubled && referee.rules.get('counter-bonus-on-miss') === 'lost') {
    referee.setStatus(by, { doubled: false });
    referee.tell('double-lost', { by, rules: ['counter-bonus-on-miss'] });
  }
  endAction(referee, by);
}

/** Those who can answer a blow now. They may do so in any order. */
export function threatened(fight: Fight<Forum>): Fighter<Forum>[] {
  return targetsOfAll(openBlows(fight)).map((id) => fighterAt(fight, id));
}

/** What a second attack would do depends on how the first one ends. */
export function whileThreatened(fight: Fight<Forum>, target: Fighter<Forum>): string | undefined {
  return blowOn(fight, target) && t('{name} has yet to answer another attack.', { name: target.name });
}

/** The techniques with which `ally` could answer a blow in the place of `target`. */
export function coversFor(
  fight: Fight<Forum>,
  blow: Blow,
  ally: Fighter<Forum>,
  target: Fighter<Forum>,
): Forum['technique'][] {
  const isProtector = protectors(fight, fighterAt(fight, blow.by), target).includes(ally);
  if (!isProtector || blow.harm.resistedBy !== undefined || helplessness(fight.rules, ally)) return [];
  return covers(fight, ally).filter((technique) => reaches(technique, distance(ally, target)));
}

/** The blow as it stands for these targets. `undefined` when there is none. */
function aimedAt(blow: Blow, [target, ...rest]: readonly FighterId[]): Blow | undefined {
  if (target === undefined) return undefined;
  const { others, ...alone } = blow;
  return rest.length > 0 ? { ...alone, target, others: rest } : { ...alone, target };
}

/** Leaves the blow waiting for these fighters or, with none, ends the attack. */
function awaitAnswers(referee: Referee<Forum>, blow: Blow, awaited: readonly FighterId[]): void {
  const by = fighterAt(referee.fight, blow.by);
  const waiting = aimedAt(blow, awaited);
  if (waiting) referee.setBoard({ blow: waiting });
  else if (isActive(by)) endAttack(referee, by);
  else referee.setBoard({ blow: null, spent: null });
}

/** Ends the attacker's turn while its blow waits. The blow takes the double damage with it. */
function leaveForLater(referee: Referee<Forum>, by: Fighter<Forum>, blow: Blow): void {
  const landed = blow.doubled && !by.status.doubled;
  if (by.status.doubled) referee.setStatus(by, { doubled: false });
  const waiting: Blow = { ...blow, later: true, ...(landed && { landed }) };
  referee.setBoard({ later: [...(referee.fight.board.later ?? []), waiting] });
  endAction(referee, by);
}

/** A blow that was left for later, and hit nobody, loses its double damage or gives it back. */
function settleDouble(referee: Referee<Forum>, { by: id, doubled, landed }: Blow): void {
  const by = fighterAt(referee.fight, id);
  if (!doubled || landed || !isActive(by)) return;
  if (referee.rules.get('counter-bonus-on-miss') === 'kept') referee.setStatus(by, { doubled: true });
  else referee.tell('double-lost', { by, rules: ['counter-bonus-on-miss'] });
}

/** The blow is over for `target`, whether it landed or not. */
export function answered(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>): void {
  const rest = targetsOf(blow).filter((id) => id !== target.id);
  if (blow.later) {
    const [{ later = [] }, left] = [referee.fight.board, aimedAt(blow, rest)];
    referee.setBoard({ later: later.flatMap((one) => (one.target === blow.target ? (left ?? []) : one)) });
    if (!left) settleDouble(referee, blow);
  } else awaitAnswers(referee, blow, rest);
}

function tellThreat(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>): void {
  const by = fighterAt(referee.fight, blow.by);
  const { damage, resistedBy } = blow.harm;
  if (resistedBy !== undefined) referee.tell('threatens-resisted', { by, target, details: { roll: resistedBy } });
  else if (damage === 0) referee.tell('threatens-unhurt', { by, target });
  else referee.tell('threatens', { by, target, details: { damage: damageOf(referee.rules, target, blow, 'take') } });
}

function tellUnavoidable(referee: Referee<Forum>, target: Fighter<Forum>, cause?: Helplessness): void {
  if (cause) {
    const { effect, rules } = cause;
    referee.tell('cannot-defend', { by: target, details: { effect: effect.name }, rules, secret: effect.secret });
  }
  referee.tell('unavoidable', { target });
}

export interface Threat {
  readonly unavoidable: boolean;
  /** The fight waits for the answers, whatever the house rule. */
  readonly 'at-once'?: boolean;
  readonly costsLife?: boolean;
}

/** After a successful attack the result waits for each target, unless the game master rules out every reaction. */
export function threaten(
  referee: Referee<Forum>,
  by: Fighter<Forum>,
  targets: readonly Fighter<Forum>[],
  harm: Harm,
  { unavoidable, 'at-once': atOnce = false, costsLife = false }: Threat,
): void {
  const { fight, rules } = referee;
  const followsThrough = costsLife || targets.length > 1;
  let blow: Blow = { by: by.id, target: by.id, harm, doubled: by.status.doubled };
  if (followsThrough) blow = { ...blow, followsThrough };
  const awaited: FighterId[] = [];
  referee.setBoard({ spent: by.id });
  for (const target of targets) {
    const helpless = helplessness(rules, target);
    const isCovered = (): boolean => fight.fighters.some((ally) => coversFor(fight, blow, ally, target).length > 0);
    if (!unavoidable && (!helpless || isCovered())) {
      awaited.push(target.id);
      tellThreat(referee, blow, target);
      continue;
    }
    tellUnavoidable(referee, target, unavoidable ? undefined : helpless);
    blow = land(referee, blow, target, 'take');
  }
  // The players could not be shown a secret attack, or a hidden fighter's, among those that wait for them.
  const mayWait = rules.get('answers') === 'later' && !atOnce && !referee.isSecret && !by.hidden;
  const left = mayWait ? aimedAt(blow, awaited) : undefined;
  if (left) leaveForLater(referee, by, left);
  else awaitAnswers(referee, blow, awaited);
}
