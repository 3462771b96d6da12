import { t } from '../../text/translate';
import { seededDice, type Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import type { FightEvent, PlayedStep } from '../fight/events';
import { outcomeOf, type Fight } from '../fight/fight';
import { locatedReason, type FormulaLocator } from '../formula/located';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { STALLED } from './automatic';
import { stageOf, type Scenario, type Stage } from './scenario';
import type { ChosenCommand } from './tactics';

/** The rules refused a command in mid-fight, as with a house rule that divides by 0. */
export class Stuck extends Refusal {}

/** What a simulation gives. If a formula stops it, the refusal says where that is written. */
export async function withFormulaLocated<Result>(
  locator: FormulaLocator | undefined,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal && error.formula ? new Stuck(locatedReason(error, locator)) : error;
  }
}

export interface Ending {
  readonly fight: Fight;
  /** `null` for a draw. */
  readonly winner: string | null;
  /** Two sides still stood at the limit. */
  readonly unfinished: boolean;
  /** The units of time that it lasted. */
  readonly length: number;
}

/** The first command that a fighter's tactic gives without being asked. */
function interjection({ tactics }: Stage, fight: Fight, dice: Dice): ChosenCommand | undefined {
  const game = fight.rules.system.fight;
  for (const fighter of fight.fighters) {
    const command = fighter.removed ? undefined : game.tactics[tactics[fighter.id] ?? '']?.interject?.(fight, fighter);
    if (command) return { command, decision: decide(fight, command, dice) };
  }
  return undefined;
}

/** Plays one fight to its end or to the limit. Its dice depend on `seed` and `run` alone. */
export function playOut(
  stage: Stage,
  seed: number,
  run: number,
  watch: (command: Command, events: readonly FightEvent[]) => void,
): Ending {
  const dice = seededDice(seed, run);
  const { limit, players, table } = stage;
  let { fight } = stage;
  const rules = fight.rules.system.fight;
  for (let idle = 0; fight.turn <= limit && idle < STALLED * players.length;) {
    const interjected = interjection(stage, fight, dice);
    if (!interjected && outcomeOf(fight)) break;
    const fighter = rules.waitingFor(fight);
    const { command, decision } = interjected ?? ((fighter && players[fighter.id]) ?? table)(fight, fighter, dice);
    if (decision.refusal) {
      const facts = { run, command: command.do, reason: decision.refusal.message };
      throw new Stuck(t('Fight {run} cannot go on: “{command}” was refused. {reason}', facts), {
        formula: decision.refusal.formula,
      });
    }
    watch(command, decision.events);
    idle = decision.fight.turn === fight.turn ? idle + 1 : 0;
    fight = decision.fight;
  }
  const outcome = outcomeOf(fight);
  return { fight, winner: outcome?.winner ?? null, unfinished: !outcome, length: Math.min(fight.turn, limit) };
}

/** One of a simulation's fights, to step through. */
export interface SampledFight {
  readonly title: string;
  readonly rules: Ruleset;
  readonly opening: readonly FightEvent[];
  readonly steps: readonly PlayedStep[];
}

/** No fight is kept: any of them is played again from the seed and its number. */
export function sampleOf(encounter: string, scenario: Scenario, seed: number, run: number): SampledFight {
  const stage = stageOf(scenario);
  const steps: PlayedStep[] = [];
  playOut(stage, seed, run, (command, events) => steps.push({ command, events }));
  const title = t('{encounter}, simulated fight {run}', { encounter, run });
  return { title, rules: stage.fight.rules, opening: stage.opening, steps };
}
