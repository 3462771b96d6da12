import type { EncounterNotes } from '../saving/fight-file';
import { proseOf, type Prose } from './prose';

/** What the encounter says beside who fights. For the game master alone. */
export interface EncounterNotesView {
  readonly description: string;
  readonly notes: Prose;
  readonly secrets: Prose;
  readonly xp: number;
}

export function encounterView({ description = '', notes, secrets, xp = 0 }: EncounterNotes): EncounterNotesView {
  return { description, notes: proseOf(notes), secrets: proseOf(secrets), xp };
}
