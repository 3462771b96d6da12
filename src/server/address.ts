// Where the server listens, what its links say, and under which names it agrees to be reached.
import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Invitation } from '../table/seats/guests';
import { t } from '../text/translate';
import { CannotServe } from './cannot-serve';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';
export const USUAL_PORT = 7272;

function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIP(host) === 4 && host.startsWith('127.'));
}

/** A home router's addresses come before those of virtual machines and private networks. */
export function networkAddress(interfaces = networkInterfaces()): string | undefined {
  const addresses = Object.values(interfaces)
    .flatMap((list = []) => list)
    .flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? address : []));
  return ['192.168.', '10.', ''].map((start) => addresses.find((address) => address.startsWith(start))).find(Boolean);
}

/** The address that a tunnel or a proxy gives the server, with the final `/` that the page's own files count on. */
export function publicAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.hash)
    throw new CannotServe(t('“{text}” is not an address such as https://example.org/table/.', { text }));
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}

export class Address {
  /** What the links start with. */
  readonly base: URL;
  readonly reach: Invitation['reach'];

  constructor(
    private readonly host: string,
    port: number,
    private readonly front?: URL,
  ) {
    const named = [EVERY_ADDRESS, '::'].includes(host) ? (networkAddress() ?? LOOPBACK) : host;
    this.base = front ?? new URL(`http://${isIP(named) === 6 ? `[${named}]` : named}:${port}/`);
    this.reach = isLoopback(host) ? (front && !isLoopback(front.hostname) ? 'proxy' : 'computer') : 'network';
  }

  /** A site can point a name of its own at this computer, so only the names that the game master chose are taken. */
  knowsHost(header: string | undefined): boolean {
    const name = header !== undefined && URL.canParse(`http://${header}`) ? new URL(`http://${header}`).hostname : '';
    if (isLoopback(name) || name === this.base.hostname) return true;
    if (this.reach !== 'network') return false;
    const own = hostname().toLowerCase();
    return isIP(name.replace(/^\[|\]$/g, '')) !== 0 || [this.host.toLowerCase(), own, `${own}.local`].includes(name);
  }

  /** Any page can open a WebSocket to any server, so the one that asks must be ours. */
  knowsOrigin(origin: string | undefined, host: string | undefined): boolean {
    return (
      origin !== undefined && [`http://${host ?? ''}`, `https://${host ?? ''}`, this.front?.origin].includes(origin)
    );
  }

  /** The file that a request asks for. A proxy may pass its prefix on, or strip it. */
  fileAt(target = '/'): string {
    const [path = ''] = target.split('?');
    const prefix = this.base.pathname;
    return path.slice(path.startsWith(prefix) ? prefix.length : 1);
  }
}
