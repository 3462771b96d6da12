import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import type { SourceFile } from '../../campaign/source-file';
import type { Fight } from '../../engine/fight/fight';
import { Refusal } from '../../engine/refusal';
import type { LineUp } from '../../table/view/line-up';
import { usualPlayersSide } from '../../table/view/players';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import type { Keeping } from '../keeping/keeping';
import type { OpenFight } from '../keeping/open-fight';

const PLAYERS_SIDES = 'paravent.playersSides';

/** What the panels look at: the open sheets, the campaign at hand and the fight on the table. */
export class Room {
  private lastFile?: string;
  private lastFight?: Fight;
  private moves = 0;

  constructor(
    readonly campaigns: Campaigns,
    readonly keeping: Keeping,
    private readonly memory: vscode.Memento,
  ) {}

  get library(): Library {
    return this.campaigns.library;
  }

  get roots(): string[] {
    return this.library.campaigns().map(({ root }) => root);
  }

  /** The campaign of the last file worked on, which stays so while the panel has the focus. */
  get campaign(): Campaign | undefined {
    const path = this.activeFile?.path ?? this.lastFile ?? this.openFiles[0]?.path;
    return (path === undefined ? undefined : this.library.campaignOf(path)) ?? this.library.campaigns()[0];
  }

  get activeFile(): SourceFile | undefined {
    const uri = vscode.window.activeTextEditor?.document.uri;
    const file = uri && this.campaigns.fileAt(uri);
    if (file) this.lastFile = file.path;
    return file;
  }

  get openFiles(): SourceFile[] {
    return this.campaigns.openFiles();
  }

  /** Throws a `Refusal` when there is none. */
  get fight(): OpenFight {
    const { current } = this.keeping.fights;
    if (!current) throw new Refusal(t('No fight is on the table.'));
    return current;
  }

  /** Tells one state of the table from every other. */
  get revision(): number {
    const fight = this.keeping.fights.current?.journal.fight;
    if (fight !== this.lastFight) [this.lastFight, this.moves] = [fight, this.moves + 1];
    return this.moves;
  }

  /** Kept by campaign, since the players' side bears the same name from one fight to the next. Empty for none. */
  get playersSide(): string {
    const { root, journal } = this.fight;
    const chosen = this.memory.get<Record<string, string>>(PLAYERS_SIDES)?.[root];
    const holds = chosen === '' || journal.fight.fighters.some(({ side }) => side === chosen);
    return chosen !== undefined && holds ? chosen : usualPlayersSide(journal);
  }

  start({ root, title, rules, entrants }: LineUp): Promise<void> {
    return this.keeping.fights.start(root, title, rules, entrants);
  }

  async choosePlayersSide(side: string): Promise<void> {
    await this.memory.update(PLAYERS_SIDES, { ...this.memory.get<object>(PLAYERS_SIDES), [this.fight.root]: side });
  }
}
