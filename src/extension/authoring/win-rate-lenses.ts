import * as vscode from 'vscode';
import type { SourceFile } from '../../campaign/source-file';
import { wordEstimate } from '../../engine/simulation/wording';
import type { Lens } from '../../language/lenses';
import { hasEnded, type WinRate, type WinRates } from '../../table/simulator/win-rates';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { isOwnFile } from '../campaigns/paths';

/** Milliseconds. Well above the editor's usual wait before it asks for lenses. */
const REMINDER = 1500;

function isWanted(document: vscode.TextDocument): boolean {
  const settings = vscode.workspace.getConfiguration('paravent', document);
  return isOwnFile(document.uri) && settings.get('winRates') !== false && settings.get('lenses') !== 'none';
}

function wordsOf({ estimate, problem }: WinRate): { title: string; tooltip?: string } {
  if (problem !== undefined) return { title: t('No win rate'), tooltip: problem };
  if (!estimate) return { title: t('Wins: …') };
  const { runs, isFinal } = estimate;
  const tooltip = t('From {runs} fights, with the encounter’s tactics. Click for the whole report.', { runs });
  return { title: wordEstimate(estimate) + (isFinal ? '' : ' …'), tooltip };
}

/** Has the encounters that are on screen estimated, and gives each the lens that shows its win rates. */
export class WinRateLenses implements vscode.Disposable {
  private readonly subscriptions: vscode.ExtensionContext['subscriptions'];
  /** The documents whose lenses hold a figure that was still to come. */
  private readonly behind = new Set<vscode.TextDocument>();
  private reminder?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly campaigns: Campaigns,
    private readonly winRates: WinRates,
    private readonly redraw: () => void,
  ) {
    const follow = (): void => this.follow();
    this.subscriptions = [
      campaigns.onDidChange(follow),
      vscode.window.onDidChangeVisibleTextEditors(follow),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('paravent') && follow()),
      // The editor asks for lenses a moment after it is told to, and starts that wait again each time that it is told.
      winRates.onChange(() => this.catchUp()),
      vscode.workspace.onDidCloseTextDocument((document) => this.behind.delete(document)),
    ];
  }

  lensesIn(document: vscode.TextDocument, file: SourceFile): Lens[] {
    this.behind.delete(document);
    if (file.kind !== 'encounter' || !isWanted(document)) return [];
    // The editor may ask before it has said that the document is on screen.
    this.follow();
    return file.sheets.flatMap((sheet) => {
      const [found, encounter] = [this.winRates.of(sheet), sheet.name];
      if (!found || encounter === undefined) return [];
      if (!hasEnded(found)) this.behind.add(document);
      return { range: sheet.nameRange, ...wordsOf(found), action: 'simulate', encounter };
    });
  }

  dispose(): void {
    clearTimeout(this.reminder);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** The editor drops a redraw that is due when its text loses the focus, so it is told again until it has asked. */
  private catchUp(): void {
    clearTimeout(this.reminder);
    if (!vscode.window.visibleTextEditors.some(({ document }) => this.behind.has(document))) return;
    this.redraw();
    this.reminder = setTimeout(() => this.catchUp(), REMINDER);
  }

  private follow(): void {
    const files = vscode.window.visibleTextEditors.flatMap(({ document }) => {
      const file = this.campaigns.fileAt(document.uri);
      return file?.kind === 'encounter' && isWanted(document) ? file : [];
    });
    this.winRates.follow(files.flatMap(({ sheets }) => sheets));
  }
}
