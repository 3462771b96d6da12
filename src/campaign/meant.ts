import { splitCount, type Counted } from '../text/counts';
import { saysNone } from '../text/flags';
import type { Reference } from './sheet';

/** The sheet that a reference asks for, and how many copies of it if it says. */
export interface Meant {
  readonly name: string;
  readonly count?: number;
}

type Written = Pick<Reference, 'kind' | 'name' | 'path'>;

/** Only a line of a side that is a bare name may hold a count. */
export function countIn({ name, path }: Written): Counted | undefined {
  return path[0] === 'sides' && path.length === 3 ? splitCount(name) : undefined;
}

/**
 * Reads `Loup x3` as three of Loup, and `aucune` as no sheet at all, which is `undefined`.
 * A sheet that is really called “Droïde X3” or “Néant” comes first.
 */
export function meantBy(reference: Written, exists: (name: string) => boolean): Meant | undefined {
  const { kind, name } = reference;
  if (exists(name)) return { name };
  if (kind !== 'character' && saysNone(name)) return undefined;
  const counted = countIn(reference);
  return counted && exists(counted.name) ? { name: counted.name, count: counted.count } : { name };
}
