import type { Check } from '../dice/check';
import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import type { FightEvent } from '../fight/events';
import { isPending, outcomeOf, type Fight, type FighterId } from '../fight/fight';
import type { Game } from '../game';
import { averageOver, type Prospect } from './average';
import type { Goal, Work } from './forecasts';

/** The most commands that one figure may play, and the most that may follow each other in one action. */
const MAX_PLAYS = 50_000;
const MAX_ANSWERS = 50;

/** The faces do not matter, since each total is ruled. A 1 never explodes. */
export const ONES: Dice = { roll: (count) => new Array<number>(count).fill(1) };

/** The command is refused, makes no roll or has too many outcomes. No figure is better than a wrong one. */
export class Unforeseeable extends Error {}

export interface ForecastQuestion {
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
  readonly ended: boolean;
}

/** Adds a command's events to the tally, up to where the action ends, and counts the rolls that were part of it. */
function read<G extends Game>(
  fight: Fight<G>,
  events: readonly FightEvent<G>[],
  { by, goal, chanceOnly }: ForecastQuestion,
  { happened, damage, answers }: Tally,
): Tally & { readonly rolls: number } {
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

/** A command played with its first rolls ruled, and the others left as they fell. */
interface Played<G extends Game> {
  readonly fight: Fight<G>;
  readonly events: readonly FightEvent<G>[];
  readonly rolls: readonly { readonly check: Check; readonly fell: number }[];
}

function playWith<G extends Game>(fight: Fight<G>, command: Command, totals: readonly number[]): Played<G> {
  const rolls: Played<G>['rolls'][number][] = [];
  const decision = decide(fight, command, ONES, {
    judge: ({ total: fell }, check) => {
      const total = totals[rolls.push({ check, fell }) - 1];
      return total === undefined || check.doomed ? 'rolled' : total;
    },
  });
  if (decision.refusal) throw new Unforeseeable();
  return { fight: decision.fight, events: decision.events, rolls };
}

/** Plays a command, and the answers that it waits for, through `decide` for every way that its rolls can go. */
export function foresee<G extends Game>(start: Fight<G>, first: Command, question: ForecastQuestion): Work<Prospect> {
  const rules = start.rules.system.fight;
  let plays = 0;

  function* follow(fight: Fight<G>, command: Command, before: Tally, weight: number): Work<Prospect> {
    function* branch(totals: readonly number[], share: number, known?: Played<G>): Work<Prospect> {
      if ((!known && ++plays > MAX_PLAYS) || before.answers > MAX_ANSWERS) throw new Unforeseeable();
      yield;
      const played = known ?? playWith(fight, command, totals);
      const tally = read(fight, played.events, question, before);
      const unruled = tally.rolls > totals.length ? played.rolls[totals.length] : undefined;
      if (!unruled) return yield* conclude(played.fight, tally, share);
      return yield* averageOver(unruled.check, share, (total, part) =>
        branch([...totals, total], part, total === unruled.fell ? played : undefined),
      );
    }
    return yield* branch([], weight);
  }

  function* conclude(fight: Fight<G>, tally: Tally, weight: number): Work<Prospect> {
    const asked = !tally.ended && !outcomeOf(fight) && isPending(fight) && rules.waitingFor(fight);
    if (asked) return yield* follow(fight, rules.forecasts.answer(fight, asked), tally, weight);
    if (tally.happened === null) throw new Unforeseeable();
    const success = tally.happened === (question.goal === 'avoid') ? 0 : 1;
    return { success, failure: 1 - success, damage: tally.damage };
  }

  const happened = question.goal === 'roll' ? null : false;
  return follow(start, first, { happened, damage: 0, answers: 0, ended: false }, 1);
}
