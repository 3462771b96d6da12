import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { signed } from '../../../sheet/values';
import { strike } from '../fight/blow';
import { isDue, penaltyFor } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, param, type Saga, type Slot } from '../game';
import { survivalBonus } from '../sheet/weapons';

export function canSwitch({ board }: Fight<Saga>, { status }: Fighter<Saga>): boolean {
  if (board.segment === null || status.survival) return false;
  return board.segment > 0 || status.declared > 0;
}

function answer(referee: Referee<Saga>): void {
  const waiting = referee.fight.board.attack;
  if (!waiting) return;
  referee.setBoard({ attack: null });
  strike(referee, waiting);
}

function attacked(fight: Fight<Saga>): Fighter<Saga>[] {
  return fight.board.attack ? [fighterAt(fight, fight.board.attack.target)] : [];
}

/** One non-offensive action in each remaining segment takes the place of the remaining declared ones. */
function survivalSlots({ rules, board }: Fight<Saga>, { status }: Fighter<Saga>): Slot[] {
  // A fighter who declared nothing, or whose turn stress has ended, has no action to trade.
  if (status.declared === 0 || status.nerve === 'broken') return [...status.slots];
  const mode = rules.get('survival-mode');
  return status.slots.map((slot, index) => {
    if (index + 1 < (board.segment ?? 0) || slot === 'done' || slot === 'lost') return slot;
    if (mode === 'each-segment') return 'survival';
    return mode === 'declared-segments' && isDue(slot) ? 'survival' : 'idle';
  });
}

function switchRefusal({ fight, by }: Actor<Saga>): string | undefined {
  const { name } = by;
  const waiting = fight.board.attack;
  if (by.status.survival && fight.board.segment !== null) return t('{name} is already in Mode Survie.', { name });
  if (canSwitch(fight, by) && (!waiting || waiting.target === by.id)) return undefined;
  return t('{name} cannot switch to Mode Survie now. {prompt}', { name, prompt: prompt(fight) });
}

function switchToSurvival(referee: Referee<Saga>, by: Fighter<Saga>): void {
  const { fight, rules } = referee;
  const slots = survivalSlots(fight, by);
  const actions = slots.filter((slot) => slot !== 'idle').length;
  const penalty = rules.get('survival-penalty') === 'recounted' ? penaltyFor(actions) : by.status.penalty;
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
    answer(referee);
  },
});

export const defend = command({
  label: msg('Defend'),
  help: msg('Meets the attack with the defense score. Mode Survie raises it, at the cost of the declared actions.'),
  who: attacked,
  variants: () => [
    { label: t('Stand firm'), preset: { survival: false } },
    { label: t('Mode Survie'), preset: { survival: true } },
  ],
  params: { survival: param.flag({ label: msg('Mode Survie') }) },
  play(referee, by, args) {
    if (args.survival) switchToSurvival(referee, by);
    answer(referee);
  },
});
