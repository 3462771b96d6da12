import type { Fight } from '../../engine/fight/fight';
import { normalizeName } from '../../text/names';

/** Whether a text may be shown to the players: a note or an effect's name can give away a hidden fighter or side. */
export function discretion({ fighters }: Fight): (text: string) => boolean {
  if (!fighters.some(({ hidden }) => hidden)) return () => true;
  const words = (text: string): string => ` ${normalizeName(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  const known = fighters.filter(({ hidden }) => !hidden).flatMap(({ name, side }) => [words(name), words(side)]);
  const unknown = fighters
    .filter(({ hidden }) => hidden)
    .flatMap(({ name, baseName, side }) => [name, baseName, side].map(words))
    .filter((name) => name.trim() !== '' && !known.some((other) => other.includes(name)));
  return (text) => {
    const said = words(text);
    return !unknown.some((name) => said.includes(name));
  };
}
