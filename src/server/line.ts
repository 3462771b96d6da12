import type { WebSocket } from 'ws';
import type { Dismissal } from '../table/protocol/wire';
import { parsed } from './home';
import { Allowance, type ServerLimits } from './limits';

/** The first of the close codes that are an application's own. */
const DISMISSED = 4000;
/** How long a page that is turned away gets to read why. */
const FAREWELL_MILLISECONDS = 1000;

/** One WebSocket, held to the limits on size and rate. */
export class Line {
  onMessage?: (message: object) => void;
  private isOpen = true;
  private hasAnswered = true;
  private readonly allowance: Allowance;

  /** `onEnd` is called once, as soon as nothing more goes either way. */
  constructor(
    private readonly socket: WebSocket,
    private readonly limits: ServerLimits,
    private readonly onEnd: () => void,
  ) {
    this.allowance = new Allowance(limits.messages);
    socket.on('message', (data: Buffer, isBinary) => this.read(data, isBinary));
    socket.on('ping', () => this.allowance.take() || this.dismiss('too-fast'));
    socket.on('pong', () => (this.hasAnswered = true));
    // The library has closed the socket itself, as it does for a message that is too large.
    socket.on('error', () => this.end());
    socket.on('close', () => this.end());
  }

  send(text: string | Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > this.limits.backlogBytes) this.cut();
    else this.socket.send(text, { binary: false });
  }

  /** A phone that sleeps says no goodbye, so a line that has not answered since the last call is cut. */
  checkAlive(): void {
    if (!this.hasAnswered) this.cut();
    else if (this.isOpen) this.socket.ping();
    this.hasAnswered = false;
  }

  dismiss(why: Dismissal): void {
    if (!this.isOpen) return;
    this.socket.close(DISMISSED, why);
    setTimeout(() => this.socket.terminate(), FAREWELL_MILLISECONDS).unref();
    this.end();
  }

  cut(): void {
    this.socket.terminate();
    this.end();
  }

  private read(data: Buffer, isBinary: boolean): void {
    if (!this.isOpen) return;
    const message = isBinary ? undefined : parsed(data.toString());
    if (!this.allowance.take()) this.dismiss('too-fast');
    else if (typeof message === 'object' && message !== null) this.onMessage?.(message);
    else this.dismiss('malformed');
  }

  private end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.onEnd();
  }
}
