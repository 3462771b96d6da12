import { Refusal } from '../../engine/refusal';
import { t, type Language } from '../../text/translate';
import { answer, unusable, type Handlers } from '../protocol/answer';
import { isPlayersRequest, type PlayerRequestType } from '../protocol/player';
import type { Envelope } from '../protocol/requests';
import type { PlayersUpdate, Reply } from '../protocol/updates';
import type { Part } from '../session/client';
import { PlayersClient } from '../session/players-client';
import type { Session } from '../session/session';
import { MOST_ENTRIES } from '../view/players';
import { rollsView } from '../view/rolls';
import type { SheetView } from '../view/sheets';
import { seenRolls } from '../viewer/rolls';
import { fightMoves } from './fight-moves';
import { sheetOfSeat, type Seat } from './seat';
import { ownSheetView, seatView } from './seat-view';
import { allowedFaces, isOwnRoll, sheetRolls } from './sheet-rolls';

type OwnRequestType = Exclude<PlayerRequestType, 'ready' | 'image'>;

const NOTHING: readonly PlayersUpdate[] = [
  { type: 'players', view: { fight: null, log: [], tasks: [] } },
  { type: 'ownSheet', sheet: null },
  { type: 'rolls', rolls: [] },
];

function requestsOf(session: Session, seat: Seat): Pick<Handlers, OwnRequestType> {
  const { guests, waiting, calls } = session;
  return {
    ...fightMoves(session, seat),
    ...sheetRolls(session, seat),
    ...session.sheetChanges.requestsOf(seat),
    realDice({ on }) {
      allowedFaces(session, on ? [] : undefined);
      guests.chooseDice(seat, on);
    },
    /** A player makes the rolls that are called for, and may take back what they asked. */
    async waiting({ id, action, boosts, dice }) {
      const waiter = waiting.withId(id, seat);
      if (waiter.kind === 'roll' && action === 'accept')
        await calls.answer(waiter, boosts, allowedFaces(session, dice));
      else if (waiter.kind !== 'roll' && action === 'drop') waiting.remove(waiter);
      else throw new Refusal(t('Only the game master can do this.'));
    },
  };
}

/** One player's own page: the players' view from their side, with their sheet and their commands. */
export class SeatClient extends PlayersClient {
  private readonly handlers: Pick<Handlers, OwnRequestType>;
  private sheet: SheetView | null = null;

  constructor(
    session: Session,
    post: (update: PlayersUpdate) => void,
    private readonly seat: Seat,
    spoken: Language,
  ) {
    super(session, post, { root: seat.root, spoken });
    this.handlers = requestsOf(session, seat);
    session.sights.seated.set(this, seat);
  }

  override disconnect(): void {
    this.session.sights.seated.delete(this);
    super.disconnect();
  }

  protected override async reply(envelope: Envelope | false): Promise<Reply> {
    if (!envelope) return this.worded(unusable);
    if (!isPlayersRequest(envelope) || envelope.type === 'ready' || envelope.type === 'image' || this.isVacant)
      return super.reply(envelope);
    await this.session.fights.restored;
    // A fault's own message could quote anything.
    const report = (error: unknown): string => {
      this.session.host.report(error);
      return this.worded(() => t('This cannot be done just now. Ask the game master.'));
    };
    return this.worded(() => answer(this.handlers, envelope, report));
  }

  protected override updates(parts: readonly Part[]): PlayersUpdate[] {
    const { session, seat } = this;
    const concerns = (...some: Part[]): boolean => some.some((part) => parts.includes(part));
    if (!concerns('fight', 'rolls', 'sheets', 'settings', 'waiting')) return [];
    const own: PlayersUpdate = { type: 'seat', seat: seatView(session, seat) };
    if (this.isVacant) return [...NOTHING, own];
    const updates = [session.sights.seatsView(seat)];
    if (concerns('sheets')) updates.push({ type: 'ownSheet', sheet: (this.sheet = ownSheetView(session, seat)) });
    if (concerns('rolls', 'sheets')) {
      const seen = seenRolls(session.rolls.entries(seat.root), (entry) => isOwnRoll(session, seat, entry));
      updates.push({ type: 'rolls', rolls: rollsView([''], () => seen.slice(-MOST_ENTRIES)) });
    }
    return [...updates, own];
  }

  protected override shownImages(): unknown[] {
    return this.isVacant ? [] : [...super.shownImages(), this.sheet?.drawn?.portrait.image];
  }

  private get isVacant(): boolean {
    return sheetOfSeat(this.session.host.library, this.seat) === undefined;
  }
}
