// A tactic knows its fighters and techniques, and what the rules allow. So it gives a command with the things themselves
// as arguments, and a simulation plays that with no name to look up and nothing to check. At a table it is written out,
// and goes through `decide` like any other.
import type { Game } from '../game';
import type { Actor, Command, CommandRule } from './command';
import type { Fight, Fighter } from './fight';
import type { Param } from './param';
import type { Referee } from './referee';

export interface TypedCommand<G extends Game = Game> {
  readonly rule: CommandRule<G>;
  play(referee: Referee<G>): void;
  /** Its fighter and its arguments, as a script gives them. */
  writtenArguments(fight: Fight<G>): Record<string, unknown>;
}

/** A fighter's command, as its definition gives it. */
export interface Playable<G extends Game, Args> {
  readonly rule: CommandRule<G>;
  readonly params: readonly { readonly key: keyof Args & string; readonly param: Param<Actor<G>, unknown> }[];
  readonly play: (referee: Referee<G>, by: Fighter<G>, args: Args) => void;
}

export class TypedFighterCommand<G extends Game, Args> implements TypedCommand<G> {
  constructor(
    private readonly definition: Playable<G, Args>,
    private readonly by: Fighter<G>,
    private readonly args: Partial<Args>,
  ) {}

  get rule(): CommandRule<G> {
    return this.definition.rule;
  }

  /** An argument that is left out takes its usual value. */
  play(referee: Referee<G>): void {
    const actor = new TypedActor(referee.fight, this.by, this);
    const all: Partial<Record<keyof Args, unknown>> = {};
    for (const { key, param } of this.definition.params) all[key] = this.args[key] ?? param.read(undefined, actor, key);
    this.definition.play(referee, this.by, all as Args);
  }

  writtenArguments(fight: Fight<G>): Record<string, unknown> {
    const { by } = this;
    const all: Record<string, unknown> = { [this.rule.subject ?? 'by']: by.name };
    for (const { key, param } of this.definition.params) {
      const value = this.args[key] ?? null;
      if (value !== null) all[key] = param.write ? param.write(value, { fight, by }) : value;
    }
    return all;
  }
}

/** Few usual values depend on another argument, so those are written out only when one asks. */
class TypedActor<G extends Game> implements Actor<G> {
  constructor(
    readonly fight: Fight<G>,
    readonly by: Fighter<G>,
    private readonly command: TypedCommand<G>,
  ) {}

  get given(): Record<string, unknown> {
    return this.command.writtenArguments(this.fight);
  }
}

export function nameOf<G extends Game>({ rules }: Fight<G>, { rule }: TypedCommand<G>): string {
  const { commands } = rules.system.fight;
  const name = Object.keys(commands).find((known) => commands[known] === rule);
  if (name === undefined) throw new Error(`The game has no command "${rule.label.word}".`);
  return name;
}

/** The same command as the panel sends it, and as a fight saves it. */
export function written<G extends Game>(fight: Fight<G>, command: TypedCommand<G>): Command {
  return { do: nameOf(fight, command), ...command.writtenArguments(fight) };
}
