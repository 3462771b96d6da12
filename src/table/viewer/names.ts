import type { Fighter, FighterId } from '../../engine/fight/fight';
import { groupBy } from '../../text/grouping';
import { normalizeName } from '../../text/names';
import type { Label } from '../../text/translate';

type PlayersName = Pick<Fighter, 'name' | 'copy'>;

/** What the players call each fighter that is not hidden. Copies are numbered as if the hidden ones did not exist. */
export function playersNames(fighters: readonly Fighter[]): Map<FighterId, PlayersName> {
  const copies = groupBy(
    fighters.filter(({ hidden }) => !hidden),
    ({ baseName }) => normalizeName(baseName),
  );
  const names = new Map<FighterId, PlayersName>();
  for (const group of copies.values()) {
    let copy = 0;
    for (const { id, baseName } of group) {
      do copy++;
      while (copies.get(normalizeName(`${baseName} ${copy}`))?.length === 1);
      names.set(id, group.length === 1 ? { name: baseName, copy: null } : { name: `${baseName} ${copy}`, copy });
    }
  }
  return names;
}

/** With a space at each end, so that looking for one text in another finds whole words alone. */
function wordsOf(text: string): string {
  const words = normalizeName(text).replace(/[^\p{L}\p{N}]+/gu, ' ');
  return ` ${words.trim()} `;
}

function startsOf(name: string, text: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) starts.push(at);
  return starts;
}

/** Whether a user's text would give a hidden fighter away. Paravent's own messages never do. */
export type GivesAway = (text: Label) => boolean;

/**
 * A text gives a hidden fighter away when it holds its name, or a sheet's or a side's name that no fighter in sight
 * shares. “Garde” inside “Garde royal”, when that one is in sight, names nobody hidden.
 */
export function hiddenNames(seen: readonly Fighter[], hidden: readonly Fighter[]): GivesAway {
  if (hidden.length === 0) return () => false;
  const shared = ({ baseName, side, character }: Fighter): string[] =>
    [baseName, side, character.sheet.name].map(wordsOf);
  const known = new Set(seen.flatMap(shared));
  const names = playersNames(seen);
  const renumbered = seen.filter(({ id, name }) => name !== names.get(id)?.name);
  const unknown = new Set([
    ...[...hidden, ...renumbered].map(({ name }) => wordsOf(name)),
    ...hidden.flatMap(shared).filter((name) => !known.has(name)),
  ]);
  // A name of signs alone has no word to look for.
  const signs = hidden.map(({ baseName }) => baseName).filter((name) => wordsOf(name).trim() === '');
  return (text) => {
    if (typeof text !== 'string') return false;
    const said = wordsOf(text);
    const isInLongerName = (name: string, at: number): boolean =>
      [...known].some(
        (longer) =>
          longer.length > name.length &&
          startsOf(longer, said).some((start) => start <= at && at + name.length <= start + longer.length),
      );
    const isNamed = (name: string): boolean =>
      name.trim() !== '' && startsOf(name, said).some((at) => !isInLongerName(name, at));
    return [...unknown].some(isNamed) || signs.some((name) => text.includes(name));
  };
}
