import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { extraActions } from '../../../effects/active';
import { isActive, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Ruleset } from '../../../ruleset';
import type { Saga, Slot, Status } from '../game';
import { adjustmentTerms, diceTerm, type Adjustment } from '../sheet/rolls';

export const SEGMENTS = [1, 2, 3, 4, 5] as const;

const SEGMENTS_BY_ACTIONS: Readonly<Record<number, readonly number[]>> = {
  1: [3],
  2: [2, 4],
  3: [1, 3, 5],
  4: [1, 2, 4, 5],
  5: [1, 2, 3, 4, 5],
};

export const NO_SLOTS: readonly Slot[] = SEGMENTS.map(() => 'idle');

export function segmentsFor(actions: number): readonly number[] {
  return SEGMENTS_BY_ACTIONS[actions] ?? [];
}

/** The dice taken off every action of a turn that has this many. */
function penaltyFor(actions: number): number {
  return Math.max(0, actions - 1);
}

/** How many actions a fighter may declare: five, less those that effects take away. */
export function mostActions(rules: Ruleset<Saga>, fighter: Fighter<Saga>): number {
  return Math.max(0, SEGMENTS.length + Math.min(0, extraActions(rules, fighter)));
}

/** A turn has no sixth segment, so an action that an effect gives is one that adds no penalty. */
export function penaltyOf(rules: Ruleset<Saga>, fighter: Fighter<Saga>, actions: number): number {
  const extra = extraActions(rules, fighter);
  return penaltyFor(actions - (rules.get('effect-actions') === 'penalty' ? extra : Math.max(0, extra)));
}

export function isDue(slot: Slot | undefined): boolean {
  return slot === 'declared' || slot === 'survival';
}

export function slotNow({ board }: Fight<Saga>, { status }: Fighter<Saga>): Slot | undefined {
  return board.segment ? status.slots[board.segment - 1] : undefined;
}

/** The index of the slot of a fighter's next action in this turn. */
export function nextAction({ board }: Fight<Saga>, { status }: Fighter<Saga>): number | undefined {
  const index = status.slots.findIndex((slot, at) => isDue(slot) && at + 1 >= (board.segment ?? Infinity));
  return index < 0 ? undefined : index;
}

/** The table's order breaks ties. */
function firstBy(
  fight: Fight<Saga>,
  order: 'lowest-first' | 'highest-first',
  isWaited: (fighter: Fighter<Saga>) => boolean,
): Fighter<Saga> | undefined {
  let first: Fighter<Saga> | undefined;
  for (const id of fight.order) {
    const fighter = fight.fighters[id];
    if (!fighter || !isActive(fighter) || !isWaited(fighter)) continue;
    const lead = (fighter.status.reaction ?? 0) - (first?.status.reaction ?? 0);
    if (!first || (order === 'highest-first' ? lead > 0 : lead < 0)) first = fighter;
  }
  return first;
}

/** The lowest reaction declares first. */
export function declarer(fight: Fight<Saga>): Fighter<Saga> | undefined {
  if (fight.board.segment !== 0) return undefined;
  const order = fight.rules.get('declaration-order');
  return firstBy(fight, order, ({ status }) => status.reaction !== null && status.declared === 0);
}

/** Within a segment, the highest reaction acts first. */
export function actorIn(fight: Fight<Saga>, segment: number | null): Fighter<Saga> | undefined {
  return segment ? firstBy(fight, 'highest-first', ({ status }) => isDue(status.slots[segment - 1])) : undefined;
}

/** The target of an attack that waits, or else the next to declare or to act. */
export function waitingFor(fight: Fight<Saga>): Fighter<Saga> | undefined {
  const { attack, segment } = fight.board;
  return attack ? fight.fighters[attack.target] : (declarer(fight) ?? actorIn(fight, segment));
}

export function actorOf({ board }: Fight<Saga>): FighterId | undefined {
  return board.attack?.by;
}

export function newTurn(reaction: number | null): Omit<Status, 'weapon' | 'tasks'> {
  return { reaction, declared: 0, intent: null, slots: NO_SLOTS, penalty: 0, survival: false, nerve: 'untested' };
}

export function penaltyTerm({ status }: Fighter<Saga>): Term {
  return diceTerm(msg('Several actions'), 0 - status.penalty);
}

/** What every action's roll takes: the turn's penalty, a failed stress roll's, and the game master's adjustment. */
export function actionTerms(by: Fighter<Saga>, adjustment: Adjustment): Term[] {
  const stress = diceTerm(msg('Stress'), by.status.nerve === 'shaken' ? -1 : 0);
  return [penaltyTerm(by), stress, ...adjustmentTerms(adjustment)];
}

export function spendAction(referee: Referee<Saga>, by: Fighter<Saga>, slot: Extract<Slot, 'done' | 'lost'>): void {
  const slots = by.status.slots.with((referee.fight.board.segment ?? 1) - 1, slot);
  referee.setStatus(by, { slots, nerve: 'untested' });
}

/** Spends an action ahead of its segment. */
export function spendNextAction(referee: Referee<Saga>, by: Fighter<Saga>): void {
  const index = nextAction(referee.fight, by);
  if (index !== undefined) referee.setStatus(by, { slots: by.status.slots.with(index, 'done') });
}

export function loseTurn(referee: Referee<Saga>, by: Fighter<Saga>, nerve: Status['nerve'] = 'untested'): void {
  referee.setStatus(by, { slots: by.status.slots.map((slot) => (isDue(slot) ? 'lost' : slot)), nerve });
}

/** A fighter who comes back has lost the actions of the segments that went by while it was out. */
export function loseMissedActions(referee: Referee<Saga>, by: Fighter<Saga>): void {
  const now = referee.fight.board.segment ?? Infinity;
  const missed = (slot: Slot, index: number): boolean => isDue(slot) && index + 1 < now;
  const { slots } = by.status;
  if (slots.some(missed))
    referee.setStatus(by, {
      slots: slots.map((slot, index) => (missed(slot, index) ? 'lost' : slot)),
      nerve: 'untested',
    });
}
