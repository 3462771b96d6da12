import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import type { Fight } from '../../engine/fight/fight';
import { Refusal } from '../../engine/refusal';
import type { SampledFight } from '../../engine/simulation/play';
import { t, type Language } from '../../text/translate';
import { Journal } from '../journal/journal';
import type { PlayersUpdate, Tab, Update } from '../protocol/updates';
import { Calls } from '../seats/calls';
import { Guests } from '../seats/guests';
import { HeldMoves } from '../seats/held-moves';
import { OwnDice } from '../seats/own-dice';
import { Readiness } from '../seats/readiness';
import { seatsOf, type PartySeat, type Seat } from '../seats/seat';
import { SeatClient } from '../seats/seat-client';
import { SheetChanges } from '../seats/sheet-changes';
import { Sights } from '../seats/sights';
import { Waiting } from '../seats/waiting';
import { SimulationController } from '../simulator/controller';
import { WorkerPool } from '../simulator/pool';
import { WinRates } from '../simulator/win-rates';
import { lineUpOfEncounter, lineUpOfFighters } from '../view/line-up';
import { encountersAmong, keyOf, nameOf, rootsOf } from '../view/lookup';
import { Autopilot } from './autopilot';
import type { Client, Part } from './client';
import { Dialogs } from './dialogs';
import { Exports } from './exports';
import { Fights } from './fights';
import type { SessionHost } from './host';
import { PanelClient, SheetFileClient } from './master-clients';
import { Notices } from './notices';
import { PlayersClient, type Reader } from './players-client';
import { askSheet } from './questions';
import { QuickRolls } from './quick-rolls';
import { Rolls } from './rolls';
import { Secrecy } from './secrecy';
import { SheetEdits } from './sheet-edits';
import { Storage } from './storage';
import { Tasks } from './tasks';

/** The one owner of the fight on the table, the rolls, the tasks and the clients that look at them. */
export class Session {
  readonly fights: Fights;
  readonly secrecy: Secrecy;
  readonly autopilot: Autopilot;
  readonly notices = new Notices(() => this.redraw('notices'));
  readonly dialogs = new Dialogs(() => this.redraw('notices'));
  readonly rolls: Rolls;
  readonly quickRolls: QuickRolls;
  readonly tasks: Tasks;
  readonly sheetEdits: SheetEdits;
  readonly exports: Exports;
  readonly simulator: SimulationController;
  readonly winRates: WinRates;
  readonly guests: Guests;
  readonly sights: Sights = new Sights(this);
  readonly waiting: Waiting;
  readonly heldMoves: HeldMoves = new HeldMoves(this);
  readonly readiness: Readiness = new Readiness(this);
  readonly ownDice: OwnDice;
  readonly calls: Calls = new Calls(this);
  readonly sheetChanges: SheetChanges;

  /** Goes up with each new state of the fight, and each roll or task that a client asks for. */
  revision = 0;
  /** The revision at which the fight took its present state. */
  fightRevision = 0;
  /** The same, less the automatic moves since. */
  decisionRevision = 0;

  private readonly storage: Storage;
  private readonly pool: WorkerPool;
  private readonly clients = new Set<Client>();
  private readonly fightListeners = new Set<() => void>();
  private lastState?: Fight;
  private lastFile?: string;
  private roots: readonly string[] = [];

  constructor(readonly host: SessionHost) {
    this.storage = new Storage(host);
    this.fights = new Fights(host, this.storage, () => this.fightChanged());
    this.secrecy = new Secrecy(host.memory, this.fights, () => this.redraw('settings', 'fight'));
    this.guests = new Guests(host.memory, (...parts) => this.redraw(...parts));
    this.waiting = new Waiting(host.memory, () => this.redraw('waiting'));
    this.ownDice = new OwnDice(host.memory, (open) => this.sights.throwersIn(open));
    this.autopilot = new Autopilot(host, this.secrecy, () => this.fights.current, this.ownDice, this.heldMoves);
    this.sheetEdits = new SheetEdits(host, () => this.redraw('sheets'));
    this.rolls = new Rolls(host, this.storage, this.secrecy, this.sheetEdits, () => this.redraw('rolls'));
    this.quickRolls = new QuickRolls(host, this.rolls);
    this.tasks = new Tasks(host, this.storage, this.secrecy, this.rolls, () => this.redraw('sheets'));
    this.exports = new Exports(host, this.secrecy);
    this.sheetChanges = new SheetChanges(this);
    this.pool = new WorkerPool(host.workers);
    this.winRates = new WinRates(host.library, this.pool);
    this.simulator = new SimulationController(host.library, this.pool, {
      changed: () => this.redraw('simulation'),
      showFight: (sample) => this.showSample(sample),
      write: (plan) => this.sheetEdits.make(plan),
    });
  }

