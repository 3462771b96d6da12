import * as vscode from 'vscode';
import { editsOf, type Plan, type SheetChange } from '../../table/apply/plan';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { inform } from './notify';
import { writeEdits } from './write-edits';

interface Item extends vscode.QuickPickItem {
  readonly change?: SheetChange;
}

function summaryOf({ writes }: SheetChange): string {
  return writes.map(({ summary }) => summary).join(', ');
}

function itemsOf({ changes, omissions }: Plan): Item[] {
  const written = changes.map((change) => ({
    change,
    label: change.name,
    description: change.doubt,
    detail: summaryOf(change),
    picked: change.doubt === undefined,
  }));
  const left = omissions.map(({ name, reason }) => ({ label: `$(circle-slash) ${name}`, detail: reason }));
  const heading = { label: t('not written'), kind: vscode.QuickPickItemKind.Separator };
  return [...written, ...(left.length > 0 ? [heading, ...left] : [])];
}

/**
 * Shows what `plan` would change, then writes what the user keeps ticked, as one edit. Gives the names of the
 * characters that were written.
 */
export async function previewAndWrite(campaigns: Campaigns, title: string, plan: () => Plan): Promise<string[]> {
  await campaigns.settled();
  const shown = plan();
  if (shown.changes.length === 0) {
    const reasons = shown.omissions.map(({ name, reason }) => t('{label}: {result}', { label: name, result: reason }));
    void inform([t('There is nothing to write to the sheets.'), ...reasons].join(' '));
    return [];
  }
  const picked = await vscode.window.showQuickPick(itemsOf(shown), {
    title,
    placeHolder: t('Untick a character to leave its sheet alone, then press Enter.'),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  const chosen = picked?.flatMap(({ change }) => change ?? []) ?? [];
  if (chosen.length === 0) return [];

  const outcome = await writeEdits(campaigns, editsOf(chosen));
  // A sheet was edited while the preview was open: show what would now be written.
  if (outcome === 'stale') return previewAndWrite(campaigns, title, plan);
  if (outcome === 'declined') return [];
  const names = chosen.map(({ name }) => name);
  void inform(t('Sheets updated: {names}. Undo in any of them takes it back.', { names: names.join(', ') }));
  return names;
}
