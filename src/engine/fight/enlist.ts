import type { EntrantEntry } from '../../generated/sheets/common';
import { normalizeName, sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Character, Game } from '../game';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { characterState, rested } from '../sheet/meters';
import { expected, fighterAt, type Fight } from './fight';
import type { Referee } from './referee';

/** A line of an encounter, with its character found. */
export interface Entrant<G extends Game = Game> extends Readonly<Omit<EntrantEntry, 'character' | 'with'>> {
  readonly character: Character<G>;
  readonly side: string;
  /** Its copies play by themselves: all of them, or those at these indexes. */
  readonly auto?: true | readonly number[];
  /** As after a full rest, whatever its sheet says now. */
  readonly rested?: boolean;
  /** A copy whose number makes this one's name keeps it, and this one is numbered instead. */
  readonly keepNumbers?: boolean;
}

const NO_NAMES: ReadonlySet<string> = new Set();

/** The names, normalized, of the entrants who will have no number. No copy may take one of them. */
export function reservedNames<G extends Game>(entrants: readonly Entrant<G>[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { character, name = character.sheet.name, count = 1, keepNumbers } of entrants)
    if (!keepNumbers) counts.set(normalizeName(name), (counts.get(normalizeName(name)) ?? 0) + count);
  return new Set([...counts].flatMap(([name, count]) => (count === 1 ? name : [])));
}

/** The lowest number above all that `baseName` ever had, and that makes nobody else's name. */
function nextCopy<G extends Game>({ fighters }: Fight<G>, baseName: string, reserved = NO_NAMES): number {
  const taken = new Set([...reserved, ...fighters.map(({ name }) => normalizeName(name))]);
  const used = fighters.filter((fighter) => sameName(fighter.baseName, baseName)).map(({ copy }) => copy ?? 0);
  let copy = Math.max(0, ...used) + 1;
  while (taken.has(normalizeName(`${baseName} ${copy}`))) copy++;
  return copy;
}

/** A newcomer whose own name is “Loup 2” gets it, and the second copy of Loup takes another number. */
function freeName<G extends Game>(referee: Referee<G>, name: string): void {
  const { fight } = referee;
  if (fight.fighters.some(({ baseName }) => sameName(baseName, name))) return;
  const holder = fight.fighters.find((fighter) => sameName(fighter.name, name));
  if (!holder) return;
  const copy = nextCopy(fight, holder.baseName);
  referee.tell('renumbered', { target: holder, details: { name: holder.name }, secret: true });
  referee.change(holder, { copy, name: `${holder.baseName} ${copy}` });
}

/** Copies are numbered only when there are several: the first gets its number when the second arrives. */
export function enlist<G extends Game>(referee: Referee<G>, entrant: Entrant<G>, reserved = NO_NAMES): void {
  const { fight, rules } = referee;
  const { character, count = 1, name: baseName = character.sheet.name, hidden = false, tactic = null } = entrant;
  if (character.sheet.system !== rules.system.id) {
    const games = { name: character.sheet.name, other: character.sheet.system, system: rules.system.id };
    throw new Refusal(t('{name} is a {other} character, and this is a {system} fight. A fight plays one game.', games));
  }
  if (fight.order.length + expected(fight).length + count > LIMITS.fighters)
    throw new Refusal(t('A fight takes {limit} fighters at most.', { limit: LIMITS.fighters }));

  if (count === 1 && !entrant.keepNumbers) freeName(referee, baseName);
  const namesakes = fight.fighters.filter(
    (other) => sameName(other.baseName, baseName) || sameName(other.name, baseName),
  );
  for (const first of namesakes.filter(({ copy }) => copy === null)) {
    const copy = nextCopy(fight, baseName, reserved);
    referee.change(first, { copy, name: `${first.baseName} ${copy}` });
  }
  const side = fight.fighters.find((other) => sameName(other.side, entrant.side))?.side ?? entrant.side;
  const written = characterState(rules, character, entrant.armored);
  const state = entrant.rested ? rested(rules, written) : written;
  const { auto, arrives: turn = 1 } = entrant;
  const late = turn > 1 ? { arrival: { turn, hidden }, removed: true, hidden: true } : undefined;
  for (let made = 0; made < count; made++) {
    const id = fight.fighters.length;
    const copy = namesakes.length + count > 1 ? nextCopy(fight, baseName, reserved) : null;
    const name = copy === null ? baseName : `${baseName} ${copy}`;
    const status = rules.system.fight.enlist(fight, state, { ...entrant, side });
    const fighter = { id, name, baseName, copy, side, hidden, out: false, removed: false, tactic, ...state, status };
    const isAutomatic = auto === true || auto?.includes(made);
    referee.record({ type: 'joined', fighter: { ...fighter, ...(isAutomatic && { auto: 'plays' }), ...late } });
    if (late) referee.record({ type: 'order', order: fight.order.filter((other) => other !== id) });
    else referee.tell('joins', { by: fighterAt(fight, id), details: { side } });
  }
}
