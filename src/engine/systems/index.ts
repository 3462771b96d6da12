import type { GameDefinition } from '../../generated/sheets/game';
import type { Game } from '../game';
import type { GameSystem } from '../system';
import { customSystem, generic } from './custom';
import { forumD100 } from './forum-d100';
import { saga } from './saga';
import { saintSeiya } from './saint-seiya';
import { scion } from './scion';

/** Forgets a game's own types. Sound because a game only ever gets back the sheets and fights that name it. */
function registered<G extends Game>(system: GameSystem<G>): GameSystem {
  return system as unknown as GameSystem;
}

/** The game that has no rules of its own. */
export const BLANK_GAME = registered(generic);

/** The games that need no file. */
export const SYSTEMS: readonly GameSystem[] = [
  registered(saintSeiya),
  registered(scion),
  registered(saga),
  registered(forumD100),
  BLANK_GAME,
];

export function systemWithId(id: string): GameSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}

/** The game of a game file that passes its schema. Throws a `Refusal` for one that has an error: see `definitionFaults`. */
export function systemDefinedBy(definition: GameDefinition): GameSystem {
  return registered(customSystem(definition));
}

/** A game as a saved fight or a worker gets it. */
export interface CarriedGame {
  readonly system: string;
  /** Its definition, when its id alone would not bring it back. */
  readonly game?: object;
}

export function carried(system: GameSystem): CarriedGame {
  const game = systemWithId(system.id) ? undefined : system.data?.definition;
  return { system: system.id, ...(game && { game }) };
}

/** `game` must have passed the schema of a game file. */
export function systemFrom({ system, game }: CarriedGame): GameSystem | undefined {
  return game ? systemDefinedBy(game as GameDefinition) : systemWithId(system);
}
