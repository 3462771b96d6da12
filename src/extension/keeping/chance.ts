import { seededDice, type Dice } from '../../engine/dice/dice';

export function freshDice(): Dice {
  const [seed = 0, stream = 0] = crypto.getRandomValues(new Uint32Array(2));
  return seededDice(seed, stream);
}

/** `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}