  /** The campaign of the last file worked on, which stays so while the panel has the focus. */
  get campaign(): Campaign | undefined {
    const { library, editor } = this.host;
    const path = editor.activeFile()?.path ?? this.lastFile ?? editor.openFiles()[0]?.path;
    return (path === undefined ? undefined : library.campaignOf(path)) ?? library.campaigns()[0];
  }

  /** Every open campaign, that one first. */
  get campaigns(): Campaign[] {
    const { campaign } = this;
    return [...new Set([...(campaign ? [campaign] : []), ...this.host.library.campaigns()])];
  }

  /** Whether a players' view is open. */
  get isWatched(): boolean {
    return [...this.clients].some((client) => client instanceof PlayersClient);
  }

  /** One for each player character of a campaign. */
  seatsIn(root: string): PartySeat[] {
    return seatsOf(this.host.library, root);
  }

  connectMaster(post: (update: Update) => void): PanelClient {
    return this.add(new PanelClient(this, post));
  }

  /** For the page that edits the file at `path`. It is first drawn once `campaignRead` resolves. */
  connectSheetFile(path: string, post: (update: Update) => void, campaignRead = Promise.resolve()): SheetFileClient {
    return this.add(new SheetFileClient(this, post, path, campaignRead));
  }

  /** For a shared screen. One that came by a link has its own language, and sees one campaign. */
  connectPlayers(post: (update: PlayersUpdate) => void, reader?: Reader): PlayersClient {
    return this.add(new PlayersClient(this, post, reader));
  }

  /** For one player's own page. */
  connectSeat(post: (update: PlayersUpdate) => void, seat: Seat, spoken: Language): SeatClient {
    return this.add(new SeatClient(this, post, seat, spoken));
  }

  disconnect(client: Client): void {
    this.clients.delete(client);
    // A million fights would keep every core busy, with no Cancel in sight.
    const isPanel = (one: Client): boolean => one instanceof PanelClient;
    if (isPanel(client) && ![...this.clients].some(isPanel)) this.simulator.stop();
    this.redraw('fight');
  }

  /** `listener` hears of another fight on the table, a move in it, or news of its saving. */
  onFightChange(listener: () => void): { dispose(): void } {
    this.fightListeners.add(listener);
    return { dispose: () => void this.fightListeners.delete(listener) };
  }

  /** Tells every client that these parts of the table may have changed. */
  redraw(...parts: Part[]): void {
    this.sights.forget(parts);
    for (const client of this.clients) client.redraw(parts);
  }

  /** Turns the game master's panel to a tab, or to a sheet by its key. */
  show(tab?: Tab, sheet?: string): void {
    for (const client of this.clients) if (client instanceof PanelClient) client.show(tab, sheet);
  }

  /** Starts the encounter among these sheets, and asks which if `name` leaves several. False if the user gave up. */
  async startEncounter(sheets: readonly Sheet[], name?: string): Promise<boolean> {
    const encounters = encountersAmong(sheets, name);
    if (encounters.length === 0) throw new Refusal(t('This file holds no encounter that can be read.'));
    const sheet = await askSheet(this.host.prompts, encounters, t('Which encounter starts?'));
    if (sheet) await this.fights.start(lineUpOfEncounter(this.host.library, sheet));
    return sheet !== undefined;
  }

