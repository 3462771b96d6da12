import { msg } from '../../../../text/translate';
import type { Effect } from '../../../effects/effect';
import { addEffects, endEffect, passTurn } from '../../../effects/lifetime';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Ruleset } from '../../../ruleset';
import { effectOfKind, gauge, type CharacterState } from '../../../sheet/state';
import type { Forum, Status } from '../game';
import { COMA_UNDER } from '../sheet/stats';

/** Basic poison takes 1 life every 2 turns. */
export const POISON_PERIOD = 2;

/** A second dose adds nothing to the first. */
export function poison(referee: Referee<Forum>, target: Fighter<Forum>): void {
  if (effectOfKind(target, 'poison')) return;
  addEffects(referee, target, [{ name: msg('Poison'), kind: 'poison', lasting: true }]);
}

export function paralyze(referee: Referee<Forum>, target: Fighter<Forum>, turns: number): void {
  addEffects(referee, target, [{ name: msg('Paralysis'), kind: 'paralysis', turns }]);
}

export function cure(referee: Referee<Forum>, target: Fighter<Forum>, kind: string): void {
  for (const effect of target.effects) if (effect.kind === kind) endEffect(referee, target, effect);
}

/** A poison that says what it does in each turn does that alone. */
export function basicPoison(state: CharacterState<Forum>): Effect | undefined {
  return state.effects.find((effect) => effect.kind === 'poison' && effect['each-turn'] === undefined);
}

function bite(referee: Referee<Forum>, target: Fighter<Forum>): void {
  referee.secretly(basicPoison(target)?.secret, () => {
    referee.tell('poison', { target, rules: ['poison-first-tick'] });
    referee.moveGauge(target, 'life', -1);
  });
  referee.setStatus(target, { poisonIn: POISON_PERIOD });
}

/** Starts or stops the poison countdown. It follows the effect, since a weapon, an item or a command can change that. */
export function trackPoison(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  const poisoned = basicPoison(fighter) !== undefined;
  if (poisoned === (fighter.status.poisonIn !== null)) return;
  const firstTick = referee.rules.get('poison-first-tick');
  if (!poisoned) referee.setStatus(fighter, { poisonIn: null });
  else if (firstTick === 'at-once') bite(referee, fighter);
  else referee.setStatus(fighter, { poisonIn: firstTick === 'first-turn' ? 1 : POISON_PERIOD });
}

/** At the end of a fighter's own turn, its poison and its effects count down. */
export function endure(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  const { poisonIn } = fighter.status;
  if (poisonIn === 1) bite(referee, fighter);
  else if (poisonIn !== null) referee.setStatus(fighter, { poisonIn: poisonIn - 1 });
  passTurn(referee, [fighter]);
}

/** Coma under 4 life, death at 0. */
function stateOf(rules: Ruleset<Forum>, fighter: Fighter<Forum>): Status['state'] {
  const life = gauge(fighter, 'life');
  if (life === 0) return 'dead';
  const { state, inCare } = fighter.status;
  const awaitsCare = state === 'coma' && !inCare && rules.get('coma-ends') === 'in-care';
  return life < COMA_UNDER || awaitsCare ? 'coma' : 'conscious';
}

export function markState(referee: Referee<Forum>, target: Fighter<Forum>): void {
  const { blow } = referee.fight.board;
  if (blow?.followsThrough && blow.by === target.id) return;
  const state = stateOf(referee.rules, target);
  const out = state !== 'conscious';
  if (state !== target.status.state) {
    referee.setStatus(target, { state, deadline: null, inCare: false });
    referee.change(target, { out });
    if (out) referee.tell(state === 'dead' ? 'dies' : 'coma', { target });
    else referee.tell('wakes', { target, rules: ['coma-ends'] });
  }
  if (out) cure(referee, target, 'poison');
}

/** A technique that revives stands for the care that a coma may call for. */
export function revive(referee: Referee<Forum>, target: Fighter<Forum>): void {
  if (target.status.state === 'coma') referee.setStatus(target, { deadline: null, inCare: true });
}

export function succumb(referee: Referee<Forum>, target: Fighter<Forum>): void {
  referee.tell('too-late', { target });
  referee.setGauge(target, 'life', 0);
  markState(referee, target);
}

/** One turn goes by for a fighter who lies in a coma. */
export function countDown(referee: Referee<Forum>, target: Fighter<Forum>): void {
  const { deadline } = target.status;
  if (deadline?.unit !== 'turns') return;
  if (deadline.left === 1) succumb(referee, target);
  else referee.setStatus(target, { deadline: { ...deadline, left: deadline.left - 1 } });
}
