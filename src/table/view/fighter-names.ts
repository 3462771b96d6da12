import type { Fight, FighterId } from '../../engine/fight/fight';

/** Each once, with a run of copies as one: `Orsane, Garde 1–7`. */
export function listFighters({ fighters }: Pick<Fight, 'fighters'>, ids: readonly (FighterId | undefined)[]): string {
  const named = fighters.filter(({ id }) => ids.includes(id));
  const isNamed = (baseName: string, copy: number): boolean =>
    named.some((other) => other.baseName === baseName && other.copy === copy);
  return named
    .flatMap(({ name, baseName, copy }) => {
      if (copy === null) return name;
      if (isNamed(baseName, copy - 1)) return [];
      let last = copy;
      while (isNamed(baseName, last + 1)) last++;
      return last === copy ? name : `${name}–${last}`;
    })
    .join(', ');
}