  /** Two open characters fight at once. With any other number there are sides to choose, so the table is cleared. */
  async startDuel(): Promise<void> {
    const open = this.host.editor
      .openFiles()
      .flatMap(({ sheets }) => sheets.filter(({ kind }) => kind === 'character'));
    const chosen = open.map((sheet) => ({ sheet, side: nameOf(sheet), count: 1 }));
    if (chosen.length === 2) await this.fights.start(lineUpOfFighters(this.host.library, chosen));
    else this.fights.pause();
  }

  /** Starts the simulator on an encounter, with the settings that its tab shows. */
  async simulate(encounter: Sheet): Promise<void> {
    this.show('simulator');
    await this.simulator.handle({ do: 'choose', encounter: keyOf(encounter) });
    void this.simulator.handle({ do: 'simulate', settings: this.simulator.state.settings });
  }

  /** To call when a sheet has changed, or a campaign has come or gone. */
  async campaignsChanged(): Promise<void> {
    const roots = rootsOf(this.host.library);
    for (const gone of this.roots.filter((root) => !roots.includes(root)))
      for (const kept of [this.storage, this.rolls.logs, this.tasks.lists]) kept.forget(gone);
    this.roots = roots;
    this.guests.invitation?.partyChanged();
    this.redraw('sheets', 'fight', 'rolls', 'lobby', 'guests');
    const fight = this.fights.current;
    const root = fight?.root;
    await this.fights.followRenaming();
    if (fight && root !== undefined && fight.root !== root) this.secrecy.followRenaming(root, fight.root);
  }

  /** To call when the user's settings have changed. A move may have been waiting for real dice. */
  settingsChanged(): void {
    this.autopilot.follow();
    this.redraw('settings', 'lobby', 'fight');
  }

  /** To call when another file comes to the front of the editor. */
  activeFileChanged(): void {
    const file = this.host.editor.activeFile();
    if (!file) return;
    this.lastFile = file.path;
    if (file.kind === 'character') this.show(undefined, keyOf({ file, index: 0 }));
    this.redraw('lobby');
  }

  /** To call when the file of the rolls or of the tasks may have changed, or may now be elsewhere. */
  async rereadLists(): Promise<void> {
    await Promise.all([this.rolls.logs.reread(), this.tasks.lists.reread()]);
  }

  /** Resolves once the saves under way have ended, well or not: those of the fights, the rolls and the tasks. */
  async saved(): Promise<void> {
    await Promise.all([this.fights.settled(), this.rolls.logs.settled(), this.tasks.lists.settled()]);
  }

  dispose(): void {
    this.simulator.stop();
    this.winRates.follow([]);
    this.pool.dispose();
    this.autopilot.dispose();
    this.clients.clear();
  }

  /** Stops, and resolves once all that was played is saved. */
  async close(): Promise<void> {
    this.dispose();
    await this.sheetEdits.settled();
    await Promise.all([this.saved(), this.rereadLists()]);
  }

  private add<Added extends Client>(client: Added): Added {
    this.redraw('fight');
    this.clients.add(client);
    return client;
  }

  private fightChanged(): void {
    const open = this.fights.current;
    const state = open?.journal.fight;
    if (state !== this.lastState) {
      const isFirst = this.fightRevision === 0;
      [this.lastState, this.fightRevision] = [state, ++this.revision];
      if (!this.autopilot.isPlaying) this.decisionRevision = this.revision;
      this.notices.dropNews();
      this.heldMoves.dropLapsed();
      if (open && isFirst) this.ownDice.restore(open);
      else this.ownDice.follow(open);
    }
    this.autopilot.follow();
    if (open && !this.autopilot.isPlaying) this.heldMoves.playFreed(open);
    this.redraw('fight', 'lobby', 'waiting');
    for (const listener of this.fightListeners) listener();
  }

  private showSample({ title, rules, opening, steps }: SampledFight): void {
    const path = this.simulator.encounterFile;
    const campaign = (path === undefined ? undefined : this.host.library.campaignOf(path)) ?? this.campaign;
    if (campaign) this.fights.replay(campaign.root, Journal.ofSteps({ title, rules, events: opening }, steps));
    this.show('fight');
  }
}
