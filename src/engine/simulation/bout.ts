// The two ways to play a simulated fight. They share every rule, and a test holds them to the same fight for each seed.
import type { Dice } from '../dice/dice';
import type { Command } from '../fight/command';
import { decide } from '../fight/decide';
import type { PlayedStep } from '../fight/events';
import type { Fight } from '../fight/fight';
import { Referee } from '../fight/referee';
import { written, type TypedCommand } from '../fight/typed-command';
import type { Game } from '../game';
import type { Refusal } from '../refusal';

export interface Bout {
  readonly fight: Fight;
  readonly dice: Dice;
  /** Throws a `Refusal` when a rule fails, after which the fight cannot go on. */
  play(command: TypedCommand): void;
  /** For a command that the rules may not allow. If they do not, nothing changes. */
  attempt(command: Command): Refusal | undefined;
}

/** For counting wins: one draft for the whole fight, no check of what a tactic gives, and no events. */
export class QuickBout implements Bout {
  readonly fight: Fight;
  private readonly referee: Referee<Game>;

  constructor(
    start: Fight,
    readonly dice: Dice,
  ) {
    this.referee = new Referee(start, dice);
    this.fight = this.referee.fight;
  }

  play(command: TypedCommand): void {
    this.referee.play(command);
  }

  attempt(command: Command): Refusal | undefined {
    const decision = decide(this.fight, command, this.dice);
    if (!decision.refusal) this.referee.adopt(decision.events);
    return decision.refusal;
  }
}

/** As at a table: each command is written out and checked, and kept with its events. */
export class RecordedBout implements Bout {
  readonly steps: PlayedStep[] = [];

  constructor(
    public fight: Fight,
    readonly dice: Dice,
  ) {}

  play(command: TypedCommand): void {
    const refusal = this.attempt(written(this.fight, command));
    if (refusal) throw refusal;
  }

  attempt(command: Command): Refusal | undefined {
    const decision = decide(this.fight, command, this.dice);
    if (decision.refusal) return decision.refusal;
    this.steps.push({ command, events: decision.events });
    this.fight = decision.fight;
    return undefined;
  }
}
