import * as vscode from 'vscode';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { fightPage, type Account } from '../../table/export/fight-page';
import { render, type Format } from '../../table/export/formats';
import type { Page } from '../../table/export/page';
import { sheetPage } from '../../table/export/sheet-page';
import type { Journal } from '../../table/journal/journal';
import { isFightFile } from '../../table/saving/fight-file';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf, uriOf } from '../campaigns/paths';
import { activeCharacter, askCampaign, askSheet } from './active';
import { askAccount, askFormat } from './ask-export';
import { campaignAt, rollerNamed, rollerOf, type Named } from './campaign-at';
import type { Fights } from './fights';
import { inform } from './notify';

/** Text for a forum goes to the clipboard. A page goes to a file, which the editor proposes to put in `folder`. */
async function deliver(page: Page, folder: string, given?: Format): Promise<void> {
  const format = given ?? (await askFormat(page.title));
  if (format === undefined) return;
  const text = render(page, format);
  if (format !== 'html') {
    await vscode.env.clipboard.writeText(text);
    void inform(t('Copied as {format}.', { format: { markdown: 'Markdown', bbcode: 'BBCode' }[format] }));
    return;
  }
  const name =
    page.title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 80) || 'paravent';
  const uri = await vscode.window.showSaveDialog({
    defaultUri: uriOf(`${folder}/${name}.html`),
    filters: { HTML: ['html'] },
  });
  if (!uri) return;
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  // A browser can reach only the files of the computer that it runs on.
  const buttons = uri.scheme === 'file' && vscode.env.remoteName === undefined ? [t('Open in the Browser')] : [];
  const saved = t('Saved as {file}. Open it in a browser to print it.', { file: vscode.workspace.asRelativePath(uri) });
  void inform(saved, ...buttons).then((open) => open !== undefined && vscode.env.openExternal(uri));
}

function clickedIn(argument: unknown): { uri: vscode.Uri; name?: unknown } | undefined {
  if (argument instanceof vscode.Uri) return { uri: argument };
  const { uri, name } = { ...(argument as Record<string, unknown> | undefined) };
  return uri instanceof vscode.Uri ? { uri, name } : undefined;
}

export class Exports {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly fights: Fights,
  ) {}

  /** Exports what was clicked in the explorer or the campaign tree, else the active file or the current fight. */
  async export(argument?: unknown): Promise<void> {
    await Promise.all([this.campaigns.settled(), this.fights.restored]);
    const clicked = clickedIn(argument);
    const uri = clicked?.uri ?? vscode.window.activeTextEditor?.document.uri;
    if (uri && isFightFile(uri.path)) {
      const { journal, root } = await this.fights.peek(pathOf(uri));
      return this.fight(journal, root);
    }
    if (clicked) {
      await this.campaigns.settled(clicked.uri);
      const sheets = this.campaigns.fileAt(clicked.uri)?.sheets ?? [];
      return this.sheetAmong(sheets.filter(({ name }) => clicked.name === undefined || name === clicked.name));
    }
    const active = activeCharacter(this.campaigns);
    const { current } = this.fights;
    if (current && !(active && vscode.window.activeTextEditor)) return this.fight(current.journal, current.root);
    if (active) return this.sheetAmong([active]);
    const campaign = await askCampaign(this.campaigns);
    if (campaign) await this.sheetAmong(campaign.sheets('character'));
  }

  async copyFight(account: Account, format: Format): Promise<void> {
    const { current } = this.fights;
    if (!current) throw new Refusal(t('No fight is open.'));
    await deliver(fightPage(current.journal, account), current.root, format);
  }

  async sheet(root: string, named: Named, format?: Format): Promise<void> {
    const { rules, character } = rollerNamed(campaignAt(this.campaigns, root), named);
    await deliver(sheetPage(rules, character), root, format);
  }

  private async fight(journal: Journal, root: string): Promise<void> {
    const account = await askAccount(journal);
    if (account) await deliver(fightPage(journal, account), root);
  }

  private async sheetAmong(sheets: readonly Sheet[]): Promise<void> {
    const characters = sheets.filter(({ kind }) => kind === 'character');
    if (characters.length === 0) throw new Refusal(t('Only a character sheet or a saved fight can be exported.'));
    const sheet = await askSheet(characters, t('Which character?'));
    const campaign = sheet && this.campaigns.library.campaignOf(sheet.file.path);
    if (!campaign) return;
    const { rules, character } = rollerOf(campaign, sheet);
    await deliver(sheetPage(rules, character), campaign.root);
  }
}
