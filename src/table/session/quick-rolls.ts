import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { allTechniques } from '../../engine/sheet/meters';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { describeLogged, describeRoll } from '../rolls/describe';
import { owesSpending, type LoggedRoll } from '../rolls/logged-roll';
import { typedRoll, type AskedRoll } from '../rolls/prepared-roll';
import { labeled } from '../upkeep/edit';
import { campaignClosed, missingSheet, playable, type PlayableCharacter } from '../view/lookup';
import type { SessionHost } from './host';
import { askSheet } from './questions';
import { RollQuestions } from './roll-questions';
import type { Rolls } from './rolls';

/** The log of free dice that are rolled with no campaign open. */
const NO_CAMPAIGN = '';
/** A lens shows no revision, so the same click again within this many milliseconds is taken as a double click. */
const DOUBLE_CLICK = 400;

/** What a lens asks for: a table, or one of the last five. */
export interface LensRoll {
  /** The title of a random table, and its place among those of the note that share it. */
  readonly table?: string;
  readonly copy?: number;
  readonly character?: string;
  readonly label?: string;
  readonly expression?: string;
  readonly attribute?: string;
  readonly skill?: string;
  /** The trait is still to be picked, among all of this kind. */
  readonly among?: 'attribute' | 'skill';
  readonly technique?: string;
}

/** The rolls from a lens and from “Paravent: Roll”. They ask and answer through prompts, with no panel. */
export class QuickRolls {
  private readonly questions: RollQuestions;
  private lastClick?: { readonly lens: string; readonly at: number };

  constructor(
    private readonly host: SessionHost,
    private readonly rolls: Rolls,
  ) {
    this.questions = new RollQuestions(host.prompts, host.memory);
  }

  /** Asks for an expression unless a key binding gives one. Free dice still work on a sheet that has errors. */
  async typed(campaign: Campaign | undefined, sheet: Sheet | undefined, given?: string): Promise<void> {
    const by = sheet && campaign?.character(sheet) ? playable(this.host.library, sheet) : undefined;
    const expression = given ?? (await this.questions.expression(by));
    if (expression !== undefined) await this.roll(campaign?.root ?? NO_CAMPAIGN, typedRoll(by, expression));
  }

  /** `path` is the file that shows the lens. */
  async fromLens(path: string, lens: LensRoll): Promise<void> {
    if (this.isDoubleClick(JSON.stringify([path, lens]))) return;
    const { character, label, expression, attribute, skill, among, technique } = lens;
    const campaign = this.host.library.campaignOf(path);
    if (!campaign) throw campaignClosed();
    if (lens.table !== undefined) return this.rollOnTable(campaign.root, path, lens);
    const isGroup = character !== undefined && campaign.rollingGroup(character);
    if (isGroup && expression !== undefined) return this.rollForGroup(campaign, character, expression);
    const by = character === undefined ? undefined : this.characterNamed(campaign, path, character);
    const trait = by && among ? await this.questions.trait(by, among) : (skill ?? attribute);
    if (expression !== undefined) await this.roll(campaign.root, { by, label, roll: { expression } });
    else if (technique !== undefined) {
      const user = by ?? (await this.askUser(campaign, path, technique));
      if (user) await this.roll(campaign.root, { by: user, roll: { technique } });
    } else if (trait !== undefined && by) {
      const roll = await this.questions.check(by, trait, skill !== undefined || among === 'skill');
      if (roll) await this.roll(campaign.root, { by, roll });
    }
  }

  private isDoubleClick(lens: string): boolean {
    const [last, at] = [this.lastClick, this.host.clock.now().getTime()];
    this.lastClick = { lens, at };
    return last?.lens === lens && at - last.at < DOUBLE_CLICK;
  }

  /** The file's own sheet of that name tells namesakes apart in a campaign that plays several games. */
  private systemOf(path: string, name: string): string | undefined {
    return this.host.library.file(path)?.sheets.find((sheet) => sameName(sheet.name ?? '', name))?.system;
  }

  private characterNamed(campaign: Campaign, path: string, name: string): PlayableCharacter {
    const system = this.systemOf(path, name);
    const sheet = system === undefined ? campaign.characterNamed(name) : campaign.find('character', system, name);
    if (!sheet) throw missingSheet(name);
    return playable(this.host.library, sheet);
  }

  private async askUser(campaign: Campaign, path: string, technique: string): Promise<PlayableCharacter | undefined> {
    const users = campaign.sheets('character', this.systemOf(path, technique)).filter((sheet) => {
      const character = campaign.character(sheet);
      return character !== undefined && allTechniques(character).some(({ name }) => sameName(name, technique));
    });
    if (users.length === 0) throw new Refusal(t('No character can roll “{technique}”.', { technique }));
    const sheet = await askSheet(this.host.prompts, users, t('Who uses {technique}?', { technique }));
    return sheet && playable(this.host.library, sheet);
  }

  private roll(root: string, asked: AskedRoll): Promise<void> {
    return this.rollAndTell(root, (dice) => this.rolls.roll(root, [asked], { dice }));
  }

  private rollOnTable(root: string, path: string, { table: title, copy = 0 }: LensRoll): Promise<void> {
    const table = this.host.library.file(path)?.tables.filter((each) => each.title === title)[copy];
    if (!table) throw new Refusal(t('This table is no longer there.'));
    return this.rollAndTell(root, (dice) => this.rolls.rollOn(root, table, dice));
  }

  private async rollAndTell(root: string, roll: (dice?: readonly number[]) => LoggedRoll): Promise<void> {
    const entry = this.host.settings.realDice() ? await this.questions.withRealDice(roll) : roll();
    if (entry) void this.announce(root, entry);
  }

  private async rollForGroup(campaign: Campaign, group: string, expression: string): Promise<void> {
    const { library, settings, prompts } = this.host;
    const asked = campaign.rollersNamed(group).map((sheet) => typedRoll(playable(library, sheet), expression));
    const roll = (dice?: readonly number[]): LoggedRoll[] => this.rolls.rollEach(campaign.root, asked, dice);
    const entries = settings.realDice() ? await this.questions.withRealDice(roll) : roll();
    const results = entries?.flatMap(({ rolls }) =>
      rolls.map((made) => labeled(made.character ?? '', describeRoll(made).result)),
    );
    if (results) void prompts.notify('info', [expression, ...results].join(' · '));
  }

  /** A notification shows one line until it is opened, so the result comes first. */
  private async announce(root: string, entry: LoggedRoll): Promise<void> {
    const { prompts } = this.host;
    const told = describeLogged(entry).lines.flatMap(({ result, subject, breakdown, spent, warning }) => [
      result,
      entry.secret && t('Secret'),
      subject,
      warning,
      breakdown,
      spent,
    ]);
    const button = owesSpending(entry) ? t('Apply to the sheet') : undefined;
    if (!(await prompts.notify('info', told.filter(Boolean).join(' · '), button))) return;
    await this.rolls.applySpending(root, entry.id).catch((error: unknown) => {
      if (error instanceof Refusal) void prompts.notify('warning', error.message);
      else this.host.report(error);
    });
  }
}
