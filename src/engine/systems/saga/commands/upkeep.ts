import type { Upkeep } from '../../../fight/fight-rules';
import type { Saga } from '../game';
import { help } from './technique';

export const upkeep: Upkeep<Saga> = {
  support: (referee, by, technique, target, { modifier, difficulty }) =>
    help(referee, by, technique, { target, modifier, difficulty, pool: 0 }),
};
