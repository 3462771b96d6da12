import { LIFE } from '../../../sheet/gauge-names';
import type { Rest } from '../../../system';
import type { SaintSeiya } from '../game';
import { COSMOS, cosmosPerRest, lifePerRest } from '../sheet/stats';

/** One action restores Cosmos or life, never both. */
export const RESTS: readonly Rest<SaintSeiya>[] = [
  { gauge: 'cosmos', label: COSMOS, points: cosmosPerRest },
  { gauge: 'life', label: LIFE, points: lifePerRest },
];
