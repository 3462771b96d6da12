import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { signed } from '../../../sheet/values';
import { answer, canSwitch, switchObstacle } from '../fight/answers';
import { isDue, mostActions, penaltyOf } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, type Saga, type Slot } from '../game';
import { survivalBonus } from '../sheet/defense';

/** One non-offensive action in each remaining segment takes the place of the remaining declared ones. */
function survivalSlots({ rules, board }: Fight<Saga>, by: Fighter<Saga>): Slot[] {
  const { declared, nerve, slots } = by.status;
  // A fighter who declared nothing, or whose turn stress has ended, has no action to trade.
  if (declared === 0 || nerve === 'broken') return [...slots];
  const mode = rules.get('survival-mode');
  const isSettled = (slot: Slot, index: number): boolean =>
    index + 1 < (board.segment ?? 0) || slot === 'done' || slot === 'lost';
  let room = mostActions(rules, by) - slots.filter((slot, index) => slot !== 'idle' && isSettled(slot, index)).length;
  return slots.map((slot, index) => {
    if (isSettled(slot, index)) return slot;
    const isGiven = mode === 'each-segment' || (mode === 'declared-segments' && isDue(slot));
    return isGiven && room-- > 0 ? 'survival' : 'idle';
  });
}

export function switchRefusal({ fight, by }: Actor<Saga>): string | undefined {
  const { name } = by;
  const waiting = fight.board.attack;
  if (by.status.survival && fight.board.segment !== null) return t('{name} is already in Mode Survie.', { name });
  if (canSwitch(fight, by) && (!waiting || waiting.target === by.id)) return undefined;
  return (
    switchObstacle(fight, by) ?? t('{name} cannot switch to Mode Survie now. {prompt}', { name, prompt: prompt(fight) })
  );
}

export function switchToSurvival(referee: Referee<Saga>, by: Fighter<Saga>): void {
  const { fight, rules } = referee;
  const slots = survivalSlots(fight, by);
  const actions = slots.filter((slot) => slot !== 'idle').length;
  const penalty = rules.get('survival-penalty') === 'recounted' ? penaltyOf(rules, by, actions) : by.status.penalty;
  referee.setStatus(by, { survival: true, slots, penalty });
  referee.tell('survival', {
    by,
    details: { bonus: signed(survivalBonus(rules, by)) },
    rules: ['survival-mode', 'survival-bonus', 'survival-penalty'],
  });
}

export const survival = command({
  tier: 'more',
  label: msg('Mode Survie'),
  help: msg('Gives up the remaining declared actions for non-offensive ones, and raises the defense score.'),
  who: activeFighters,
  relevant: (actor) => !actor.fight.board.attack && switchRefusal(actor) === undefined,
  refusal: switchRefusal,
  params: {},
  play(referee, by) {
    switchToSurvival(referee, by);
    const { attack } = referee.fight.board;
    if (attack) answer(referee, attack);
  },
});
