import type { GameSystem } from '../system';

export const SYSTEMS: readonly GameSystem[] = [];

export function systemWithId(id: string): GameSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}
