import * as vscode from 'vscode';
import { logOf, type Passage } from '../../table/journal/log';
import type { PlayersUpdate, Update } from '../../table/protocol/updates';
import { fightView } from '../../table/view/fight';
import { lobbyView } from '../../table/view/lobby';
import { logPatch } from '../../table/view/log';
import { keyOf } from '../../table/view/lookup';
import { playersFightView, playersRestView } from '../../table/view/players';
import { rollsView, type RollView } from '../../table/view/rolls';
import { sheetsView } from '../../table/view/sheets';
import type { Panel } from './panel';
import type { Room } from './room';

type Part = 'settings' | 'sheets' | 'fight' | 'rolls' | 'lobby' | 'players';

/** Keystrokes within this many milliseconds are drawn together. */
const TYPING = 60;

/** Keeps both panels true to the room. Each part is drawn on its own, so a fault in one leaves the others. */
export class Presenter implements vscode.Disposable {
  private readonly stale = new Set<Part>();
  private sentLog: readonly Passage[] = [];
  private lobbies = 0;
  private typing?: ReturnType<typeof setTimeout>;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly room: Room,
    private readonly table: Panel<Update>,
    private readonly players: Panel<PlayersUpdate>,
  ) {
    const { campaigns, keeping } = room;
    this.subscriptions = [
      campaigns.onDidChange(() => this.typed()),
      keeping.fights.onDidChange(() => this.redraw('fight', 'players', 'lobby')),
      keeping.rolls.onDidChange(() => this.redraw('rolls', 'players')),
      keeping.tasks.onDidChange(() => this.redraw('sheets', 'players')),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        if (opened.length + closed.length > 0) this.redraw('sheets', 'lobby');
      }),
      vscode.workspace.onDidChangeConfiguration(() => this.redraw('settings', 'lobby')),
      vscode.window.onDidChangeActiveTextEditor(() => this.followEditor()),
    ];
  }

  /** For a page that has just loaded, and holds nothing. */
  drawTable(): void {
    this.sentLog = [];
    this.redraw('settings', 'sheets', 'fight', 'rolls', 'lobby');
  }

  /** All the changes of one command are drawn once, before its answer is sent. */
  redraw(...parts: Part[]): void {
    if (this.stale.size === 0) queueMicrotask(() => this.flush());
    for (const part of parts) this.stale.add(part);
  }

  dispose(): void {
    clearTimeout(this.typing);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private typed(): void {
    this.typing ??= setTimeout(() => {
      this.typing = undefined;
      this.redraw('sheets', 'fight', 'rolls', 'lobby', 'players');
    }, TYPING);
  }

  private followEditor(): void {
    const file = this.room.activeFile;
    if (file?.kind === 'character') this.table.post({ type: 'show', sheet: keyOf({ file, index: 0 }) });
    if (file) this.redraw('lobby');
  }

  private flush(): void {
    const parts = [...this.stale].filter((part) => (part === 'players' ? this.players : this.table).live);
    this.stale.clear();
    for (const part of parts) this.draw(part).catch(console.error);
  }

  private async draw(part: Part): Promise<void> {
    const drawings: Record<Part, () => unknown> = {
      settings: () => this.drawSettings(),
      sheets: () => this.drawSheets(),
      rolls: () => this.table.post({ type: 'rolls', rolls: this.rolls() }),
      fight: () => this.drawFight(),
      lobby: () => this.drawLobby(),
      players: () => this.drawPlayers(),
    };
    await drawings[part]();
  }

  private drawSettings(): void {
    this.table.post({
      type: 'settings',
      realDice: vscode.workspace.getConfiguration('paravent').get('realDice', false),
    });
  }

  private drawSheets(): void {
    const { library, openFiles, keeping } = this.room;
    this.table.post({ type: 'sheets', sheets: sheetsView(library, openFiles, (root) => keeping.tasks.list(root)) });
  }

  private rolls(): RollView[] {
    return rollsView(this.room.roots, (root) => this.room.keeping.rolls.entries(root));
  }

  private drawFight(): void {
    const { room } = this;
    const open = room.keeping.fights.current;
    const passages = open ? logOf(open.journal, 'master') : [];
    const fight =
      open &&
      fightView(open.journal, open.source, {
        revision: room.revision,
        playersSide: room.playersSide,
        save: open.saveState,
        notices: open.notices,
      });
    this.table.post({ type: 'fight', fight: fight ?? null, log: logPatch(this.sentLog, passages) });
    this.sentLog = passages;
  }

  private async drawLobby(): Promise<void> {
    const { fights } = this.room.keeping;
    const turn = ++this.lobbies;
    // Behind a fight the saved ones are out of sight, and listing them reads the disk.
    const saved = fights.current ? [] : await fights.list();
    if (turn === this.lobbies)
      this.table.post({ type: 'lobby', lobby: lobbyView(this.room.library, this.room.campaign, saved) });
  }

  private drawPlayers(): void {
    const { keeping, roots } = this.room;
    const { current } = keeping.fights;
    // A simulated fight would give away an encounter that is still to come.
    const view =
      current && current.saveState.state !== 'unsaved'
        ? playersFightView(current.journal, this.room.playersSide)
        : playersRestView(
            this.rolls(),
            roots.flatMap((root) => keeping.tasks.list(root)),
          );
    this.players.post({ type: 'players', view });
  }
}
