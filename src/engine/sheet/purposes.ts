import { normalizeName } from '../../text/names';

export const PURPOSES = ['check', 'attack', 'defense', 'initiative', 'damage', 'soak'] as const;
export type Purpose = (typeof PURPOSES)[number];

const BY_NAME = new Map<string, Purpose>([
  ...PURPOSES.map((purpose) => [purpose, purpose] as const),
  ['attaque', 'attack'],
  ['degats', 'damage'],
  ['absorption', 'soak'],
]);

/** The purpose that the `to` of an effect names, if it names one and not a trait. */
export function purposeNamed(to: string): Purpose | undefined {
  return BY_NAME.get(to) ?? BY_NAME.get(normalizeName(to));
}
