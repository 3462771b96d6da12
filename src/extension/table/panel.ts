import * as vscode from 'vscode';
import type { Audience } from '../../table/journal/log';
import { pageOf } from './page';

export interface PanelSpec {
  readonly viewType: string;
  readonly title: string;
  readonly audience: Audience;
  /** Gets whatever the webview sends, unchecked. */
  readonly receive: (message: unknown) => void;
}

/** One webview panel, which may be open or not, and comes back after a reload. It can be sent `Message` alone. */
export class Panel<Message> implements vscode.Disposable {
  /** Whether a page is listening. Nothing is worked out for one that is not. */
  live = false;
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

  post(message: Message): void {
    void this.panel?.webview.postMessage(message);
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    // A tab left from before a reload wakes only once it is seen, and another may have been opened since.
    const older = this.panel;
    [this.panel, this.live] = [panel, false];
    older?.dispose();

    const dist = vscode.Uri.joinPath(this.extension, 'dist');
    panel.title = this.spec.title;
    panel.iconPath = vscode.Uri.joinPath(this.extension, 'media', 'icon.png');
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
    panel.webview.html = pageOf(panel.webview, dist, this.spec.audience);
    const listener = panel.webview.onDidReceiveMessage(this.spec.receive);
    panel.onDidDispose(() => {
      listener.dispose();
      if (this.panel === panel) [this.panel, this.live] = [undefined, false];
    });
  }
}
