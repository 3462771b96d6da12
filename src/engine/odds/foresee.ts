import type { Check } from '../dice/check';
import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide, type Decision } from '../fight/decide';
import type { FightEvent } from '../fight/events';
import { fighterAt, isPending, outcomeOf, type Fight, type Fighter, type FighterId } from '../fight/fight';
import type { Game } from '../game';
import { averageOver, NOTHING_HAPPENS, together, type Prospect } from './average';
import type { Work } from './forecasts';
import { tallyOf, type ForecastQuestion } from './tally';

/** The most commands that one figure may play for one target, and the most that may follow each other in one action. */
const MAX_PLAYS = 50_000;
export const MAX_ANSWERS = 200;

/** The faces do not matter, since each total is ruled. A 1 never explodes. */
export const ONES: Dice = { roll: (count) => new Array<number>(count).fill(1), isBlank: true };

/** The command is refused, or has too many outcomes. No figure is better than a wrong one. */
export class Unforeseeable extends Error {}
export class TooManyOutcomes extends Unforeseeable {}

/** A command, and the fight in which it is given. */
export interface Moment<G extends Game> {
  readonly fight: Fight<G>;
  readonly command: Command;
}

/** A command played with its first rolls ruled, and the others left as they fell. */
interface Played<G extends Game> {
  readonly fight: Fight<G>;
  readonly events: readonly FightEvent<G>[];
  readonly rolls: readonly { readonly check: Check; readonly fell: number }[];
}

function playWith<G extends Game>({ fight, command }: Moment<G>, totals: readonly number[]): Played<G> {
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

/** The plain answer to the action under way, if there is one. */
export function plainAnswer<G extends Game>(fight: Fight<G>): Moment<G> | undefined {
  const rules = fight.rules.system.fight;
  const asked = !outcomeOf(fight) && isPending(fight) && rules.waitingFor(fight);
  return asked ? { fight, command: rules.forecasts.answer(fight, asked) } : undefined;
}

/** The rolls of the first command of an action that makes any. */
export function firstChecks<G extends Game>(first: Moment<G>): Check[] {
  let moment: Moment<G> | undefined = first;
  for (let answers = 0; moment && answers < MAX_ANSWERS; answers++) {
    const { fight, rolls }: Played<G> = playWith(moment, []);
    if (rolls.length > 0) return rolls.map(({ check }) => check);
    moment = plainAnswer(fight);
  }
  return [];
}

/** A fighter's first roll in an action in which every roll succeeds, so that the others' chances have no bearing on it. */
export function ownCheck<G extends Game>(first: Moment<G>, by: FighterId): Check | undefined {
  let moment: Moment<G> | undefined = first;
  for (let answers = 0; moment && answers < MAX_ANSWERS; answers++) {
    const checks: Check[] = [];
    const decision: Decision<G> = decide(moment.fight, moment.command, ONES, {
      judge(_roll, check) {
        checks.push(check);
        return check.difficulty === null || check.doomed || check.outcomes ? 'rolled' : 'success';
      },
    });
    if (decision.refusal) throw new Unforeseeable();
    const own = checks[decision.events.filter((event) => event.type === 'roll').findIndex((event) => event.by === by)];
    if (own) return own;
    moment = plainAnswer(decision.fight);
  }
  return undefined;
}

/** All that an action can change in a fighter, and that may bear on the rest of it. */
function gistOf<G extends Game>({ rules }: Fight<G>, fighter: Fighter<G>): unknown {
  const { out, armored, gauges, effects, status } = fighter;
  return [out, armored, gauges, effects, rules.system.fight.forecasts.gist?.(fighter) ?? status];
}

/** The same for targets whom an action treats alike. */
export function kindOf<G extends Game>(fight: Fight<G>, fighter: Fighter<G>): string {
  return JSON.stringify([fighter.character, fighter.side, gistOf(fight, fighter)]);
}

/** Whether a better total of this check surely does no worse. A formula with a test may single any total out. */
export function isSteady<G extends Game>({ rules }: Fight<G>, check: Check, { chanceOnly }: ForecastQuestion): boolean {
  if (check.outcomes) return false;
  const isFormulasDice = check.difficulty === null && check.terms.length === 0;
  return chanceOnly === true || !(isFormulasDice || rules.ownExpressions.some(({ hasTests }) => hasTests));
}

/** Plays a command, and the answers that it waits for, through `decide` for every way that its rolls can go. */
export class Foresight<G extends Game> {
  private plays = 0;
  private readonly known = new Map<string, Prospect>();

  constructor(
    private readonly start: Moment<G>,
    private readonly question: ForecastQuestion,
  ) {}

  /** With `totals`, what follows once the action's first rolls have made them, which has a chance of `weight`. */
  prospect(totals: readonly number[] = [], weight = 1): Work<Prospect> {
    return this.branch(this.start, 0, totals, weight);
  }

  private *branch(
    moment: Moment<G>,
    answers: number,
    totals: readonly number[],
    weight: number,
    replayed?: Played<G>,
  ): Work<Prospect> {
    if ((!replayed && ++this.plays > MAX_PLAYS) || answers > MAX_ANSWERS) throw new TooManyOutcomes();
    yield;
    const { fight } = moment;
    const played = replayed ?? playWith(moment, totals);
    const tally = tallyOf(fight, played.events, this.question);
    const unruled = tally.rolls > totals.length ? played.rolls[totals.length] : undefined;
    if (unruled) {
      const { check, fell } = unruled;
      const average = (share: number): Work<Prospect> =>
        averageOver(check, share, isSteady(fight, check, this.question), (total, part) =>
          this.branch(moment, answers, [...totals, total], part, total === fell ? played : undefined),
        );
      const key = this.damageKey(played, totals.length);
      return yield* key === undefined ? average(weight) : this.once(key, () => average(1));
    }
    const next = tally.ended ? undefined : plainAnswer(played.fight);
    if (!next) return together(tally, NOTHING_HAPPENS);
    const rest =
      played.rolls.length === 0
        ? this.branch(next, answers + 1, totals, weight)
        : this.once(this.stateKey(next.fight), () => this.branch(next, answers + 1, [], 1));
    return together(tally, yield* rest);
  }

  private *once(key: string, work: () => Work<Prospect>): Work<Prospect> {
    const prospect = this.known.get(key) ?? (yield* work());
    this.known.set(key, prospect);
    return prospect;
  }

  /** Most ways that a first attack can go leave the same fight to the second. */
  private stateKey(fight: Fight<G>): string {
    const touched = fight.fighters.filter(({ id, gauges, effects, status }) => {
      const before = fighterAt(this.start.fight, id);
      return gauges !== before.gauges || effects !== before.effects || status !== before.status;
    });
    return JSON.stringify([fight.board, touched.map((fighter) => [fighter.id, gistOf(fight, fighter)])]);
  }

  /** Set at the first dice of a blow's damage, which thousands of pairs of totals reach with a hundred margins. */
  private damageKey({ fight, events, rolls }: Played<G>, index: number): string | undefined {
    if (!fight.rules.system.fight.forecasts.factsTellDamage) return undefined;
    if (rolls.findIndex(({ check }) => check.difficulty === null && check.dice.length > 0) !== index) return undefined;
    return JSON.stringify(events.filter(({ type }) => type === 'fact'));
  }
}
