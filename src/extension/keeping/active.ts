import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';

/** The editor that has the focus or, when the panel has it, the one beside. */
function activeEditor(): vscode.TextEditor | undefined {
  return vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0];
}

/** The character sheet under the cursor. */
export function activeCharacter(campaigns: Campaigns): Sheet | undefined {
  const editor = activeEditor();
  if (!editor) return undefined;
  const offset = editor.document.offsetAt(editor.selection.active);
  const sheet = campaigns.fileAt(editor.document.uri)?.sheets.findLast(({ range }) => range.start <= offset);
  return sheet?.kind === 'character' ? sheet : undefined;
}

export function activeCampaign(campaigns: Campaigns): Campaign | undefined {
  const uri = activeEditor()?.document.uri;
  return uri && campaigns.fileAt(uri) && campaigns.library.campaignOf(pathOf(uri));
}

/** The campaign of the active file, else the only one, else the one that the user picks. */
export async function askCampaign(campaigns: Campaigns): Promise<Campaign | undefined> {
  const all = campaigns.library.campaigns().filter((campaign) => campaign.sheets('character').length > 0);
  if (all.length === 0) throw new Refusal(t('No open campaign has a character.'));
  const obvious = activeCampaign(campaigns) ?? (all.length === 1 ? all[0] : undefined);
  if (obvious) return obvious;
  const items = all.map((campaign) => ({ campaign, label: campaign.title }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which campaign?') }))?.campaign;
}

/** Asks only when there are several. */
export async function askSheet(sheets: readonly Sheet[], placeHolder: string): Promise<Sheet | undefined> {
  if (sheets.length <= 1) return sheets[0];
  const items = sheets.map((sheet) => ({ sheet, label: sheet.name ?? '' }));
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.sheet;
}
