import { seededDice } from '../dice/dice';
import { decide, type Decision } from '../fight/decide';
import type { Judge } from '../fight/referee';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { MAX_ANSWERS, plainAnswer, type Moment } from './foresee';

/** The margin of an action's first roll, and of each that follows: a blow lands, is countered, or is stopped. */
type Margins = readonly [first: number, later: number];

/** Each way for an action to go, twice, with figures that have nothing in common. */
const COURSES: readonly (readonly [Margins, Margins])[] = [
  [
    [3, -2],
    [8, -5],
  ],
  [
    [-2, 3],
    [-5, 8],
  ],
  [
    [2, 5],
    [4, 11],
  ],
];

interface Run {
  readonly refusal?: Refusal;
  /** How many of its rolls could succeed or fail. */
  readonly tries: number;
}

function runWith<G extends Game>(start: Moment<G>, [first, later]: Margins, seed: number): Run {
  const dice = seededDice(seed);
  let tries = 0;
  const judge: Judge = (_roll, { difficulty, reading, doomed }) => {
    if (difficulty === null || doomed) return 'rolled';
    const margin = tries++ === 0 ? first : later;
    return reading === 'under' ? difficulty - margin : difficulty + margin;
  };
  let moment: Moment<G> | undefined = start;
  for (let answers = 0; moment && answers < MAX_ANSWERS; answers++) {
    const decision: Decision<G> = decide(moment.fight, moment.command, dice, { judge });
    if (decision.refusal) return { refusal: decision.refusal, tries };
    moment = plainAnswer(decision.fight);
  }
  return { tries };
}

/**
 * Plays a command and its plain answers on a copy of the fight, and gives the failure of a formula that they meet.
 * One that only some dice would meet, as in `base / (margin - 3)`, is no reason to forbid the command.
 */
export function formulaFailure<G extends Game>(moment: Moment<G>): Refusal | undefined {
  for (const [margins, others] of COURSES) {
    const { refusal, tries } = runWith(moment, margins, 1);
    if (refusal?.formula && runWith(moment, others, 2).refusal?.formula?.text === refusal.formula.text) return refusal;
    if (tries === 0) break;
  }
  return undefined;
}
