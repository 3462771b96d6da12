import { MissingDice } from '../../engine/dice/dice';
import { asAutomatic, type Command } from '../../engine/fight/command';
import { decide } from '../../engine/fight/decide';
import { fighterAt, type Fight, type FighterId } from '../../engine/fight/fight';
import { orRefused, Refusal } from '../../engine/refusal';
import { AutomaticRun, automaticCommand, commandBefore } from '../../engine/simulation/automatic';
import { t } from '../../text/translate';
import type { JournalEntry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import type { Faces } from '../journal/table-dice';
import type { HeldMoves } from '../seats/held-moves';
import type { OwnDice } from '../seats/own-dice';
import { describeCommand, type AutomaticView, type Wait } from '../view/automatic';
import { AnswerOrder } from './answer-order';
import type { SessionHost } from './host';
import type { OpenFight } from './open-fight';
import type { Secrecy } from './secrecy';

/** After so many moves, they are saved and drawn, and the game master's clicks are heard. */
const MOVES_AT_ONCE = 25;

/** What comes next in one state of the fight. A random tactic would give another command if it were asked again. */
interface Next {
  readonly fight: Fight;
  readonly command?: Command;
  /** It belongs to an answer for all the targets, so it waits for nothing but dice. */
  readonly isOrdered?: boolean;
  wait?: Wait;
}

/** Those played by hand who may still pay for a roll. The next command would take that chance away. */
function withSecondChance({ fight, secondChances, lastRolls }: Journal): FighterId[] {
  return secondChances.flatMap(({ fighter: id }) => {
    const auto = id === null ? undefined : fighterAt(fight, id).auto;
    return id !== null && (!auto || (auto === 'answers' && id === lastRolls[0]?.by)) ? id : [];
  });
}

function turnAfter({ opening, entries }: Journal, index: number): number {
  const events = [opening, ...entries.slice(0, index + 1)].flatMap((entry) => entry.events);
  return events.findLast((event) => event.type === 'turn')?.turn ?? 0;
}

/** Plays the moves that nobody has to choose, in the fight on the table. Each is an ordinary command of its journal. */
export class Autopilot {
  /** True while the change that is being announced is made of automatic moves alone. */
  isPlaying = false;
  private isRunning = false;
  private isDisposed = false;
  private next?: Next;
  private order?: { readonly open: OpenFight; readonly answers: AnswerOrder };
  private run?: { readonly decision: JournalEntry | Journal; readonly watch: AutomaticRun };

  constructor(
    private readonly host: SessionHost,
    private readonly secrecy: Secrecy,
    private readonly current: () => OpenFight | undefined,
    private readonly ownDice: OwnDice,
    private readonly bids: Pick<HeldMoves, 'firstBefore'>,
  ) {}

  /** To call after any change to the table. The first moves are played before it returns. */
  follow(): void {
    if (!this.isRunning) this.playOn().catch((error: unknown) => this.host.report(error));
  }

  /** Plays the game master's command. */
  play(open: OpenFight, command: Command, faces?: Faces): void {
    void this.playChosen(open, command, this.prepared(command, faces));
  }

  /** A player's is never secret, and the game master throws the other real dice that it takes. Resolves once it is saved. */
  playFor(open: OpenFight, command: Command, player: FighterId): Promise<void> {
    return this.playChosen(open, command, this.host.settings.realDice() ? { ...command, dice: [] } : command, player);
  }

  /** Gives one answer or, with none, that of each one's tactic, for all the targets that are played by hand. */
  answerAll(open: OpenFight, answer: Command | undefined, faces?: Faces): void {
    const { fight } = open.journal;
    const answers = new AnswerOrder(fight, answer);
    const first = answers.next(fight, this.host.dice());
    if (!first) throw new Refusal(t('No attack waits for an answer.'));
    this.record(open, first, faces);
    this.order = { open, answers };
    void open.save();
  }

  pause(open: OpenFight): void {
    open.mark({ paused: true });
  }

  /** Goes on, past whatever else was holding the next move back. */
  resume(open: OpenFight, faces?: Faces): void {
    const { command, wait } = this.nextIn(open);
    if (command && (wait ?? this.hold(open))) this.record(open, command, faces);
    open.file.marks = { ...open.file.marks, paused: false };
    void open.save();
  }

  /** Plays one move, and pauses. */
  step(open: OpenFight, faces?: Faces): void {
    this.record(open, this.dueIn(open), faces);
    open.file.marks = { ...open.file.marks, paused: true };
    void open.save();
  }

  /** Plays the move that waits for a player's real dice. */
  roll(open: OpenFight, faces?: Faces): void {
    this.record(open, asAutomatic(this.dueIn(open)), faces);
    void open.save();
  }

  /** Whether the next automatic move waits only for this fighter to pay for a roll or not. */
  waitsOnlyFor(open: OpenFight, fighter: FighterId): boolean {
    const next = this.nextIn(open);
    const isHeld = next.command !== undefined && this.waitOf(open, next)?.for === 'second-chance';
    return isHeld && withSecondChance(open.journal).every((id) => id === fighter);
  }

  /** `null` in a fight in which everything is played by hand. */
  view(open: OpenFight): AutomaticView | null {
    const { fight } = open.journal;
    const next = this.nextIn(open);
    if (!next.command && !fight.fighters.some(({ auto, removed }) => auto && !removed)) return null;
    const paused = open.file.marks.paused === true;
    const wait = this.waitOf(open, next);
    if (!next.command) return { paused, ...(next.wait && { wait: next.wait }) };
    return { paused, next: describeCommand(fight, next.command), ...(wait && { wait }) };
  }

  dispose(): void {
    this.isDisposed = true;
  }

  /** First come the moves whose chance it would take away: those given ahead of their turn, and automatic ones. */
  private playChosen(open: OpenFight, command: Command, prepared: Command, player?: FighterId): Promise<void> {
    const isAccepted = (): boolean => !decide(open.journal.fight, command, this.host.dice()).refusal;
    const before = open.journal.fight;
    // One undo takes back a choice with the automatic moves that led to it.
    let isFirst = true;
    const record = (move: Command, isChoice: boolean, by?: FighterId): void => {
      this.ownDice.record(open, isFirst ? move : asAutomatic(move), by);
      isFirst = isChoice;
    };
    for (;;) {
      const bid = this.bids.firstBefore(open, command);
      const automatic = commandBefore(open.journal.fight, bid?.command ?? command);
      if (!(automatic ?? bid) || this.ownDice.owedIn(open) || !isAccepted()) break;
      if (automatic) record(this.prepared(automatic), false);
      else bid?.play((move) => record(move, true));
    }
    try {
      // The last of those moves may have closed the round that this command was to close.
      if (open.journal.fight === before || isAccepted()) record(prepared, true, player);
    } catch (error) {
      // The moves that came before it stand.
      if (open.journal.fight !== before) void open.save();
      throw error;
    }
    return open.save();
  }

  private record(open: OpenFight, command: Command, faces?: Faces): void {
    this.ownDice.record(open, this.prepared(command, faces));
  }

  private prepared(command: Command, dice?: Faces): Command {
    return { ...command, ...(dice && { dice }), ...(this.secrecy.isOn && { secret: true }) };
  }

  private dueIn(open: OpenFight): Command {
    const { command } = this.nextIn(open);
    if (!command) throw new Refusal(t('No automatic move is due.'));
    return command;
  }

  private nextIn(open: OpenFight): Next {
    const { fight, undone } = open.journal;
    if (this.next?.fight === fight) return this.next;
    if (this.order?.open !== open || undone.length > 0 || this.order.answers.isDone(fight)) this.order = undefined;
    const choose = (): Next => {
      const ordered = this.order?.answers.next(fight, this.host.dice());
      if (ordered) return { fight, command: ordered, isOrdered: true };
      return {
        fight,
        command: open.isReplay && undone.length > 0 ? undefined : automaticCommand(fight, this.host.dice()),
      };
    };
    return (this.next = orRefused(choose, (reason) => ({ fight, wait: { for: 'stopped', reason } })));
  }

  /** What keeps the automatic fighters still, other than a pause. */
  private hold({ journal, isReplay }: OpenFight): Wait | undefined {
    if (isReplay || journal.undone.length > 0) return { for: 'resume' };
    return withSecondChance(journal).length > 0 ? { for: 'second-chance' } : undefined;
  }

  private waitOf(open: OpenFight, { wait, isOrdered }: Next): Wait | undefined {
    if (this.ownDice.owedIn(open)) return { for: 'player' };
    const own = wait?.for === 'dice' && !this.host.settings.realDice() ? undefined : wait;
    if (isOrdered) return own;
    return open.file.marks.paused ? { for: 'resume' } : (this.hold(open) ?? own);
  }

  private async playOn(): Promise<void> {
    this.isRunning = true;
    try {
      for (let open = this.current(), round = 0; open && !this.isDisposed; open = this.current(), round++) {
        const played = this.playSome(open);
        this.isPlaying = true;
        // After a round that was drawn, even no move is news: it says why play has stopped.
        const saved = played > 0 || round > 0 ? open.save() : undefined;
        this.isPlaying = false;
        if (played < MOVES_AT_ONCE) return;
        // No move is played on top of one that a reload could still lose.
        await saved;
        await this.host.clock.wait(0);
      }
    } finally {
      this.isRunning = false;
    }
  }

  /** Gives how many moves it played. */
  private playSome(open: OpenFight): number {
    let played = 0;
    while (played < MOVES_AT_ONCE && this.playOne(open, this.nextIn(open))) played++;
    return played;
  }

  private playOne(open: OpenFight, next: Next): boolean {
    const { command, fight } = next;
    if (!command || this.waitOf(open, next)) return false;
    const halt = this.watchOf(open.journal).halt(fight);
    if (halt !== undefined) next.wait = { for: 'stopped', reason: halt };
    else
      next.wait = orRefused<Wait | undefined>(
        () => {
          this.record(open, asAutomatic(command), this.host.settings.realDice() ? [] : undefined);
          return undefined;
        },
        (reason, refusal) => (refusal instanceof MissingDice ? { for: 'dice' } : { for: 'stopped', reason }),
      );
    // A target that cannot give the common answer is asked for its own.
    if (next.isOrdered && next.wait?.for === 'stopped') [this.order, this.next] = [undefined, undefined];
    return next.wait === undefined && !this.ownDice.owedIn(open);
  }

  private watchOf(journal: Journal): AutomaticRun {
    const index = journal.lastDecision;
    const decision = journal.entries[index] ?? journal;
    if (this.run?.decision !== decision) this.run = { decision, watch: new AutomaticRun(turnAfter(journal, index)) };
    return this.run.watch;
  }
}
