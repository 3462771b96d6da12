import type { Session } from '../session/session';
import { seatKey, type Seat } from './seat';
import type { Standpoint } from './sights';

/** Whether the fight waits for a step of the game master's, such as closing the raises. */
export function isInterlude({ seen }: Standpoint): boolean {
  return !seen.awaited && !seen.ending && !seen.isAttackUnseen;
}

function momentOf({ mark, seen }: Standpoint): string {
  return `${seen.fight.turn} ${mark}`;
}

/** The players who have said that they have nothing to play before the game master goes on. */
export class Readiness {
  private readonly said = new Map<string, { readonly seat: Seat; readonly moment: string }>();

  constructor(private readonly session: Session) {}

  get seats(): Seat[] {
    return [...this.said.values()].map(({ seat }) => seat).filter((seat) => this.has(seat));
  }

  has(seat: Seat): boolean {
    const standpoint = this.session.sights.standpoint(seat);
    return (
      standpoint !== undefined &&
      isInterlude(standpoint) &&
      momentOf(standpoint) === this.said.get(seatKey(seat))?.moment
    );
  }

  note(seat: Seat, standpoint: Standpoint): void {
    this.said.set(seatKey(seat), { seat, moment: momentOf(standpoint) });
    this.session.redraw('waiting');
  }
}
