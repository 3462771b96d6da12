import * as vscode from 'vscode';
import type { Audience } from '../../table/journal/log';
import { language } from '../../text/translate';

/** The page loads two files of ours and nothing else: no inline code, no image, no network. */
export function pageOf(webview: vscode.Webview, dist: vscode.Uri, audience: Audience): string {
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
