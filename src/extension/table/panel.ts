import * as vscode from 'vscode';
import type { Client } from '../../table/session/client';
import { language } from '../../text/translate';

type Audience = 'master' | 'players';

/** The page loads two files of ours and nothing else: no inline code, no image, no network. */
function pageOf(webview: vscode.Webview, dist: vscode.Uri, audience: Audience): string {
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // The toolkit probes for `:focus-visible` with a style element, and finds its nonce in the `csp-nonce` tag.
  const [nonce, styleNonce] = [crypto.randomUUID(), crypto.randomUUID()];
  const policy = `default-src 'none'; style-src ${webview.cspSource} 'nonce-${styleNonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="${language()}" data-audience="${audience}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta property="csp-nonce" content="${styleNonce}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Paravent</title>
    <link rel="stylesheet" href="${address('webview.css')}" />
    <script defer nonce="${nonce}" src="${address('webview.js')}"></script>
  </head>
  <body></body>
</html>`;
}

export interface PanelSpec {
  readonly viewType: string;
  readonly title: string;
  readonly audience: Audience;
  /** Makes the page a client of the session. */
  readonly connect: (post: (update: unknown) => void) => Client;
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

    const dist = vscode.Uri.joinPath(this.extension, 'dist');
    panel.title = this.spec.title;
    panel.iconPath = vscode.Uri.joinPath(this.extension, 'media', 'icon.png');
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
    panel.webview.html = pageOf(panel.webview, dist, this.spec.audience);
    const client = this.spec.connect((update) => void panel.webview.postMessage(update));
    const listener = panel.webview.onDidReceiveMessage((message: unknown) => client.receive(message));
    panel.onDidDispose(() => {
      listener.dispose();
      client.disconnect();
      if (this.panel === panel) this.panel = undefined;
    });
  }
}
