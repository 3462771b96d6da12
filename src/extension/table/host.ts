import * as vscode from 'vscode';
import type { SampledFight } from '../../engine/simulation/play';
import { Journal } from '../../table/journal/journal';
import { answer, type Handlers } from '../../table/protocol/answer';
import { idOf, isEnvelope } from '../../table/protocol/requests';
import type { PlayersUpdate, Tab, Update } from '../../table/protocol/updates';
import { t } from '../../text/translate';
import type { Platform } from '../platform';
import { Simulator } from '../simulation/simulator';
import { fightRequests } from './fight-requests';
import { Panel } from './panel';
import { Presenter } from './presenter';
import type { Room } from './room';
import { sheetRequests } from './sheet-requests';

/** The two panels, and what passes between them and the room. */
export class Host implements vscode.Disposable {
  readonly players: Panel<PlayersUpdate>;
  private readonly table: Panel<Update>;
  private readonly presenter: Presenter;
  private readonly simulator: Simulator;
  private readonly handlers: Handlers;
  /** Where to turn a page that is still loading. */
  private turning?: Update;

  constructor(
    context: vscode.ExtensionContext,
    private readonly room: Room,
    platform: Platform,
  ) {
    this.table = new Panel(context.extensionUri, {
      viewType: 'paravent.table',
      title: t('Table'),
      audience: 'master',
      receive: (message) => void this.fromTable(message),
    });
    this.players = new Panel(context.extensionUri, {
      viewType: 'paravent.players',
      title: t("Players' view"),
      audience: 'players',
      receive: (message) => void this.fromPlayers(message),
    });
    this.presenter = new Presenter(room, this.table, this.players);
    this.simulator = new Simulator(room.campaigns, platform, {
      post: (state) => this.table.post({ type: 'simulation', state }),
      reveal: () => this.show('simulator'),
      showFight: (sample) => this.showSample(sample),
    });
    this.handlers = {
      ...sheetRequests(room),
      ...fightRequests(room),
      reveal: ({ file, line }) => this.reveal(file, line),
      ready: () => this.tableLoaded(),
      run: ({ command }) => vscode.commands.executeCommand(`paravent.${command}`).then(() => undefined),
      realDice: ({ on }) => vscode.workspace.getConfiguration('paravent').update('realDice', on, true),
      simulation: ({ message }) => this.simulator.receive(message),
      playersSide: ({ side }) => room.choosePlayersSide(side).then(() => this.presenter.redraw('fight', 'players')),
    };
  }

  show(tab?: Tab, sheet?: string): void {
    this.table.show();
    if (this.table.live) this.table.post({ type: 'show', tab, sheet });
    else this.turning = { type: 'show', tab, sheet };
  }

  dispose(): void {
    for (const part of [this.simulator, this.presenter, this.table, this.players]) part.dispose();
  }

  private async fromTable(message: unknown): Promise<void> {
    const id = idOf(message);
    if (id === undefined) return;
    // A form can hold what no request takes, such as 2.5 for a difficulty.
    const reply = isEnvelope(message)
      ? await answer(this.handlers, message, console.error)
      : { refusal: t('A value here cannot be used. Numbers must be whole, and texts and numbers of a sensible size.') };
    this.table.post({ type: 'answer', id, answer: reply });
  }

  /** The players' page can ask for its view, and for nothing else. */
  private async fromPlayers(message: unknown): Promise<void> {
    if (!isEnvelope(message) || message.type !== 'ready') return;
    await this.room.keeping.fights.restored;
    this.players.live = true;
    this.presenter.redraw('players');
  }

  private async tableLoaded(): Promise<void> {
    await this.room.keeping.fights.restored;
    this.table.live = true;
    if (this.turning) this.table.post(this.turning);
    this.turning = undefined;
    this.presenter.drawTable();
    this.table.post({ type: 'simulation', state: this.simulator.state });
  }

  private async reveal(file: string, line: number): Promise<void> {
    if (!this.room.library.file(file)) return;
    await this.room.campaigns.reveal(file, Math.max(1, line));
    this.table.stepAside();
  }

  private showSample({ title, rules, opening, steps }: SampledFight): void {
    const { chosen } = this.simulator.state;
    const campaign = (chosen === null ? undefined : this.room.library.campaignOf(chosen)) ?? this.room.campaign;
    if (campaign)
      this.room.keeping.fights.preview(campaign.root, Journal.ofSteps({ title, rules, events: opening }, steps));
    this.show('fight');
  }
}
