import { applyTo, draftOf } from '../../engine/fight/apply';
import type { Command } from '../../engine/fight/command';
import type { FightEvent, PlayedStep } from '../../engine/fight/events';
import { emptyFight, type Fight } from '../../engine/fight/fight';
import type { Ruleset } from '../../engine/ruleset';

/** How a fight began. Its events bring the fighters in, each with its sheet as it was then. */
export interface Opening {
  readonly title: string;
  readonly rules: Ruleset;
  readonly events: readonly FightEvent[];
}

/** One command, and one line of a saved fight. */
export interface JournalEntry extends PlayedStep {
  /** The players are told nothing of it. */
  readonly secret?: true;
  /** It takes the place of the entry before it: the same command and dice, with a ruling or a second chance. */
  readonly overrides?: true;
}

export function entryOf({ secret, ...command }: Command, events: readonly FightEvent[]): JournalEntry {
  return { command, events, ...(secret === true && { secret }) };
}

/** A ruling always writes the `outcome` of its command. A second chance never does: its rolls keep their own rulings. */
export function isPaidFor({ overrides, command }: JournalEntry): boolean {
  return overrides === true && command.outcome === undefined;
}

/** The entries that count: an overridden one is kept only for undo. */
export function inForce(entries: readonly JournalEntry[]): JournalEntry[] {
  return entries.filter((_, index) => !entries[index + 1]?.overrides);
}

/** Events hold no rule and apply in well under a microsecond each, so going back needs no snapshots. */
export function fightAfter(opening: Opening, entries: readonly JournalEntry[]): Fight {
  const draft = draftOf(emptyFight(opening.rules));
  for (const { events } of [opening, ...entries]) for (const event of events) applyTo(draft, event);
  return draft;
}

const encoder = new TextEncoder();

/** An entry never changes nor moves, so its line is made once. */
const lines = new WeakMap<JournalEntry | Opening, Uint8Array>();

/** The opening as entry 0 of a saved fight. */
export function openingEntry({ events }: Opening): JournalEntry {
  return { command: { do: 'start' }, events };
}

/** The line of a saved fight that holds entry number `n`. An entry that was read gives its `text`, and keeps it. */
export function entryLine(entry: JournalEntry | Opening, n: number, text?: string): Uint8Array {
  let line = lines.get(entry);
  if (!line) {
    const { command, secret, overrides, events } = 'command' in entry ? entry : openingEntry(entry);
    line = encoder.encode(`${text ?? JSON.stringify({ n, command, secret, overrides, events })}\n`);
    lines.set(entry, line);
  }
  return line;
}
