import type { CharacterSource, Command } from '../../engine/fight/command';
import type { Journal, PlayContext, Override } from '../../table/journal/journal';
import type { SaveState } from '../../table/saving/files';
import type { SavedFight } from '../../table/saving/saved-fight';
import type { Campaigns } from '../campaigns/campaigns';
import { findCampaign } from './campaign-at';
import { freshDice } from './chance';

/** A fight on the table: each move is played, saved and announced. One that throws a `Refusal` changes nothing. */
export class OpenFight {
  constructor(
    readonly root: string,
    private readonly saved: SavedFight,
    private readonly campaigns: Campaigns,
    private readonly changed: () => void,
  ) {}

  get journal(): Journal {
    return this.saved.journal;
  }

  /** Its file as the library names paths. A preview has none until a command is played in it. */
  get uri(): string | undefined {
    return this.saved.path;
  }

  /** The campaign as it is now, if it is open. */
  get source(): CharacterSource | undefined {
    return findCampaign(this.campaigns, this.root)?.source(this.journal.fight.rules.system.id);
  }

  get saveState(): SaveState {
    return this.saved.status;
  }

  get notices(): readonly string[] {
    return this.saved.notices;
  }

  dismissNotices(): void {
    this.saved.notices = [];
    this.changed();
  }

  /** Resolves once saving has ended, well or not. */
  save(): Promise<void> {
    const saving = this.saved.save();
    this.changed();
    return saving;
  }

  play(command: Command): void {
    this.journal.play(command, this.means());
    void this.save();
  }

  override(override: Override): void {
    this.journal.override(override, this.means());
    void this.save();
  }

  undo(): boolean {
    return this.moved(this.journal.undo());
  }

  redo(): boolean {
    return this.moved(this.journal.redo());
  }

  goTo(played: number): boolean {
    return this.moved(this.journal.goTo(played));
  }

  private means(): PlayContext {
    return { dice: freshDice(), source: this.source };
  }

  /** Stepping through a preview leaves no file behind. */
  private moved(moved: boolean): boolean {
    if (moved && this.saveState.state === 'unsaved') this.changed();
    else if (moved) void this.save();
    return moved;
  }
}
