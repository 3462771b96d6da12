import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { describeLogged } from '../../table/rolls/describe';
import { owesSpending, prepareRoll, type LoggedRoll } from '../../table/rolls/logged-roll';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';
import { activeCampaign, activeCharacter, askSheet } from './active';
import { CheckQuestions } from './ask-check';
import { throwing } from './ask-dice';
import { rollerNamed, rollerOf } from './campaign-at';
import { inform, showingRefusal } from './notify';
import type { RollOrder, Rolls } from './rolls';

/** The log of free dice that are rolled with no campaign open. */
const NO_CAMPAIGN = '';
const LAST_EXPRESSION = 'expression';

/** What a lens asks for: one of the last four. */
export interface LensRoll {
  readonly uri: string;
  readonly character?: string;
  readonly label?: string;
  readonly expression?: string;
  readonly attribute?: string;
  readonly skill?: string;
  readonly technique?: string;
}

function namesOf(sheet: Sheet | undefined): Pick<RollOrder, 'character' | 'system'> {
  return { character: sheet?.name, system: sheet?.system };
}

/** Rolls from the palette and from lenses. */
export class RollCommands {
  private readonly questions: CheckQuestions;

  constructor(
    private readonly memory: vscode.Memento,
    private readonly campaigns: Campaigns,
    private readonly rolls: Rolls,
  ) {
    this.questions = new CheckQuestions(memory);
  }

  /** Asks for an expression unless a key binding gives one. */
  async roll(given?: unknown): Promise<void> {
    await this.campaigns.settled();
    const campaign = activeCampaign(this.campaigns) ?? this.campaigns.library.campaigns()[0];
    const active = activeCharacter(this.campaigns);
    // Free dice still work on a sheet that has errors.
    const sheet = active && campaign?.character(active) ? active : undefined;
    const expression = typeof given === 'string' ? given : await this.askExpression(campaign, sheet);
    if (expression !== undefined)
      await this.throw(campaign?.root ?? NO_CAMPAIGN, { ...namesOf(sheet), roll: { expression } });
  }

  async rollFromSheet({ uri, character, label, expression, attribute, skill, technique }: LensRoll): Promise<void> {
    await this.campaigns.settled();
    const path = pathOf(vscode.Uri.parse(uri));
    const campaign = this.campaigns.library.campaignOf(path);
    if (!campaign) throw new Refusal(t('This campaign is not open. Open its folder first.'));
    const sheets = this.campaigns.library.file(path)?.sheets ?? [];
    const sheetCalled = (name: string): Sheet | undefined => sheets.find((sheet) => sameName(sheet.name ?? '', name));
    const who = { character, system: character === undefined ? undefined : sheetCalled(character)?.system };
    const trait = skill ?? attribute;
    if (expression !== undefined) {
      await this.throw(campaign.root, { ...who, label, roll: { expression } });
    } else if (technique !== undefined) {
      const user =
        character === undefined ? namesOf(await this.askUser(campaign, technique, sheetCalled(technique))) : who;
      if (user.character !== undefined) await this.throw(campaign.root, { ...user, roll: { technique } });
    } else if (trait !== undefined && character !== undefined) {
      const roll = await this.questions.ask(rollerNamed(campaign, { ...who, character }), trait, skill !== undefined);
      if (roll) await this.throw(campaign.root, { ...who, roll });
    }
  }

  private async askExpression(campaign: Campaign | undefined, sheet: Sheet | undefined): Promise<string | undefined> {
    const by = campaign && sheet && rollerOf(campaign, sheet);
    const typed = await vscode.window.showInputBox({
      title: by ? t('Roll for {name}', { name: by.character.sheet.name }) : t('Roll dice'),
      prompt: by
        ? t('Traits of the sheet, numbers or dice, then maybe “vs” and a difficulty.')
        : t('Such as 2d6-1, or 1d10! + 12 vs 15.'),
      value: this.memory.get<string>(LAST_EXPRESSION),
      validateInput(expression) {
        try {
          prepareRoll(by ? { by, roll: { expression } } : { roll: { expression } });
          return undefined;
        } catch (error) {
          if (error instanceof Refusal) return error.message;
          throw error;
        }
      },
    });
    if (typed !== undefined) void this.memory.update(LAST_EXPRESSION, typed);
    return typed;
  }

  private askUser(campaign: Campaign, technique: string, its: Sheet | undefined): Promise<Sheet | undefined> {
    const users = campaign
      .sheets('character', its?.system)
      .filter((sheet) => campaign.character(sheet)?.techniques.some(({ name }) => sameName(name, technique)));
    if (users.length === 0) throw new Refusal(t('No character can roll “{technique}”.', { technique }));
    return askSheet(users, t('Who uses {technique}?', { technique }));
  }

  private async throw(root: string, order: RollOrder): Promise<void> {
    const entry = await throwing((dice) => this.rolls.roll(root, order, { dice }));
    if (entry) void showingRefusal(() => this.announce(root, entry));
  }

  /** A notification leaves the focus in the editor. It shows one line until it is opened, so the result comes first. */
  private async announce(root: string, entry: LoggedRoll): Promise<void> {
    const told = describeLogged(entry).lines.flatMap(({ result, subject, breakdown, spent }) => [
      result,
      subject,
      breakdown,
      spent,
    ]);
    const buttons = owesSpending(entry) ? [t('Apply to the sheet')] : [];
    if (await inform(told.filter(Boolean).join(' · '), ...buttons)) await this.rolls.applySpending(root, [entry.id]);
  }
}
