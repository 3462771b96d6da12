import type { Dice } from '../../engine/dice/dice';
import type { Ruling } from '../../engine/dice/roll';
import { apply, applyTo, draftOf } from '../../engine/fight/apply';
import type { CharacterSource, Command } from '../../engine/fight/command';
import { decide, startFight, type Decision } from '../../engine/fight/decide';
import type { Entrant } from '../../engine/fight/enlist';
import type { FightEvent, PlayedStep, RollEvent } from '../../engine/fight/events';
import { emptyFight, type Fight } from '../../engine/fight/fight';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { t } from '../../text/translate';
import { entryOf, inForce, type JournalEntry, type Opening } from './entry';
import { sameDice, withDice } from './table-dice';

export interface PlayContext {
  /** For the rolls that get no faces from real dice. */
  readonly dice: Dice;
  readonly source?: CharacterSource;
}

export interface Override {
  /** An index in `Journal.lastRolls`. */
  readonly roll: number;
  readonly ruling: Ruling;
  /** Real faces for the dice that the new outcome calls for, such as the damage of a miss turned into a hit. */
  readonly dice?: readonly number[];
}

/** Where a command, an undo or a redo leads, and the new events that it takes. */
export interface Transition {
  readonly fight: Fight;
  readonly events: readonly FightEvent[];
}

function accepted(decision: Decision): Transition {
  if (decision.refusal) throw decision.refusal;
  return decision;
}

function rollsIn(entry: JournalEntry | undefined): RollEvent[] {
  return entry?.events.filter((event) => event.type === 'roll') ?? [];
}

/** A fight and its whole past. A method that throws a `Refusal` has changed nothing. */
export class Journal {
  private now: Fight;

  /** The first `played` entries are done. The others were undone, and redo brings them back in order. */
  constructor(
    readonly opening: Opening,
    private all: readonly JournalEntry[] = [],
    private played = all.length,
  ) {
    this.now = this.replay(inForce(this.entries));
  }

  static start(title: string, rules: Ruleset, entrants: readonly Entrant[]): Journal {
    return new Journal({ title, rules, events: accepted(startFight(rules, entrants)).events });
  }

  /** A script or a simulated fight, at its start: redo steps through it. */
  static ofSteps(opening: Opening, steps: readonly PlayedStep[]): Journal {
    const entries = steps.map(({ command, events }) => entryOf(command, events));
    return new Journal(opening, entries, 0);
  }

  get fight(): Fight {
    return this.now;
  }

  /** What was played and not undone, oldest first. An entry is never changed, so it can key a cache. */
  get entries(): readonly JournalEntry[] {
    return this.all.slice(0, this.played);
  }

  /** What redo would bring back, next first. */
  get undone(): readonly JournalEntry[] {
    return this.all.slice(this.played);
  }

  /** The rolls that `override` can rule on: those of the last command. */
  get lastRolls(): RollEvent[] {
    return rollsIn(this.all[this.played - 1]);
  }

  /** `command.dice` lists the faces of real dice, and `command.secret` keeps the entry from the players. */
  play(command: Command, { dice: random, source }: PlayContext): void {
    const { events, fight } = withDice(command.dice, random, (dice) =>
      this.attempt(() => accepted(decide(this.now, command, dice, { source }))),
    );
    this.append(entryOf(command, events), fight);
  }

  /** Plays the last command again with the same faces and a ruling on one of its rolls. Undo takes the ruling back. */
  override({ roll, ruling, dice: faces }: Override, { dice: random, source }: PlayContext): void {
    const last = this.all[this.played - 1];
    const rolls = this.lastRolls.map((event) => event.roll);
    if (!last || !rolls[roll]) throw new Refusal(t('The last command has no such roll. Undo back to the roll first.'));
    const outcome = rolls.map(({ overruled, total }, index) => {
      if (index === roll) return ruling;
      return overruled === undefined ? 'rolled' : total;
    });
    const { dice: _faces, ...asked } = last.command;
    const command = { ...asked, outcome };
    const { entries } = this;
    const before = this.replay(inForce(entries).slice(0, -1));
    // A ruling can skip later rolls, such as the defense against a miss. Their faces are in the entries that it overrode.
    const plays = entries
      .slice(entries.findLastIndex(({ overrides }) => !overrides))
      .map((entry) => rollsIn(entry).map((event) => event.roll));
    const { events, fight } = withDice(faces, random, (fresh) =>
      this.attempt(() => accepted(decide(before, command, sameDice(plays, fresh), { source }))),
    );
    this.append({ ...last, command, events, overrides: true }, fight);
  }

  /** False when there is nothing to undo. */
  undo(): boolean {
    return this.goTo(this.played - 1);
  }

  redo(): boolean {
    return this.goTo(this.played + 1);
  }

  /** Undoes or redoes until `played` entries are done. False when there is no such point. */
  goTo(played: number): boolean {
    if (!Number.isInteger(played) || played < 0 || played > this.all.length) return false;
    const next = this.all[this.played];
    const fight =
      played === this.played + 1 && next && !next.overrides
        ? apply(this.now, next.events)
        : this.replay(inForce(this.all.slice(0, played)));
    this.now = this.attempt(() => ({ fight, events: [] })).fight;
    this.played = played;
    return true;
  }

  /** Every move goes through here before it counts. */
  protected attempt(move: () => Transition): Transition {
    return move();
  }

  private append(entry: JournalEntry, fight: Fight): void {
    this.all = [...this.entries, entry];
    this.played = this.all.length;
    this.now = fight;
  }

  /** Events hold no rule and apply in well under a microsecond each, so going back needs no snapshots. */
  private replay(entries: readonly JournalEntry[]): Fight {
    const draft = draftOf(emptyFight(this.opening.rules));
    for (const { events } of [this.opening, ...entries]) for (const event of events) applyTo(draft, event);
    return draft;
  }
}
