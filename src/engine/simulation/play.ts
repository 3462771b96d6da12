import { t } from '../../text/translate';
import { seededDice } from '../dice/dice';
import type { FightEvent, PlayedStep } from '../fight/events';
import { outcomeOf, type Fight } from '../fight/fight';
import type { Tactic } from '../fight/fight-rules';
import { nameOf, type TypedCommand } from '../fight/typed-command';
import { locatedReason, type FormulaLocator } from '../formula/located';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { STALLED } from './automatic';
import { QuickBout, RecordedBout, type Bout } from './bout';
import { stageOf, type Scenario, type Stage } from './scenario';
import { defaultTactic, pickAtRandom, tacticOf } from './tactics';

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

/** Plays the fights of a stage, each to its end or to the limit. */
export class Simulator {
  /** By fighter. One that has none plays at random. */
  private readonly tactics: readonly (Tactic<Game> | undefined)[];
  private readonly usual: Tactic<Game>;

  constructor(private readonly stage: Stage) {
    const { system } = stage.fight.rules;
    this.tactics = stage.tactics.map((name) => tacticOf(system, name));
    this.usual = defaultTactic(system);
  }

  /** The dice depend on `seed` and `run` alone. `watch` sees the fight after each command. */
  count(seed: number, run: number, watch?: (fight: Fight) => void): Ending {
    return this.playOut(new QuickBout(this.stage.fight, seededDice(seed, run)), run, watch);
  }

  /** The same fight, with its commands and their events. */
  record(seed: number, run: number): Ending & { readonly steps: readonly PlayedStep[] } {
    const bout = new RecordedBout(this.stage.fight, seededDice(seed, run));
    return { ...this.playOut(bout, run), steps: bout.steps };
  }

  private playOut(bout: Bout, run: number, watch?: (fight: Fight) => void): Ending {
    const { limit } = this.stage;
    for (let idle = 0; bout.fight.turn <= limit && idle < STALLED * this.tactics.length;) {
      const { turn } = bout.fight;
      if (!this.step(bout, run)) break;
      watch?.(bout.fight);
      idle = bout.fight.turn === turn ? idle + 1 : 0;
    }
    const { fight } = bout;
    const outcome = outcomeOf(fight);
    return { fight, winner: outcome?.winner ?? null, unfinished: !outcome, length: Math.min(fight.turn, limit) };
  }

  /** Plays the next command, and says whether there was one. */
  private step(bout: Bout, run: number): boolean {
    const { fight } = bout;
    let command = this.interjection(fight);
    if (!command) {
      if (outcomeOf(fight)) return false;
      const fighter = fight.rules.system.fight.waitingFor(fight);
      const tactic = fighter ? this.tactics[fighter.id] : this.usual;
      if (!tactic && pickAtRandom(fight, fighter, bout.dice, (random) => !bout.attempt(random))) return true;
      command = (tactic ?? this.usual).choose(fight, fighter);
    }
    try {
      bout.play(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const facts = { run, command: nameOf(fight, command), reason: error.message };
      throw new Stuck(t('Fight {run} cannot go on: “{command}” was refused. {reason}', facts), {
        formula: error.formula,
      });
    }
  }

  /** The first command that a fighter's tactic gives without being asked. */
  private interjection(fight: Fight): TypedCommand | undefined {
    for (const fighter of fight.fighters) {
      const command = fighter.removed ? undefined : this.tactics[fighter.id]?.interject?.(fight, fighter);
      if (command) return command;
    }
    return undefined;
  }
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
  const { steps } = new Simulator(stage).record(seed, run);
  const title = t('{encounter}, simulated fight {run}', { encounter, run });
  return { title, rules: stage.fight.rules, opening: stage.opening, steps };
}
