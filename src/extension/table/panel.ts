import * as vscode from 'vscode';
import { loadPage, type PageSpec } from './page';

export interface PanelSpec extends PageSpec {
  readonly viewType: string;
  readonly title: string;
}

/** One webview panel, which may be open or not, and comes back after a reload. */
export class Panel implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly spec: PanelSpec,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(spec.viewType, {
      deserializeWebviewPanel: (panel) => {
        this.adopt(panel);
        return Promise.resolve();
      },
    });
  }

  get isVisible(): boolean {
    return this.panel?.visible === true;
  }

  /** Gives it the whole window. The editor's command acts on the group that is active, so it waits to be that. */
  async maximize(): Promise<void> {
    this.show();
    const { panel } = this;
    if (panel && !panel.active)
      await new Promise<void>((resolve) => {
        const listener = panel.onDidChangeViewState(() => {
          listener.dispose();
          resolve();
        });
      });
    await vscode.commands.executeCommand('workbench.action.maximizeEditorHideSidebar');
  }

  /** Opens it beside the editor, or brings it forward where it is. */
  show(): void {
    const { viewType, title } = this.spec;
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    if (this.panel) this.panel.reveal();
    else this.adopt(vscode.window.createWebviewPanel(viewType, title, vscode.ViewColumn.Beside, options));
  }

  /** Moves beside the editor, if that was just opened on top of it. */
  stepAside(): void {
    const column = vscode.window.activeTextEditor?.viewColumn;
    if (column !== undefined && column === this.panel?.viewColumn) this.panel.reveal(vscode.ViewColumn.Beside, true);
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    // A tab left from before a reload wakes only once it is seen, and another may have been opened since.
    const older = this.panel;
    this.panel = panel;
    older?.dispose();

    panel.title = this.spec.title;
    panel.iconPath = vscode.Uri.joinPath(this.extension, 'media', 'icon.png');
    loadPage(panel, this.extension, this.spec);
    panel.onDidDispose(() => {
      if (this.panel === panel) this.panel = undefined;
    });
  }
}
