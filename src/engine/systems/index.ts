import type { GameSystem } from '../system';
import { saintSeiya } from './saint-seiya';

export const SYSTEMS: readonly GameSystem[] = [saintSeiya];

export function systemWithId(id: string): GameSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}
