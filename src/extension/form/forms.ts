import * as vscode from 'vscode';
import type { Sheet } from '../../campaign/sheet';
import type { SheetFileClient } from '../../table/session/master-clients';
import type { Session } from '../../table/session/session';
import { keyOf, placeOf } from '../../table/view/lookup';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';
import { loadPage } from '../table/page';
import { FORM, frontFile } from '../tabs';
import { reopen, showForm } from './showing';

/** The editors that show a file of sheets as a form. The text stays the editor's, with its undo and hot exit. */
export class Forms implements vscode.CustomTextEditorProvider {
  private readonly pages = new Map<vscode.WebviewPanel, { path: string; client: SheetFileClient }>();
  /** The sheet to turn to, by the path of a file whose form is not there yet. */
  private readonly awaited = new Map<string, string>();

  constructor(
    private readonly extension: vscode.Uri,
    private readonly campaigns: Campaigns,
    private readonly session: Session,
  ) {}

  register(): vscode.Disposable {
    return vscode.window.registerCustomEditorProvider(FORM, this, {
      // A form that is put behind another tab keeps what was half typed in it.
      webviewOptions: { retainContextWhenHidden: true, enableFindWidget: true },
      supportsMultipleEditorsPerDocument: true,
    });
  }

  resolveCustomTextEditor({ uri }: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const path = pathOf(uri);
    const read = this.campaigns.including(uri);
    const client = loadPage(panel, this.extension, {
      audience: 'sheet-file',
      connect: (post) => this.session.connectSheetFile(path, post, read),
    });
    this.pages.set(panel, { path, client });
    panel.onDidDispose(() => this.pages.delete(panel));
    panel.onDidChangeViewState(() => panel.active && this.session.activeFileChanged());
    this.turn(path, this.awaited.get(path));
    void read.then(() => this.session.activeFileChanged());
  }

  /** The sheet under the cursor, or the one that the form shows, in the file in front. */
  frontSheet(): Sheet | undefined {
    const uri = frontFile();
    return uri && this.sheetInSight(uri);
  }

  /** Opens a sheet's form, in a tab of its own. */
  async open(uri: vscode.Uri, sheet: Sheet | undefined): Promise<void> {
    this.turn(pathOf(uri), sheet && keyOf(sheet));
    await showForm(uri, true);
  }

  /** Turns the file's tab into its form, on the sheet under the cursor. */
  async toForm(uri: vscode.Uri): Promise<void> {
    const sheet = this.sheetInSight(uri);
    this.turn(pathOf(uri), sheet && keyOf(sheet));
    await reopen(uri, FORM);
  }

  /** Turns the file's tab into its text, on the sheet that the form showed. */
  async toYaml(uri: vscode.Uri): Promise<void> {
    const sheet = this.sheetInSight(uri);
    await reopen(uri, 'default');
    if (sheet && sheet.index > 0) await this.campaigns.reveal(sheet.file.path, placeOf(sheet).line);
  }

  private sheetInSight(uri: vscode.Uri): Sheet | undefined {
    const sheets = this.campaigns.fileAt(uri)?.sheets ?? [];
    const path = pathOf(uri);
    const forms = [...this.pages].filter(([{ visible }, page]) => visible && page.path === path);
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const text = [activeTextEditor, ...visibleTextEditors].find(
      (editor) => editor?.document.uri.toString() === uri.toString(),
    );
    const [, form] = forms.find(([{ active }]) => active) ?? (text ? undefined : forms[0]) ?? [];
    if (form) return form.client.shownSheet;
    const offset = text?.document.offsetAt(text.selection.active) ?? 0;
    return sheets.findLast(({ range }) => range.start <= offset) ?? sheets[0];
  }

  private turn(path: string, key: string | undefined): void {
    const pages = [...this.pages.values()].filter((page) => page.path === path);
    this.awaited.delete(path);
    if (key === undefined) return;
    if (pages.length === 0) this.awaited.set(path, key);
    for (const { client } of pages) client.show(undefined, key);
  }
}
