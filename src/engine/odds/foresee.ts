import type { Check } from '../dice/check';
import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import type { FightEvent } from '../fight/events';
import { outcomeOf, type Fight, type FighterId } from '../fight/fight';
import type { Game } from '../game';
import { averageOver, type Prospect } from './average';
import type { Goal } from './forecasts';
import type { Work } from './work';

/** The most commands that one figure may play, and the most that may follow each other in one action. */
const MAX_PLAYS = 30_000;
const MAX_ANSWERS = 50;

/** The faces do not matter, since each total is ruled. A 1 never explodes. */
const ONES: Dice = { roll: (count) => new Array<number>(count).fill(1) };

/** The command is refused, makes no roll or has too many outcomes. No figure is better than a wrong one. */
export class Unforeseeable extends Error {}

export interface Question {
  readonly by: FighterId;
  readonly goal: Goal;
  /** Leaves the damage at 0, so that far more totals are alike. */
  readonly chanceOnly?: boolean;
}

/** What the action has come to so far. */
interface Tally {
  /** A blow has landed or, for the goal `roll`, the roll has succeeded. `null` before that roll. */
  readonly happened: boolean | null;
  readonly damage: number;
  readonly answers: number;
}

/** Adds a command's events to the tally, up to where the action ends, and counts the rolls that were part of it. */
function read<G extends Game>(
  fight: Fight<G>,
  events: readonly FightEvent<G>[],
  { by, goal, chanceOnly }: Question,
  { happened, damage, answers }: Tally,
): Tally & { readonly rolls: number; readonly ended: boolean } {
  let [rolls, ended] = [0, false];
  for (const event of events) {
    if (event.type === 'roll') rolls++;
    if (goal === 'roll' && event.type === 'roll' && event.by === by && event.roll.success !== null) {
      [happened, ended] = [event.roll.success, true];
    } else if (goal !== 'roll' && event.type === 'fact' && (goal === 'hit' ? event.by : event.target) === by) {
      const blow = fight.rules.system.fight.forecasts.blow(event);
      happened ||= blow !== undefined;
      damage += chanceOnly ? 0 : (blow ?? 0);
    }
    ended ||= event.type === 'turn';
    if (ended) break;
  }
  return { happened, damage, answers: answers + 1, rolls, ended };
}

/** Plays a command, and the answers that it waits for, through `decide` for every way that its rolls can go. */
export function foresee<G extends Game>(start: Fight<G>, first: Command, question: Question): Work<Prospect> {
  const rules = start.rules.system.fight;
  let plays = 0;

  function* play(fight: Fight<G>, command: Command, totals: number[], before: Tally, weight: number): Work<Prospect> {
    if (++plays > MAX_PLAYS || before.answers > MAX_ANSWERS) throw new Unforeseeable();
    yield;
    const checks: Check[] = [];
    const decision = decide(fight, command, ONES, {
      judge: (_roll, check) => {
        const total = totals[checks.push(check) - 1];
        return total === undefined || check.doomed ? 'rolled' : total;
      },
    });
    if (decision.refusal) throw new Unforeseeable();
    const tally = read(fight, decision.events, question, before);
    const unruled = tally.rolls > totals.length ? checks[totals.length] : undefined;
    if (unruled) {
      return yield* averageOver(unruled, weight, (total, share) =>
        play(fight, command, [...totals, total], before, share),
      );
    }
    const next = decision.fight;
    const asked = !tally.ended && !outcomeOf(next) && rules.isPending(next) && rules.waitingFor(next);
    if (asked) return yield* play(next, rules.forecasts.answer(next, asked), [], tally, weight);
    if (tally.happened === null) throw new Unforeseeable();
    const success = tally.happened === (question.goal === 'avoid') ? 0 : 1;
    return { success, failure: 1 - success, damage: tally.damage };
  }

  return play(start, first, [], { happened: question.goal === 'roll' ? null : false, damage: 0, answers: 0 }, 1);
}
