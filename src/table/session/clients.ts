import { t } from '../../text/translate';
import { answer, type Handlers } from '../protocol/answer';
import { idOf, isEnvelope } from '../protocol/requests';
import type { PlayersUpdate, Reply, Tab, Update } from '../protocol/updates';
import { fightView } from '../view/fight';
import { lobbyView } from '../view/lobby';
import { LogFeed } from '../view/log';
import { rootsOf } from '../view/lookup';
import { playersFightView, betweenFightsView, type PlayersView } from '../view/players';
import { rollsView } from '../view/rolls';
import { sheetsView, type SavedTasks } from '../view/sheets';
import { Checkpoints } from '../viewer/checkpoints';
import { project } from '../viewer/projection';
import { projectBetweenFights } from '../viewer/rolls';
import { GAME_MASTER, playersOf, type Viewer } from '../viewer/viewer';
import { masterRequests } from './requests';
import { RevisionGuard } from './revision-guard';
import type { Session } from './session';

const PARTS = ['settings', 'fight', 'sheets', 'rolls', 'lobby', 'simulation'] as const;
/** What of the table is drawn and sent on its own. */
export type Part = (typeof PARTS)[number];

/** A page that looks at the session. It is sent nothing until it says that it is ready. */
export abstract class Client {
  protected isReady = false;
  protected readonly checkpoints = new Checkpoints();
  private readonly stale = new Set<Part>();

  constructor(protected readonly session: Session) {}

  /** Takes whatever the page sends, unchecked. */
  abstract receive(message: unknown): Promise<void>;

  /** All the changes of one request are drawn once, before its reply is sent. */
  redraw(parts: readonly Part[]): void {
    if (!this.isReady) return;
    if (this.stale.size === 0) queueMicrotask(() => this.flush());
    for (const part of parts) this.stale.add(part);
  }

  disconnect(): void {
    this.isReady = false;
    this.session.disconnect(this);
  }

  /** For a page that has just loaded, and holds nothing. */
  protected async drawAll(): Promise<void> {
    await this.session.fights.restored;
    this.isReady = true;
    this.redraw(PARTS);
  }

  protected abstract draw(parts: readonly Part[]): void;

  private flush(): void {
    const parts = PARTS.filter((part) => this.stale.has(part));
    this.stale.clear();
    try {
      if (this.isReady) this.draw(parts);
    } catch (error) {
      this.session.host.report(error);
    }
  }
}

/** The game master's panel. */
export class MasterClient extends Client {
  private readonly handlers: Handlers;
  private readonly guard: RevisionGuard;
  private log = new LogFeed();
  private lobbies = 0;
  /** Where to turn a page that is still loading. */
  private turning?: Update;

  constructor(
    session: Session,
    private readonly post: (update: Update) => void,
  ) {
    super(session);
    this.guard = new RevisionGuard(session);
    this.handlers = this.guard.around({ ...masterRequests(session), ready: () => this.loaded() });
  }

  async receive(message: unknown): Promise<void> {
    const id = idOf(message);
    if (id === undefined) return;
    // A form can hold what no request takes, such as 2.5 for a difficulty.
    const reply: Reply = isEnvelope(message)
      ? await answer(this.handlers, message, (error) => this.session.host.report(error))
      : { refusal: t('A value here cannot be used. Numbers must be whole, and texts and numbers of a sensible size.') };
    this.post({ type: 'reply', id, reply });
  }

  show(tab?: Tab, sheet?: string): void {
    if (this.isReady) this.post({ type: 'show', tab, sheet });
    else if (tab !== undefined || !this.turning) this.turning = { type: 'show', tab, sheet };
  }

  /** Each part is drawn on its own, so that a fault in one leaves the others. */
  protected draw(parts: readonly Part[]): void {
    for (const part of parts) this.drawPart(part).catch((error: unknown) => this.session.host.report(error));
    this.post({ type: 'revision', revision: this.session.revision });
  }

  private async loaded(): Promise<void> {
    this.log = new LogFeed();
    await this.drawAll();
    if (this.turning) this.post(this.turning);
    this.turning = undefined;
  }

  private async drawPart(part: Part): Promise<void> {
    const { host, secrecy, rolls, tasks, simulator } = this.session;
    const tasksOf = (root: string): SavedTasks => ({ list: tasks.list(root), save: tasks.lists.of(root).status });
    const drawings: Record<Part, () => unknown> = {
      settings: () => this.post({ type: 'settings', realDice: host.settings.realDice(), secret: secrecy.isOn }),
      fight: () => this.drawFight(),
      sheets: () => this.post({ type: 'sheets', sheets: sheetsView(host.library, host.editor.openFiles(), tasksOf) }),
      rolls: () => this.post({ type: 'rolls', rolls: rollsView(rootsOf(host.library), (root) => rolls.entries(root)) }),
      lobby: () => this.drawLobby(),
      simulation: () => this.post({ type: 'simulation', simulation: simulator.state }),
    };
    await drawings[part]();
  }

  private drawFight(): void {
    const { fights, secrecy, fightRevision, isWatched } = this.session;
    const open = fights.current;
    const seen = open && project(open.journal, GAME_MASTER, this.checkpoints);
    const fight =
      seen &&
      fightView(open.file, seen, open.source, {
        revision: fightRevision,
        playersSide: secrecy.playersSide(open) ?? '',
        watched: isWatched,
        save: open.file.status,
        notices: open.file.notices,
      });
    this.post({ type: 'fight', fight: fight ?? null, log: this.log.patch(seen) });
  }

  private async drawLobby(): Promise<void> {
    const { fights, host } = this.session;
    const turn = ++this.lobbies;
    // Behind a fight the saved ones are out of sight, and listing them reads the disk.
    const saved = fights.current ? [] : await fights.list();
    if (turn === this.lobbies)
      this.post({ type: 'lobby', lobby: lobbyView(host.library, this.session.campaign, saved) });
  }
}

/** The players' view. It can ask for its view, and for nothing else. */
export class PlayersClient extends Client {
  private sent?: string;

  constructor(
    session: Session,
    private readonly post: (update: PlayersUpdate) => void,
  ) {
    super(session);
  }

  get viewer(): Viewer {
    const { fights, secrecy } = this.session;
    return playersOf(fights.current && secrecy.playersSide(fights.current));
  }

  async receive(message: unknown): Promise<void> {
    if (!isEnvelope(message) || message.type !== 'ready') return;
    this.sent = undefined;
    await this.drawAll();
  }

  /** An unchanged view is not sent again, since the message alone would tell that something happened. */
  protected draw(parts: readonly Part[]): void {
    if (!parts.some((part) => part === 'fight' || part === 'rolls' || part === 'sheets')) return;
    const view = this.view();
    const text = JSON.stringify(view);
    if (text !== this.sent) this.post({ type: 'players', view });
    this.sent = text;
  }

  private view(): PlayersView {
    const { fights, rolls, tasks, host } = this.session;
    // A simulated fight would give away an encounter that is still to come.
    if (fights.current && !fights.current.isReplay)
      return playersFightView(project(fights.current.journal, this.viewer, this.checkpoints));
    const roots = rootsOf(host.library);
    return betweenFightsView(
      projectBetweenFights(
        roots.flatMap((root) => rolls.entries(root)),
        roots.flatMap((root) => tasks.list(root)),
      ),
    );
  }
}
