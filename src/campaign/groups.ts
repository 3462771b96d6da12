import type { Groups } from '../engine/fight/subjects';
import type { Path } from '../engine/game';
import { normalizeName } from '../text/names';

/** One of the lists of characters that `paravent.yaml` names. */
export interface Group {
  readonly name: string;
  /** Each once. */
  readonly members: readonly string[];
}

export function groupNamed(groups: Groups, name: string): Group | undefined {
  const wanted = normalizeName(name);
  const [found, written = []] = Object.entries(groups).find(([group]) => normalizeName(group) === wanted) ?? [];
  const members = [...new Map(written.map((member) => [normalizeName(member), member])).values()];
  return found === undefined ? undefined : { name: found, members };
}

/** Whether this is the place of a character's name on a line of an encounter, where a group's may stand too. */
export function takesGroup(path: Path): boolean {
  return path[0] === 'sides' && (path.length <= 3 || path[3] === 'character');
}
