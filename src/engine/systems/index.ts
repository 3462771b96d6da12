import type { Game } from '../game';
import type { GameSystem } from '../system';
import { forumD100 } from './forum-d100';
import { saga } from './saga';
import { saintSeiya } from './saint-seiya';
import { scion } from './scion';

/** Forgets a game's own types. Sound because a game only ever gets back the sheets and fights that name it. */
function registered<G extends Game>(system: GameSystem<G>): GameSystem {
  return system as unknown as GameSystem;
}

export const SYSTEMS: readonly GameSystem[] = [
  registered(saintSeiya),
  registered(scion),
  registered(saga),
  registered(forumD100),
];

export function systemWithId(id: string): GameSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}
