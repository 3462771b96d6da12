import type { Command } from '../../engine/fight/command';
import { decide } from '../../engine/fight/decide';
import type { Fight } from '../../engine/fight/fight';
import { isSecondChance } from '../../engine/fight/second-chance';
import { orRefused, Refusal, unlessRefused } from '../../engine/refusal';
import { inOwnLanguage, t } from '../../text/translate';
import type { OpenFight } from '../session/open-fight';
import type { Session } from '../session/session';
import { describeCommand } from '../view/automatic';
import { admitted, facesUnseen, inTrueNames } from '../viewer/commands';
import type { Seat } from './seat';
import type { Standpoint } from './sights';
import { inEachLanguage, type HeldMove, type Waiter } from './waiting';

/** A move that a player gave ahead of its turn. */
export interface Bid {
  readonly command: Command;
  /** Takes it off the list, whether or not `record` accepts it. */
  play(record: (command: Command) => void): void;
}

function placeOf(fight: Fight, command: Command): number | undefined {
  return fight.rules.system.fight.placeInRound?.(fight, command);
}

/** The players' moves in a fight: played at once, or held until the game master agrees or their turn has come. */
export class HeldMoves {
  constructor(private readonly session: Session) {}

  /** Throws a `Refusal` unless the player is still at the decision that their page showed. */
  standpointAt(seat: Seat, mark: number): Standpoint {
    const standpoint = this.session.sights.standpoint(seat);
    if (standpoint?.mark === mark) return standpoint;
    throw new Refusal(t('This was already played, or the fight has moved on since.'));
  }

  /** Any refusal is worded from what the player sees. Resolves once a move that is played is saved. */
  async submit(seat: Seat, asked: Command, mark: number): Promise<void> {
    const { autopilot, guests, ownDice, waiting } = this.session;
    const standpoint = this.standpointAt(seat, mark);
    const { open, seen, offers, trueId } = standpoint;
    const { fight } = open.journal;
    const given = admitted(offers, asked);
    if (ownDice.owedIn(open)) throw new Refusal(t('Real dice are being rolled. Try again in a moment.'));
    const command = inTrueNames(fight, seen, given);
    const obstacle = inOwnLanguage(() => this.obstacleTo(open, command));
    if (obstacle !== undefined) this.explain(standpoint, given);

    const place = placeOf(fight, command);
    const isReplaced = (earlier: Waiter): boolean =>
      earlier.kind === 'move' && placeOf(fight, earlier.command) === place;
    const hold = (waitsFor: HeldMove['waitsFor'], reason?: string): void => {
      const at = { started: open.file.started, turn: fight.turn, mark };
      const words = inEachLanguage(() => describeCommand(seen.fight, given));
      waiting.add(seat, words, { kind: 'move', waitsFor, command, at, obstacle: reason }, isReplaced);
    };
    const play = (): Promise<void> => {
      for (const earlier of waiting.of(seat).filter(isReplaced)) waiting.remove(earlier);
      waiting.forgetVerdict(seat);
      return autopilot.playFor(open, command, trueId);
    };
    // What the player's own view cannot explain is for the game master to see to.
    if (guests.rules.holdMoves || obstacle !== undefined) hold('yes', obstacle);
    else if ((place ?? 0) > 0) hold('turn');
    else
      await orRefused<unknown>(
        () => inOwnLanguage(play),
        (reason) => hold('yes', reason),
      );
  }

  /** The game master's yes. A move that is ahead of its turn then waits for that, until a second yes. */
  accept(move: Waiter<HeldMove>): void {
    const { waiting, sights, autopilot, ownDice } = this.session;
    const standpoint = sights.standpoint(move.seat);
    if (!standpoint || !this.stands(move))
      throw new Refusal(t('This was already played, or the fight has moved on since.'));
    const { open, trueId } = standpoint;
    const obstacle = ownDice.obstacleIn(open) ?? this.obstacleTo(open, move.command);
    if (obstacle !== undefined) throw new Refusal(obstacle);
    const isEarly = move.waitsFor === 'yes' && (placeOf(open.journal.fight, move.command) ?? 0) > 0;
    waiting.remove(move);
    if (isEarly) waiting.add(move.seat, move.words, { ...move, waitsFor: 'turn', obstacle: undefined });
    else void autopilot.playFor(open, move.command, trueId);
  }

  /** The first of the moves whose turn `next` would pass over. */
  firstBefore(open: OpenFight, next: Command): Bid | undefined {
    const { fight } = open.journal;
    const limit = placeOf(fight, next);
    if (limit === undefined) return undefined;
    const [first] = this.moves
      .filter((move) => move.waitsFor === 'turn' && this.isOf(open, move))
      .map((move) => ({ move, place: placeOf(fight, move.command) ?? Infinity }))
      .filter(({ place }) => place < limit)
      .sort((one, other) => one.place - other.place);
    if (!first) return undefined;
    const { move } = first;
    const play: Bid['play'] = (record) => {
      const isPlayed = unlessRefused(() => (record(move.command), true));
      this.session.waiting.remove(move, isPlayed ? undefined : 'lapsed');
    };
    return { command: move.command, play };
  }

  /** To call when the fight has changed. */
  dropLapsed(): void {
    for (const move of this.moves) if (!this.stands(move)) this.session.waiting.remove(move, 'lapsed');
  }

  /** Plays a move that only the rules held back, as behind a hidden fighter's turn, once they allow it. */
  playFreed(open: OpenFight): void {
    if (this.session.guests.rules.holdMoves || open.journal.undone.length > 0) return;
    for (const { id } of this.moves.filter(({ obstacle }) => obstacle !== undefined)) {
      // Playing one may have played or dropped the next.
      const move = this.moves.find((each) => each.id === id);
      if (move) unlessRefused(() => inOwnLanguage(() => this.accept(move)));
    }
  }

  private get moves(): Waiter<HeldMove>[] {
    return this.session.waiting.all.filter((waiter) => waiter.kind === 'move');
  }

  private isOf({ root, file, journal }: OpenFight, { seat, at }: Waiter<HeldMove>): boolean {
    return seat.root === root && at.started === file.started && at.turn === journal.fight.turn;
  }

  private stands(move: Waiter<HeldMove>): boolean {
    const standpoint = this.session.sights.standpoint(move.seat);
    if (!standpoint || standpoint.open.file.started !== move.at.started) return false;
    const { open, seen, mark, offers } = standpoint;
    const { fight } = open.journal;
    if (placeOf(fight, move.command) !== undefined) return this.isOf(open, move);
    const isGone = isSecondChance(fight, move.command)
      ? !offers.some(({ command }) => command.do === move.command.do)
      : seen.ending !== undefined;
    return mark === move.at.mark && move.waitsFor === 'yes' && !isGone;
  }

  private obstacleTo({ journal: { fight }, source }: OpenFight, command: Command): string | undefined {
    if (isSecondChance(fight, command)) return undefined;
    return decide(fight, command, this.session.host.dice(), { source }).refusal?.message;
  }

  /** Throws the `Refusal` that the command meets in the fight as the player sees it, if it meets one there. */
  private explain({ seen, id }: Standpoint, command: Command): void {
    if (facesUnseen(seen, id)) return;
    const { refusal } = decide(seen.fight, command, this.session.host.dice());
    // A formula that fails may be an opponent's.
    if (refusal && !refusal.formula) throw refusal;
  }
}
