import type { Offer } from '../../engine/fight/command';
import type { Fight, Fighter, FighterId } from '../../engine/fight/fight';
import { language } from '../../text/translate';
import type { PlayersUpdate } from '../protocol/updates';
import type { Part } from '../session/client';
import type { OpenFight } from '../session/open-fight';
import type { Session } from '../session/session';
import { rootsOf } from '../view/lookup';
import { betweenFightsView, playersFightView } from '../view/players';
import { Checkpoints } from '../viewer/checkpoints';
import { decisionMark, seenOffers } from '../viewer/commands';
import { project, type Projection } from '../viewer/projection';
import { projectBetweenFights } from '../viewer/rolls';
import { playersOf } from '../viewer/viewer';
import { fighterOfSheet, seatKey, sheetOfSeat, type Seat } from './seat';

/** A player's fighter in the fight on the table, with all that they may know of it. */
export interface Standpoint {
  readonly open: OpenFight;
  readonly seen: Projection;
  /** Its id in the true fight. */
  readonly trueId: FighterId;
  /** Its id in `seen`. */
  readonly id: FighterId;
  readonly offers: readonly Offer[];
  readonly mark: number;
}

/** What the players see just now. Each part is worked out once, however many pages show it. */
export class Sights {
  /** The seats that have a page open, once for each page. */
  readonly seated = new Map<object, Seat>();
  private fight?: Fight;
  private open?: OpenFight;
  private readonly checkpoints = new Map<string | undefined, Checkpoints>();
  private readonly known = new Map<string, unknown>();

  constructor(private readonly session: Session) {}

  /** A move is noticed without this. */
  forget(parts: readonly Part[]): void {
    if (parts.some((part) => part === 'sheets' || part === 'rolls' || part === 'settings')) this.known.clear();
  }

  /** The fight that the players of this campaign may see. A simulated one would give away an encounter still to come. */
  fightOf(root: string | undefined): OpenFight | undefined {
    const { current } = this.session.fights;
    return current && !current.isReplay && (root ?? current.root) === current.root ? current : undefined;
  }

  /** For a shared screen. With no `root`, it shows any open campaign. */
  sharedView(root: string | undefined): PlayersUpdate {
    const open = this.fightOf(root);
    return this.view(root, open && this.session.secrecy.playersSide(open));
  }

  /** A player sees their own side's gauges. One who is not in the fight sees what the shared screen shows. */
  seatsView(seat: Seat): PlayersUpdate {
    const fighter = this.fighterOf(seat);
    return fighter ? this.view(seat.root, fighter.side) : this.sharedView(seat.root);
  }

  /** In the true fight. */
  fighterOf(seat: Seat): Fighter | undefined {
    const { host, secrecy } = this.session;
    const [open, sheet] = [this.fightOf(seat.root), sheetOfSeat(host.library, seat)];
    if (open?.journal.fight.rules.system.id !== seat.system) return undefined;
    return sheet && fighterOfSheet(open, sheet, secrecy.playersSide(open));
  }

  /** `undefined` unless the player's fighter is on the table, and in sight. */
  standpoint(seat: Seat): Standpoint | undefined {
    const [open, fighter] = [this.fightOf(seat.root), this.fighterOf(seat)];
    if (!open || !fighter) return undefined;
    const seen = this.projection(open, fighter.side);
    const id = seen.ids.get(fighter.id);
    if (id === undefined) return undefined;
    return this.once(['standpoint', seatKey(seat), language()], () => ({
      ...{ open, seen, id, trueId: fighter.id },
      offers: seenOffers(open.journal, seen, fighter.id),
      mark: decisionMark(open.file.started, seen, id),
    }));
  }

  /** The fighters whose players are here to throw real dice. */
  throwersIn(open: OpenFight): FighterId[] {
    const seats = [...this.seated.values()].filter((seat) => this.session.guests.throwsOwn(seat));
    return seats.flatMap((seat) => {
      const fighter = seat.root === open.root ? this.fighterOf(seat) : undefined;
      return fighter && !fighter.hidden && fighter.auto !== 'plays' ? fighter.id : [];
    });
  }

  private view(root: string | undefined, side: string | undefined): PlayersUpdate {
    const { host, rolls, tasks } = this.session;
    const open = this.fightOf(root);
    return this.once(['view', root, side, open !== undefined, language()], (): PlayersUpdate => {
      if (open) return { type: 'players', view: playersFightView(this.projection(open, side), open.campaign) };
      const roots = rootsOf(host.library).filter((each) => each === (root ?? each));
      const seen = projectBetweenFights(
        roots.flatMap((each) => rolls.entries(each)),
        roots.flatMap((each) => tasks.list(each)),
      );
      return { type: 'players', view: betweenFightsView(seen) };
    });
  }

  private projection(open: OpenFight, side: string | undefined): Projection {
    return this.once(['projection', side], () => {
      const checkpoints = this.checkpoints.get(side) ?? new Checkpoints();
      this.checkpoints.set(side, checkpoints);
      return project(open.journal, playersOf(side), checkpoints);
    });
  }

  private once<Value>(parts: readonly unknown[], work: () => Value): Value {
    const open = this.session.fights.current;
    if (open !== this.open) this.checkpoints.clear();
    if (open !== this.open || open?.journal.fight !== this.fight) this.known.clear();
    [this.open, this.fight] = [open, open?.journal.fight];
    const key = JSON.stringify(parts);
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key) as Value;
  }
}
