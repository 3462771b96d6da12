import type { FightEvent } from '../../engine/fight/events';
import type { Fight, FighterId } from '../../engine/fight/fight';
import { narrate, type Line } from '../../engine/fight/narrate';
import { language } from '../../text/translate';
import { inForce, type JournalEntry, type Opening } from './entry';
import type { Journal } from './journal';

export type Audience = 'players' | 'master';

export interface Passage {
  readonly entry: JournalEntry | Opening;
  readonly lines: readonly Line[];
}

interface Telling {
  readonly passage: Passage;
  /** Who had been hidden from the audience by the end of the entry. */
  readonly hidden: ReadonlySet<FighterId>;
}

/** The lines already told, and what they depend on beyond their entry: the language, the names and who is hidden. */
interface Told {
  readonly stamps: readonly string[];
  readonly lines: WeakMap<JournalEntry | Opening, Telling>;
}

const told = { players: new WeakMap<Journal, Told>(), master: new WeakMap<Journal, Told>() };

/** A fighter who joins, or whose joining is undone, changes no line about the others. */
function linesTold(journal: Journal, audience: Audience): Told['lines'] {
  const stamps = [language(), ...journal.fight.fighters.map(({ name, hidden }) => `${String(hidden)} ${name}`)];
  const known = told[audience].get(journal);
  const holds = known?.stamps.every((stamp, index) => stamp === (stamps[index] ?? stamp));
  const now: Told =
    known && holds
      ? { lines: known.lines, stamps: [...stamps, ...known.stamps.slice(stamps.length)] }
      : { lines: new WeakMap(), stamps };
  told[audience].set(journal, now);
  return now.lines;
}

/** The same set when the events hide and reveal nobody, as nearly all do. */
function hiddenAfter(before: ReadonlySet<FighterId>, events: readonly FightEvent[]): ReadonlySet<FighterId> {
  let hidden: Set<FighterId> | undefined;
  for (const event of events) {
    if (event.type === 'joined' && event.fighter.hidden) (hidden ??= new Set(before)).add(event.fighter.id);
    if (event.type !== 'fighter' || event.set.hidden === undefined) continue;
    hidden ??= new Set(before);
    if (event.set.hidden) hidden.add(event.fighter);
    else hidden.delete(event.fighter);
  }
  return hidden ?? before;
}

function publicLines(fight: Fight, entry: JournalEntry | Opening, hiddenThen: ReadonlySet<FighterId>): Line[] {
  const secretEntry = 'secret' in entry;
  const isHidden = (id: FighterId): boolean => hiddenThen.has(id) || fight.fighters[id]?.hidden !== false;
  return narrate(fight, entry.events).filter(
    ({ kind, secret, about }) => kind === 'turn' || !(secretEntry || secret || about.some(isHidden)),
  );
}

/**
 * The log of what is in force, from the opening on. The players get no secret entry or fact, and nothing about a
 * fighter who is hidden now or was at the time. An entry's `lines` stay the same array for as long as they hold.
 */
export function logOf(journal: Journal, audience: Audience): Passage[] {
  const { fight, opening, entries } = journal;
  const cache = linesTold(journal, audience);
  let hidden: ReadonlySet<FighterId> = new Set();
  return [opening, ...inForce(entries)].map((entry) => {
    let telling = cache.get(entry);
    if (!telling) {
      if (audience === 'players') hidden = hiddenAfter(hidden, entry.events);
      const lines = audience === 'players' ? publicLines(fight, entry, hidden) : narrate(fight, entry.events);
      cache.set(entry, (telling = { passage: { entry, lines }, hidden }));
    }
    hidden = telling.hidden;
    return telling.passage;
  });
}
