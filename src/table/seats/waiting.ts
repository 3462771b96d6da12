import type { Command } from '../../engine/fight/command';
import { Refusal } from '../../engine/refusal';
import { inLanguage, t, type Language } from '../../text/translate';
import type { PartyRoll } from '../party/rolls';
import type { Requests } from '../protocol/requests';
import { freshId } from '../saving/saved-list';
import type { Memory } from '../session/host';
import { isSameSeat, seatKey, type Seat } from './seat';

const WAITING = 'paravent.waiting';
const MOST_FOR_A_SEAT = 20;

/** A text in each language, since the game master and the player may not read the same. */
export type Words = Readonly<Record<Language, string>>;

export function inEachLanguage(word: () => string): Words {
  return { en: inLanguage('en', word), fr: inLanguage('fr', word) };
}

export interface HeldMove {
  readonly kind: 'move';
  readonly waitsFor: 'yes' | 'turn';
  /** In the fight's true names. */
  readonly command: Command;
  /** When its fight began, and the turn and the decision at which it was given. */
  readonly at: { readonly started: string; readonly turn: number; readonly mark: number };
  /** Why the rules refuse it, which only the game master may know. */
  readonly obstacle?: string;
}

export type ChangeType = 'editSheet' | 'addCondition' | 'endCondition' | 'restFully' | 'restOneAction';

/** Its request is as the player sent it. */
export type AskedChange = {
  [Type in ChangeType]: { readonly kind: 'change'; readonly type: Type; readonly request: Requests[Type] };
}[ChangeType];

export interface CalledRoll {
  readonly kind: 'roll';
  readonly roll: PartyRoll;
  /** Its player is not told the result. */
  readonly isBlind: boolean;
}

type Matter = HeldMove | AskedChange | CalledRoll;

export type Waiter<Kind extends Matter = Matter> = Kind & {
  readonly id: string;
  readonly seat: Seat;
  /** What it is, as its player may read it. */
  readonly words: Words;
};

/** What became of the last thing that a player waited for. */
export interface Verdict {
  readonly id: string;
  readonly words: Words;
  readonly outcome: 'accepted' | 'declined' | 'lapsed' | 'blind';
}

/** What waits between the game master and the players, oldest first. It outlives a restart. */
export class Waiting {
  private readonly verdicts = new Map<string, Verdict>();

  constructor(
    private readonly memory: Memory,
    private readonly changed: () => void,
  ) {}

  get all(): readonly Waiter[] {
    return (this.memory.get(WAITING) ?? []) as Waiter[];
  }

  of(seat: Seat): Waiter[] {
    return this.all.filter((waiter) => isSameSeat(waiter.seat, seat));
  }

  /** Throws a `Refusal` if it has been dealt with, as by the first half of a double click. */
  withId(id: string, seat?: Seat): Waiter {
    const waiter = (seat ? this.of(seat) : this.all).find((each) => each.id === id);
    if (!waiter) throw new Refusal(t('This no longer waits: it was already done, or dropped.'));
    return waiter;
  }

  verdictFor(seat: Seat): Verdict | undefined {
    return this.verdicts.get(seatKey(seat));
  }

  forgetVerdict(seat: Seat): void {
    this.verdicts.delete(seatKey(seat));
  }

  /** It takes the place of the same player's earlier ones that it `replaces`. */
  add<Kind extends Matter>(
    { root, system, character }: Seat,
    words: Words,
    matter: Kind,
    replaces?: (earlier: Waiter) => boolean,
  ): Waiter<Kind> {
    const seat = { root, system, character };
    const replaced = this.of(seat).filter((earlier) => replaces?.(earlier));
    const isAsked = ({ kind }: Matter): boolean => kind !== 'roll';
    if (isAsked(matter) && this.of(seat).filter(isAsked).length - replaced.length >= MOST_FOR_A_SEAT)
      throw new Refusal(t('{count} of your requests already wait for the game master.', { count: MOST_FOR_A_SEAT }));
    const waiter = { ...matter, id: freshId(), seat, words };
    this.forgetVerdict(seat);
    this.keep([...this.all.filter(({ id }) => !replaced.some((old) => old.id === id)), waiter]);
    return waiter;
  }

  /** With an `outcome`, its player is told. */
  remove({ id, seat, words }: Waiter, outcome?: Verdict['outcome']): void {
    if (outcome) this.verdicts.set(seatKey(seat), { id, words, outcome });
    this.keep(this.all.filter((waiter) => waiter.id !== id));
  }

  private keep(waiters: readonly Waiter[]): void {
    this.memory.update(WAITING, waiters);
    this.changed();
  }
}
