import type { Campaign } from '../../campaign/campaign';
import type { CharacterSource, Command } from '../../engine/fight/command';
import type { Journal, Override, PlayContext } from '../journal/journal';
import type { SavedFight } from '../saving/saved-fight';
import { findCampaign } from '../view/lookup';
import type { SessionHost } from './host';

/** A fight on the table: each move is played, saved and announced. One that throws a `Refusal` changes nothing. */
export class OpenFight {
  constructor(
    /** It changes when the campaign's folder is renamed. */
    public root: string,
    readonly file: SavedFight,
    private readonly host: SessionHost,
    private readonly changed: () => void,
  ) {
    file.onSaved = changed;
  }

  get journal(): Journal {
    return this.file.journal;
  }

  /** A script or a simulated fight, which has no file until a command is played in it. */
  get isReplay(): boolean {
    return this.file.status.state === 'unsaved';
  }

  /** The campaign as it is now, if it is open. */
  get campaign(): Campaign | undefined {
    return findCampaign(this.host.library, this.root);
  }

  get source(): CharacterSource | undefined {
    return this.campaign?.characterSource(this.journal.fight.rules.system.id);
  }

  dismissNotices(): void {
    this.file.notices = [];
    this.changed();
  }

  /** Resolves once saving has ended, well or not. */
  save(): Promise<void> {
    const saving = this.file.save();
    this.changed();
    return saving;
  }

  play(command: Command): void {
    this.journal.play(command, this.context());
    void this.save();
  }

  override(override: Override): void {
    this.journal.override(override, this.context());
    void this.save();
  }

  undo(): boolean {
    return this.afterStep(this.journal.undo());
  }

  redo(): boolean {
    return this.afterStep(this.journal.redo());
  }

  /** False when there is no such step. */
  goTo(played: number): boolean {
    return this.afterStep(this.journal.goTo(played));
  }

  /** Stepping through a replay leaves no file behind. */
  private afterStep(moved: boolean): boolean {
    if (!moved) return false;
    if (this.isReplay) this.changed();
    else void this.save();
    return true;
  }

  private context(): PlayContext {
    return { dice: this.host.dice(), source: this.source };
  }
}
