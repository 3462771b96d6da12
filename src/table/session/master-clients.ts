import type { Sheet } from '../../campaign/sheet';
import { answer, unusable, type Handlers } from '../protocol/answer';
import { idOf, isEnvelope } from '../protocol/requests';
import type { Reply, Tab, Update } from '../protocol/updates';
import { guestsView, waitingView } from '../seats/master-view';
import { encounterView } from '../view/encounter';
import { fightView } from '../view/fight';
import { lobbyView } from '../view/lobby';
import { LogFeed } from '../view/log';
import { findSheet, rootsOf } from '../view/lookup';
import { rollsView } from '../view/rolls';
import { sheetsOfFile, sheetsView, type SheetView, type TasksOf } from '../view/sheets';
import { Checkpoints } from '../viewer/checkpoints';
import { project } from '../viewer/projection';
import { GAME_MASTER } from '../viewer/viewer';
import { Client, type Part } from './client';
import { masterRequests } from './requests';
import { RevisionGuard } from './revision-guard';
import type { Session } from './session';

type Drawings = Partial<Record<Part, () => unknown>>;

/** A page of the game master's. It shows sheets, and can ask for anything. */
abstract class MasterClient extends Client {
  /** The keys of the sheets that the page has asked to show. */
  protected asked: readonly string[] = [];
  /** The file that it is the editor of, if it is one. */
  protected readonly path?: string;
  private readonly handlers: Handlers;
  /** Where to turn a page that is still loading. */
  private turning?: Update;

  constructor(
    session: Session,
    protected readonly post: (update: Update) => void,
  ) {
    super(session);
    const guard = new RevisionGuard(session);
    this.handlers = guard.around({
      ...masterRequests(session, guard.once, this.closed),
      ready: () => this.loaded(),
      showSheets: ({ sheets }) => {
        this.asked = sheets;
        this.redraw(['sheets']);
      },
    });
  }

  async receive(message: unknown): Promise<void> {
    const id = idOf(message);
    if (id === undefined) return;
    const reply: Reply = isEnvelope(message)
      ? await answer(this.handlers, message, (error) => this.session.host.report(error))
      : unusable();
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

  protected async loaded(): Promise<void> {
    await this.drawAll();
    if (this.turning) this.post(this.turning);
    this.turning = undefined;
  }

  protected abstract sheets(tasksOf: TasksOf): SheetView[];

  protected drawings(): Drawings {
    const { host, secrecy, rolls, tasks, sheetEdits } = this.session;
    const tasksOf: TasksOf = (root) => ({ list: tasks.list(root), save: tasks.lists.of(root).status });
    return {
      settings: () =>
        this.post({
          type: 'settings',
          realDice: host.settings.realDice(),
          playersDice: host.settings.playersDiceOnly(),
          secret: secrecy.isOn,
        }),
      sheets: () => this.post({ type: 'sheets', sheets: this.sheets(tasksOf), lastEdit: sheetEdits.last(this.path) }),
      rolls: () => this.post({ type: 'rolls', rolls: rollsView(rootsOf(host.library), (root) => rolls.entries(root)) }),
    };
  }

  private async drawPart(part: Part): Promise<void> {
    await this.drawings()[part]?.();
  }
}

/** The editor of one file of sheets. */
export class SheetFileClient extends MasterClient {
  constructor(
    session: Session,
    post: (update: Update) => void,
    protected override readonly path: string,
    private readonly campaignRead: Promise<void>,
  ) {
    super(session, post);
  }

  get shownSheet(): Sheet | undefined {
    const { library } = this.session.host;
    return findSheet(library, this.asked[0] ?? '') ?? library.file(this.path)?.sheets[0];
  }

  protected override async loaded(): Promise<void> {
    await this.campaignRead;
    await super.loaded();
  }

  protected sheets(tasksOf: TasksOf): SheetView[] {
    const { library } = this.session.host;
    const file = library.file(this.path);
    return file ? sheetsOfFile(library, file, tasksOf) : [];
  }
}

/** The game master's panel. */
export class PanelClient extends MasterClient {
  private readonly checkpoints = new Checkpoints();
  private log = new LogFeed();
  private lobbies = 0;

  protected override loaded(): Promise<void> {
    this.log = new LogFeed();
    return super.loaded();
  }

  protected sheets(tasksOf: TasksOf): SheetView[] {
    const { library, editor } = this.session.host;
    const searched = this.asked.flatMap((key) => findSheet(library, key) ?? []);
    return sheetsView(library, editor.openFiles(), tasksOf, searched);
  }

  protected override drawings(): Drawings {
    return {
      ...super.drawings(),
      notices: () =>
        this.post({ type: 'notices', notices: this.session.notices.shown, dialog: this.session.dialogs.shown }),
      guests: () => this.post({ type: 'guests', guests: guestsView(this.session) }),
      waiting: () => this.post({ type: 'waiting', waiting: waitingView(this.session) }),
      fight: () => this.drawFight(),
      lobby: () => this.drawLobby(),
      simulation: () => this.post({ type: 'simulation', simulation: this.session.simulator.state }),
    };
  }

  private drawFight(): void {
    const { fights, secrecy, autopilot, revision, fightRevision, isWatched } = this.session;
    const open = fights.current;
    const seen = open && project(open.journal, GAME_MASTER, this.checkpoints);
    const fight =
      seen &&
      fightView(
        open.file,
        seen,
        open.source,
        {
          serial: open.serial,
          revision: fightRevision,
          playersSide: secrecy.playersSide(open) ?? '',
          watched: isWatched,
          save: open.file.status,
          notices: open.file.notices,
          automatic: autopilot.view(open),
          encounter: encounterView(open.encounter),
        },
        open.campaign,
      );
    this.post({ type: 'fight', fight: fight ?? null, log: this.log.patch(seen), revision });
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
