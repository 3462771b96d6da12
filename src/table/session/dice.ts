import { seededDice, type Dice } from '../../engine/dice/dice';
import { rollingFor, type RandomDice } from '../journal/table-dice';
import type { SessionHost } from './host';

/** Paravent's dice, which know from the user's settings for whom they stand in for real ones. */
export function diceOf(host: SessionHost, random = host.dice()): RandomDice {
  return rollingFor(random, host.settings.playersDiceOnly());
}

/** For a host's `dice`. */
export function freshDice(): Dice {
  const [seed = 0, stream = 0] = crypto.getRandomValues(new Uint32Array(2));
  return seededDice(seed, stream);
}
