import type { FactEvent, FightEvent } from '../fight/events';
import type { Fight, FighterId } from '../fight/fight';
import type { Game } from '../game';
import type { Prospect } from './average';
import type { Goal } from './forecasts';

export interface ForecastQuestion {
  readonly by: FighterId;
  readonly goal: Goal;
  /** Counts no amount and no blow, so that far more totals are alike. */
  readonly chanceOnly?: boolean;
}

/** What one command adds to the action that is forecast. */
export interface Tally extends Prospect {
  /** How many of its rolls belong to the action. */
  readonly rolls: number;
  /** What follows no longer bears on the question. */
  readonly ended: boolean;
}

/** The damage or the healing, even 0, when the fact tells of what the question watches for. */
function amountIn<G extends Game>(
  fight: Fight<G>,
  fact: FactEvent,
  { by, goal }: ForecastQuestion,
): number | undefined {
  const { forecasts } = fight.rules.system.fight;
  switch (goal) {
    case 'hit':
      return fact.by === by ? forecasts.blow(fact) : undefined;
    case 'avoid':
      return fact.by === by ? undefined : forecasts.blow(fact);
    case 'escape':
      return (fact.fact === 'escapes' || fact.fact === 'breaks-free') && fact.by === by ? 0 : undefined;
    case 'support':
      return fact.fact === 'healed' || forecasts.healings?.includes(fact.fact)
        ? Number(fact.details?.amount)
        : undefined;
    case 'roll':
      return undefined;
  }
}

/**
 * Reads a command's events up to where the action ends. For `roll` and `support`, what happens is a failure: a remedy
 * that needs no roll cannot fail.
 */
export function tallyOf<G extends Game>(
  fight: Fight<G>,
  events: readonly FightEvent<G>[],
  question: ForecastQuestion,
): Tally {
  const { by, goal, chanceOnly } = question;
  const watchesRoll = goal === 'roll' || goal === 'support';
  const tally = { happens: 0, fails: 1, amount: 0, landed: 0, rolls: 0, ended: false };
  for (const event of events) {
    let happened = false;
    if (event.type === 'roll') {
      tally.rolls++;
      if (watchesRoll && event.by === by && event.roll.success !== null) {
        happened = !event.roll.success;
        tally.ended = happened || goal === 'roll' || chanceOnly === true;
      }
    } else if (event.type === 'fact') {
      const amount = amountIn(fight, event, question);
      happened = amount !== undefined && !watchesRoll;
      if (!chanceOnly) [tally.amount, tally.landed] = [tally.amount + (amount ?? 0), tally.landed + Number(happened)];
      tally.ended = happened && (goal === 'escape' || chanceOnly === true);
    } else tally.ended = event.type === 'turn';
    if (happened) [tally.happens, tally.fails] = [1, 0];
    if (tally.ended) break;
  }
  return tally;
}
