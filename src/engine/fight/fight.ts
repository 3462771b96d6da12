import { nearest, normalizeName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import type { Thrower } from '../dice/dice';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import type { CharacterState } from '../sheet/state';

/** A fighter's index in `Fight.fighters`. It never changes, though a name can. */
export type FighterId = number;

/** What a fighter leaves to its tactic at the table: its answers to attacks, or everything. */
export type Automation = 'answers' | 'plays';

interface Arrival {
  readonly turn: number;
  /** Whether it stays hidden once it has come. */
  readonly hidden: boolean;
}

export interface Fighter<G extends Game = Game> extends CharacterState<G> {
  readonly id: FighterId;
  /** Unique in the fight: `baseName`, followed by `copy` when several fighters share it. */
  readonly name: string;
  readonly baseName: string;
  readonly copy: number | null;
  readonly side: string;
  readonly hidden: boolean;
  /** Down by the game's rules. Healing may bring it back. */
  readonly out: boolean;
  /** Taken off the table. It stays in the list so that the log can name it and its number is never reused. */
  readonly removed: boolean;
  /** The last turn in which it tried to revive itself, and failed. */
  readonly failedToRise?: number;
  readonly tactic: string | null;
  /** Without it, the fighter is played by hand. */
  readonly auto?: Automation | null;
  /** Set while it is still to come. Until then it is `removed` and `hidden`, so no rule and no player meets it. */
  readonly arrival?: Arrival | null;
  readonly status: G['status'];
}

export interface Fight<G extends Game = Game> {
  readonly rules: Ruleset<G>;
  readonly fighters: readonly Fighter<G>[];
  /** The game master's order of the fighters at the table, which breaks every tie. */
  readonly order: readonly FighterId[];
  /** The game's unit of time. 0 until the fight has begun. */
  readonly turn: number;
  readonly board: G['board'];
}

export function emptyFight<G extends Game>(rules: Ruleset<G>): Fight<G> {
  return { rules, fighters: [], order: [], turn: 0, board: rules.system.fight.openingBoard };
}

export function fighterAt<G extends Game>(fight: Fight<G>, id: FighterId): Fighter<G> {
  const fighter = fight.fighters[id];
  if (!fighter) throw new RangeError(`The fight has no fighter ${id}.`);
  return fighter;
}

export function isActive(fighter: Pick<Fighter, 'out' | 'removed'>): boolean {
  return !fighter.out && !fighter.removed;
}

/** Whether it is a player character. */
export function isPlayers({ character }: Pick<Thrower, 'character'>): boolean {
  return character.sheet.player !== undefined;
}

/** The fighters at the table, in order, those who are out included. */
export function present<G extends Game>(fight: Fight<G>): Fighter<G>[] {
  const fighters: Fighter<G>[] = [];
  for (const id of fight.order) fighters.push(fighterAt(fight, id));
  return fighters;
}

/** The fighters who are still to come. */
export function expected<G extends Game>(fight: Fight<G>): Fighter<G>[] {
  return fight.fighters.filter(({ arrival }) => arrival);
}

export function presentOrExpected<G extends Game>(fight: Fight<G>): Fighter<G>[] {
  return [...present(fight), ...expected(fight)];
}

/** The fighters on their feet, in the table's order. With `test`, only those who pass it. */
export function activeFighters<G extends Game>(fight: Fight<G>, test?: (fighter: Fighter<G>) => boolean): Fighter<G>[] {
  const found: Fighter<G>[] = [];
  for (const id of fight.order) {
    const fighter = fighterAt(fight, id);
    if (isActive(fighter) && (!test || test(fighter))) found.push(fighter);
  }
  return found;
}

export function opponents<G extends Game>(fight: Fight<G>, of: Fighter<G>): Fighter<G>[] {
  return activeFighters(fight, ({ side }) => side !== of.side);
}

/**
 * Everyone whom `by` could attack: opponents first, then allies, since a table sometimes turns on itself. While every
 * opponent is still to come there is nobody, or a form would open on an ally.
 */
export function targets<G extends Game>(fight: Fight<G>, by: Fighter<G>): Fighter<G>[] {
  const foes = opponents(fight, by);
  const allies = present(fight).filter((fighter) => !fighter.out && fighter.side === by.side && fighter.id !== by.id);
  return foes.length === 0 ? foes : [...foes, ...allies];
}

/** Throws a `Refusal` that suggests the nearest name. */
export function fighterNamed<G extends Game>(fight: Fight<G>, name: string): Fighter<G> {
  for (const fighter of fight.fighters) if (fighter.name === name && !fighter.removed) return fighter;
  const fighters = presentOrExpected(fight);
  const normalized = normalizeName(name);
  const found = fighters.find((fighter) => normalizeName(fighter.name) === normalized);
  if (found) return found;
  const names = fighters.map((fighter) => fighter.name);
  throw new Refusal(withSuggestion(t('Nobody in this fight is called “{name}”.', { name }), nearest(name, names)));
}

/** Why a fighter takes no part just now, if it takes none. */
export function absence({ name, out, arrival }: Pick<Fighter, 'name' | 'out' | 'arrival'>): string | undefined {
  if (arrival) return t('{name} has not arrived yet.', { name });
  return out ? t('{name} is out of the fight.', { name }) : undefined;
}

/** Whether an action has begun and waits for an answer. */
export function isPending<G extends Game>(fight: Fight<G>): boolean {
  return fight.rules.system.fight.actorOf(fight) !== undefined;
}

/** Those who have yet to answer an attack that was left to wait while others play. */
export function owedAnswers<G extends Game>(fight: Fight<G>): readonly FighterId[] {
  return isPending(fight) ? [] : fight.rules.system.fight.unanswered(fight);
}

/** `undefined` while two sides stand, or have someone still to come. `winner` is `null` when none does. */
export function outcomeOf<G extends Game>(fight: Fight<G>): { readonly winner: string | null } | undefined {
  let winner: string | null = null;
  for (const fighter of fight.fighters) {
    if (!isActive(fighter) && !fighter.arrival) continue;
    if (winner !== null && winner !== fighter.side) return undefined;
    winner = fighter.side;
  }
  return owedAnswers(fight).length > 0 ? undefined : { winner };
}
