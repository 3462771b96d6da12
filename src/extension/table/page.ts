import * as vscode from 'vscode';
import type { Audience } from '../../table/protocol/wire';
import type { Client } from '../../table/session/client';
import { language } from '../../text/translate';

export interface PageSpec<Connected extends Client = Client> {
  readonly audience: Audience;
  /** Makes the page a client of the session. */
  readonly connect: (post: (update: unknown) => void) => Connected;
}

/** The page loads two files of ours, and shows the images that the session hands it: no inline code, no network. */
function pageOf(webview: vscode.Webview, dist: vscode.Uri, audience: Audience): string {
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // The toolkit probes for `:focus-visible` with a style element, and finds its nonce in the `csp-nonce` tag.
  const [nonce, styleNonce] = [crypto.randomUUID(), crypto.randomUUID()];
  const policy = `default-src 'none'; img-src blob:; style-src ${webview.cspSource} 'nonce-${styleNonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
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

/** Loads the page in `panel`, as a client of the session until the panel is closed. */
export function loadPage<Connected extends Client>(
  panel: vscode.WebviewPanel,
  extension: vscode.Uri,
  { audience, connect }: PageSpec<Connected>,
): Connected {
  const { webview } = panel;
  const dist = vscode.Uri.joinPath(extension, 'dist');
  let isOpen = true;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = pageOf(webview, dist, audience);
  const client = connect((update) => isOpen && void webview.postMessage(update));
  const listener = webview.onDidReceiveMessage((message: unknown) => client.receive(message));
  panel.onDidDispose(() => {
    isOpen = false;
    listener.dispose();
    client.disconnect();
  });
  return client;
}
