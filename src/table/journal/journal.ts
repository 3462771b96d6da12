import type { Ruling } from '../../engine/dice/roll';
import { apply } from '../../engine/fight/apply';
import { isAutomatic, type CharacterSource, type Command, type Offer } from '../../engine/fight/command';
import { decide, startFight, type Decision } from '../../engine/fight/decide';
import type { Entrant } from '../../engine/fight/enlist';
import type { FightEvent, PlayedStep, RollEvent } from '../../engine/fight/events';
import type { Fight, FighterId } from '../../engine/fight/fight';
import { Replay } from '../../engine/fight/replay';
import { isSecondChance, secondChanceOffers, takeSecondChance } from '../../engine/fight/second-chance';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { t } from '../../text/translate';
import { entryOf, fightAfter, inForce, isPaidFor, type JournalEntry, type Opening } from './entry';
import { assertFitsFile, assertSound, assertSoundStart } from './soundness';
import { sameDice, thrownFaces, withDice, type Faces, type RandomDice } from './table-dice';

export interface PlayContext {
  /** For the rolls that get no faces from real dice. */
  readonly dice: RandomDice;
  readonly source?: CharacterSource;
  /** The fighters whose players typed the faces of real dice. */
  readonly typedBy?: readonly FighterId[];
}

export interface Override {
  /** An index in `Journal.lastRolls`. */
  readonly roll: number;
  readonly ruling: Ruling;
  /** Real faces for the dice that the new outcome calls for, such as the damage of a miss turned into a hit. */
  readonly dice?: Faces;
  /** The players get the new result, and no word of the ruling. */
  readonly secret?: boolean;
}

function accepted(decision: Decision): Exclude<Decision, { refusal: Refusal }> {
  if (decision.refusal) throw decision.refusal;
  return decision;
}

function rollsIn(entry: JournalEntry | undefined): RollEvent[] {
  return entry?.events.filter((event) => event.type === 'roll') ?? [];
}

function withSecretRulings(events: readonly FightEvent[], isSecret: (roll: number) => boolean): FightEvent[] {
  let rolls = 0;
  return events.map((event) =>
    event.type === 'roll' && isSecret(rolls++) && event.roll.overruled !== undefined
      ? { ...event, roll: { ...event.roll, secretRuling: true } }
      : event,
  );
}

/** Marks the rolls of those who typed their faces, now or in the `earlier` play of the same command. */
function withTyped(
  events: readonly FightEvent[],
  typedBy: readonly FighterId[] = [],
  earlier?: JournalEntry,
): readonly FightEvent[] {
  const typists = [...typedBy, ...rollsIn(earlier).flatMap(({ by, roll }) => (roll.typed ? by : []))];
  if (typists.length === 0) return events;
  return events.map((event) =>
    event.type === 'roll' && typists.includes(event.by) ? { ...event, roll: { ...event.roll, typed: true } } : event,
  );
}

/**
 * A fight and its whole past. It takes in nothing that could not be saved and read back, and a method that throws a
 * `Refusal` has changed nothing.
 */
export class Journal {
  private now: Fight;

  /** The first `played` entries are done. The others were undone, and redo brings them back in order. */
  constructor(
    readonly opening: Opening,
    private all: readonly JournalEntry[] = [],
    private played = all.length,
  ) {
    this.now = fightAfter(this.opening, inForce(this.entries));
  }

  static start(title: string, rules: Ruleset, entrants: readonly Entrant[]): Journal {
    return Journal.ofSteps({ title, rules, events: accepted(startFight(rules, entrants)).events }, []);
  }

