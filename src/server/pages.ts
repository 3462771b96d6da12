// All that is served over HTTP: one page and its two files, the same for everyone. The rest needs a link's key.
import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { t } from '../text/translate';
import type { Address } from './address';

const FILES = { 'webview.js': 'text/javascript', 'webview.css': 'text/css' };

const HEADERS = {
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'no-cache',
};

interface Bundled {
  readonly type: string;
  readonly plain: Buffer;
  readonly zipped: Buffer;
  readonly tag: string;
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function sendPage(response: ServerResponse): void {
  // The toolkit probes for `:focus-visible` with a style element, and finds its nonce in the `csp-nonce` tag.
  const nonce = randomBytes(16).toString('base64');
  const policy = `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  response.writeHead(200, {
    ...HEADERS,
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': policy,
  });
  response.end(`<!doctype html>
<html lang="en" data-served>
  <head>
    <meta charset="utf-8" />
    <meta property="csp-nonce" content="${nonce}" />
    <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
    <meta name="color-scheme" content="light dark" />
    <title>Paravent</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="webview.css" />
    <script defer src="webview.js"></script>
  </head>
  <body></body>
</html>`);
}

function sendFile({ headers }: IncomingMessage, response: ServerResponse, { type, plain, zipped, tag }: Bundled): void {
  const common = { ...HEADERS, ETag: tag, Vary: 'Accept-Encoding', 'Content-Type': `${type}; charset=utf-8` };
  if (headers['if-none-match'] === tag) response.writeHead(304, common).end();
  else if (!headers['accept-encoding']?.includes('gzip')) response.writeHead(200, common).end(plain);
  else response.writeHead(200, { ...common, 'Content-Encoding': 'gzip' }).end(zipped);
}

export class Pages {
  private readonly files = new Map<string, Bundled>();

  /** `bundles` is the folder of the built files. No request ever names a path on the disk. */
  constructor(bundles: string) {
    for (const [name, type] of Object.entries(FILES)) {
      const plain = readFileSync(join(bundles, name));
      const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
      this.files.set(name, { type, plain, zipped: gzipSync(plain), tag });
    }
  }

  answer(address: Address, request: IncomingMessage, response: ServerResponse): void {
    const { method, headers, url } = request;
    const name = address.fileAt(url);
    const file = this.files.get(name);
    if (!address.knowsHost(headers.host))
      sendText(response, 403, t('Paravent does not know this name. Behind a proxy, give it its public address.'));
    else if (method !== 'GET' && method !== 'HEAD') sendText(response, 405, t('There is nothing here.'));
    else if (name === '') sendPage(response);
    else if (file) sendFile(request, response, file);
    else if (`${url ?? ''}/` === address.base.pathname)
      response.writeHead(308, { Location: address.base.pathname }).end();
    else sendText(response, 404, t('There is nothing here.'));
  }
}
