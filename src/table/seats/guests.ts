import type { Part } from '../session/client';
import type { Memory } from '../session/host';
import { seatKey, type Seat } from './seat';

const RULES = 'paravent.guestRules';
const THROWERS = 'paravent.realDiceSeats';

/** Whom a link lets in. */
export type LinkHolder = Seat | 'screen' | 'master';

export interface LinkView {
  readonly url: string;
  /** Its QR code, as an SVG path in a square of this many modules. */
  readonly code: { readonly size: number; readonly path: string };
  /** How many pages are connected by it. */
  readonly pages: number;
}

/** The server, as the session sees it. */
export interface Invitation {
  readonly root: string;
  /** Who can reach it: this computer, the local network, or whoever reaches the proxy in front of it. */
  readonly reach: 'computer' | 'network' | 'proxy';
  readonly isEncrypted: boolean;
  /** The game master has a link too, where there is no editor. */
  readonly servesMaster: boolean;
  link(holder: LinkHolder): LinkView;
  renew(holder: LinkHolder): void;
  /** To call when a player character may have come, gone or changed its name. */
  partyChanged(): void;
  stop(): Promise<void>;
}

/** What the game master lets the players do. Each starts off. */
export interface GuestRules {
  /** A player's move waits for the game master's yes. */
  readonly holdMoves: boolean;
  readonly realDice: boolean;
  /** Players see their odds against opponents, which give those opponents' figures away. */
  readonly odds: boolean;
}

/** The players who join by a link: how they come in, and what they are allowed. */
export class Guests {
  private current?: Invitation;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly memory: Memory,
    private readonly redraw: (...parts: Part[]) => void,
  ) {}

  get invitation(): Invitation | undefined {
    return this.current;
  }

  set invitation(invitation: Invitation | undefined) {
    this.current = invitation;
    // The party's page offers to ask the players for a roll.
    this.redraw('sheets');
    this.changed();
  }

  get rules(): GuestRules {
    return { holdMoves: false, realDice: false, odds: false, ...(this.memory.get(RULES) as Partial<GuestRules>) };
  }

  allow(rule: keyof GuestRules, on: boolean): void {
    this.memory.update(RULES, { ...this.rules, [rule]: on });
    this.changed();
  }

  /** Whether this player has chosen real dice, and may use them. */
  throwsOwn(seat: Seat): boolean {
    return this.rules.realDice && this.throwers.includes(seatKey(seat));
  }

  chooseDice(seat: Seat, areReal: boolean): void {
    const others = this.throwers.filter((key) => key !== seatKey(seat));
    this.memory.update(THROWERS, areReal ? [...others, seatKey(seat)] : others);
    this.changed();
  }

  onChange(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** The server also calls this, when a page comes or goes and when a link is replaced. */
  changed(): void {
    this.redraw('guests', 'settings');
    for (const listener of this.listeners) listener();
  }

  private get throwers(): readonly string[] {
    return (this.memory.get(THROWERS) ?? []) as string[];
  }
}
