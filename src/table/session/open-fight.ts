import type { Campaign } from '../../campaign/campaign';
import type { CharacterSource, Command } from '../../engine/fight/command';
import type { Fight } from '../../engine/fight/fight';
import { inForce } from '../journal/entry';
import type { Journal, Override, PlayContext } from '../journal/journal';
import { SteadyDice } from '../journal/table-dice';
import type { EncounterNotes, FightMarks } from '../saving/fight-file';
import type { SavedFight } from '../saving/saved-fight';
import { notesOf } from '../view/line-up';
import { findCampaign } from '../view/lookup';
import { diceOf } from './dice';
import type { SessionHost } from './host';

/** A fight on the table: each move is played, saved and announced. One that throws a `Refusal` changes nothing. */
export class OpenFight {
  private static opened = 0;
  readonly serial = ++OpenFight.opened;
  private dice?: { readonly fight: Fight; readonly steady: SteadyDice };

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

  /** The encounter's notes as they are now, or as they were if it is gone. */
  get encounter(): EncounterNotes {
    const { campaign, journal, file } = this;
    const { title, rules } = journal.opening;
    const sheet = file.marks.encounter && campaign?.find('encounter', rules.system.id, title);
    return sheet && !sheet.damage ? notesOf(sheet) : (file.marks.encounter ?? {});
  }

  /** How many commands count so far. */
  get length(): number {
    return inForce(this.journal.entries).length;
  }

  mark(marks: FightMarks): void {
    this.file.marks = { ...this.file.marks, ...marks };
    this.afterStep(true);
  }

  play(command: Command): void {
    this.record(command);
    void this.save();
  }

  /** Plays a command among several. The caller saves them together. `adapt` may put other dice in. */
  record(command: Command, adapt = (context: PlayContext): PlayContext => context): void {
    this.journal.play(command, adapt(this.context()));
    this.markAsNew();
  }

  override(override: Override): void {
    this.journal.override(override, this.context());
    this.markAsNew();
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

  /** After an undo or a ruling, the last entry stands where one that was copied did. */
  private markAsNew(): void {
    const { marks } = this.file;
    if (marks.copied) this.file.marks = { ...marks, copied: Math.min(marks.copied, this.length - 1) };
  }

  private context(): PlayContext {
    const { fight } = this.journal;
    if (this.dice?.fight !== fight) this.dice = { fight, steady: new SteadyDice(this.host.dice()) };
    return { dice: diceOf(this.host, this.dice.steady.nextTry()), source: this.source };
  }
}
