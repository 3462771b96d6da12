import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Invitation, LinkHolder, LinkView } from '../table/seats/guests';
import type { Session } from '../table/session/session';
import { t } from '../text/translate';
import { Address } from './address';
import { CannotServe } from './cannot-serve';
import { Door } from './door';
import { SERVER_LIMITS, type ServerLimits } from './limits';
import { Links } from './links';
import { Pages } from './pages';
import { qrCode } from './qr-code';

export interface ServerOptions {
  /** The campaign that is served. */
  readonly root: string;
  /** Where its links are kept. */
  readonly home: string;
  /** The folder of the built page. */
  readonly bundles: string;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** The address of a tunnel or a proxy in front of this port, if there is one. */
  readonly front?: (port: number) => Promise<URL | undefined> | URL | undefined;
  readonly servesMaster: boolean;
  readonly newLinks?: boolean;
  readonly limits?: Partial<ServerLimits>;
}

export interface TableServer extends Invitation {
  readonly port: number;
  /** How many pages are connected. */
  readonly pages: number;
}

/** The port is taken, so the caller can say how to choose another. */
export class PortInUse extends CannotServe {}

async function listen(http: Server, { host, port }: ServerOptions): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new PortInUse(t('Port {port} is in use by another program.', { port }));
    throw new CannotServe(
      t('Cannot listen on {host}, port {port} ({reason}).', { host, port, reason: code ?? message }),
    );
  }
}

/** Serves the session's table until `stop`. Rejects with `CannotServe`, and then nothing listens. */
export async function startServer(session: Session, options: ServerOptions): Promise<TableServer> {
  const { root, servesMaster } = options;
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const pages = new Pages(options.bundles);
  const http = createServer({ headersTimeout: limits.helloMilliseconds, requestTimeout: limits.helloMilliseconds });
  http.maxConnections = limits.sockets;
  const port = await listen(http, options);
  try {
    const address = new Address(options.host, port, await options.front?.(port));
    const links = new Links(options.home, root, options.newLinks);
    links.follow(session.seatsIn(root));
    const server = serving(session, { http, port, address, links, pages, limits, root, servesMaster });
    session.guests.invitation = server;
    return server;
  } catch (error) {
    http.close();
    http.closeAllConnections();
    throw error;
  }
}

interface Parts extends Pick<ServerOptions, 'root' | 'servesMaster'> {
  readonly http: Server;
  readonly port: number;
  readonly address: Address;
  readonly links: Links;
  readonly pages: Pages;
  readonly limits: ServerLimits;
}

function serving(
  session: Session,
  { http, port, address, links, pages, limits, root, servesMaster }: Parts,
): TableServer {
  const door = new Door({ session, root, links, servesMaster, limits });
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.messageBytes });
  http.on('error', (error) => session.host.report(error));
  http.on('request', (request, response) => pages.answer(address, request, response));
  http.on('upgrade', (request, socket, head) => {
    const { host, origin } = request.headers;
    if (address.knowsHost(host) && address.knowsOrigin(origin, host) && address.fileAt(request.url) === 'socket')
      sockets.handleUpgrade(request, socket, head, (upgraded) => door.receive(upgraded));
    else socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
  });

  const codes = new Map<string, LinkView['code']>();
  const partyChanged = (): void => {
    links.follow(session.seatsIn(root));
    door.review();
  };
  const link = (holder: LinkHolder): LinkView => {
    if (links.keyOf(holder) === undefined) partyChanged();
    const key = links.keyOf(holder) ?? '';
    const url = `${address.base.href}#${key}`;
    const code = codes.get(url) ?? qrCode(url);
    codes.set(url, code);
    return { url, code, pages: door.pages(key) };
  };
  let stopped: Promise<unknown> | undefined;
  return {
    ...{ root, port, servesMaster, link, partyChanged },
    reach: address.reach,
    isEncrypted: address.base.protocol === 'https:',
    get pages() {
      return door.pages();
    },
    renew(holder) {
      links.renew(holder);
      door.review();
      session.guests.changed();
    },
    async stop() {
      if (!stopped) {
        stopped = once(http.close(), 'close');
        door.close();
        http.closeAllConnections();
        session.guests.invitation = undefined;
      }
      await stopped;
    },
  };
}