  /** A script or a simulated fight, at its start: redo steps through it. */
  static ofSteps(opening: Opening, steps: readonly PlayedStep[]): Journal {
    const entries = steps.map(({ command, events }) => entryOf(command, events));
    assertSoundStart(opening, entries);
    assertFitsFile(opening, entries);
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

  /** The index among `entries` of the last command that someone chose. −1 when there is none. */
  get lastDecision(): number {
    return this.all.findLastIndex(({ command }, index) => index < this.played && !isAutomatic(command));
  }

  /** The rolls that `override` can rule on: those of the last command. */
  get lastRolls(): RollEvent[] {
    return rollsIn(this.all[this.played - 1]);
  }

  /** What a fighter may still pay for among the failed rolls of the last command. `play` takes these offers too. */
  get secondChances(): Offer[] {
    return secondChanceOffers(this.now, this.lastRolls);
  }

  /** `command.dice` lists the faces of real dice, and `command.secret` keeps the entry from the players. */
  play(command: Command, context: PlayContext): void {
    if (isSecondChance(this.now, command)) {
      this.playAgain(command, context);
      return;
    }
    const { dice: random, source, typedBy } = context;
    const { events, fight } = withDice(command.dice, random, (dice) =>
      accepted(decide(this.now, command, dice, { source })),
    );
    const { dice: faces = [], ...asked } = command;
    const thrown = thrownFaces(faces);
    const played = thrown.length > 0 ? { ...command, dice: thrown } : asked;
    this.append(entryOf(played, withTyped(events, typedBy)), this.now, fight);
  }

  /** Plays the last command again with the same faces and a ruling on one of its rolls. Undo takes the ruling back. */
  override({ roll, ruling, dice: faces, secret }: Override, { dice: random, source }: PlayContext): void {
    const last = this.all[this.played - 1];
    const rolls = this.lastRolls.map((event) => event.roll);
    if (!last || !rolls[roll]) throw new Refusal(t('The last command has no such roll. Undo back to the roll first.'));
    const outcome = rolls.map(({ overruled, total }, index) => {
      if (index === roll) return ruling;
      return overruled === undefined ? 'rolled' : total;
    });
    const { dice: _faces, automatic: _nowByHand, ...asked } = last.command;
    const command = { ...asked, outcome };
    const { entries } = this;
    const before = this.beforeLast();
    // A ruling can skip later rolls, such as the defense against a miss. Their faces are in the entries that it overrode.
    const plays = entries
      .slice(entries.findLastIndex((entry) => !entry.overrides || isPaidFor(entry)))
      .map((entry) => rollsIn(entry).map((event) => event.roll));
    const replay = new Replay(this.lastRolls, 'spending-only');
    const { events, fight } = withDice(faces, random, (fresh) =>
      accepted(decide(before, { ...command, secret: last.secret }, sameDice(plays, fresh), { source, replay })),
    );
    const isSecret = (index: number): boolean => (index === roll ? secret : rolls[index]?.secretRuling) === true;
    const marked = withSecretRulings(withTyped(events, [], last), isSecret);
    this.append({ ...last, command, events: marked, overrides: true }, before, fight);
  }

  /** Goes back to before the last decision, with the automatic moves that came of it. False when there is none. */
  undo(): boolean {
    return this.played > 0 && this.goTo(Math.max(0, this.lastDecision));
  }

  redo(): boolean {
    const next = this.all.findIndex(({ command }, index) => index > this.played && !isAutomatic(command));
    return this.played < this.all.length && this.goTo(next < 0 ? this.all.length : next);
  }

  /** Undoes or redoes until `played` entries are done. False when there is no such point. */
  goTo(played: number): boolean {
    if (!Number.isInteger(played) || played < 0 || played > this.all.length) return false;
    const ahead = this.all.slice(this.played, played);
    this.now =
      ahead.length > 0 && !ahead.some(({ overrides }) => overrides)
        ? apply(
            this.now,
            ahead.flatMap(({ events }) => events),
          )
        : fightAfter(this.opening, inForce(this.all.slice(0, played)));
    this.played = played;
    return true;
  }

  private beforeLast(): Fight {
    return fightAfter(this.opening, inForce(this.entries).slice(0, -1));
  }

  /** A second chance takes the place of the last entry, as a ruling does, and is as secret as that entry was. */
  private playAgain(chance: Command, { dice: random, source, typedBy }: PlayContext): void {
    const last = this.all[this.played - 1];
    const { dice: _faces, outcome: _rulings, automatic: _nowByHand, ...command } = last?.command ?? chance;
    const before = this.beforeLast();
    const step = last && { command: { ...command, secret: last.secret }, events: last.events, before, after: this.now };
    const { events, fight } = withDice(chance.dice, random, (dice) =>
      accepted(takeSecondChance(step, chance, dice, source)),
    );
    this.append({ ...last, command, events: withTyped(events, typedBy, last), overrides: true }, before, fight);
  }

  private append(entry: JournalEntry, before: Fight, after: Fight): void {
    const all = [...this.entries, entry];
    assertSound(before, [entry]);
    assertFitsFile(this.opening, all);
    this.all = all;
    this.played = all.length;
    this.now = after;
  }
}
