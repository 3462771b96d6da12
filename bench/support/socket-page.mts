import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import type { Requests, RequestType } from '../../src/table/protocol/requests';
import type { PlayersUpdate, Reply, Update, ValueOf } from '../../src/table/protocol/updates';
import type { Hello, Signal } from '../../src/table/protocol/wire';

type Message = Update | PlayersUpdate | Signal;

/** A page without a browser. It parses a message only when asked, since twenty of them share one thread. */
export class SocketPage {
  /** When each type of message first came, since this was last cleared. */
  readonly arrivals = new Map<string, number>();
  bytes = 0;
  private readonly latest = new Map<string, Buffer | Message>();
  private readonly events = new EventEmitter();
  private readonly socket: WebSocket;
  private lastId = 0;

  private constructor(link: URL) {
    this.socket = new WebSocket(`ws://${link.host}/socket`, { origin: link.origin });
    this.socket.on('message', (data: Buffer) => {
      const type = /^\{"type":"(\w+)"/.exec(data.toString('latin1', 0, 40))?.[1];
      if (type === undefined) throw new Error('A message does not start with its type.');
      if (!this.arrivals.has(type)) this.arrivals.set(type, performance.now());
      this.bytes += data.length;
      this.latest.set(type, data);
      this.events.emit(type);
    });
    this.socket.on('close', (_code, reason) => {
      throw new Error(`The server closed a line: ${reason.toString()}`);
    });
  }

  static async join(address: string): Promise<SocketPage> {
    const link = new URL(address);
    const page = new SocketPage(link);
    await once(page.socket, 'open');
    page.socket.send(JSON.stringify({ key: link.hash.slice(1), page: randomUUID(), language: 'en' } satisfies Hello));
    await page.next('welcome');
    return page;
  }

  last<Type extends Message['type']>(type: Type): Extract<Message, { type: Type }> {
    const held = this.latest.get(type);
    if (!held) throw new Error(`No “${type}” has come.`);
    const message = Buffer.isBuffer(held) ? (JSON.parse(held.toString()) as Message) : held;
    this.latest.set(type, message);
    return message as Extract<Message, { type: Type }>;
  }

  async next(type: Message['type']): Promise<void> {
    await once(this.events, type);
  }

  /** One request at a time. */
  async ask<Type extends RequestType>(
    type: Type,
    request: Requests[Type],
    revision = 0,
  ): Promise<Reply<ValueOf<Type>>> {
    this.socket.send(JSON.stringify({ id: ++this.lastId, run: this.last('welcome').run, type, request, revision }));
    await this.next('reply');
    return this.last('reply').reply as Reply<ValueOf<Type>>;
  }

  /** Resolves once all that the server had sent has come, since a pong follows it on the same line. */
  async drained(): Promise<void> {
    this.socket.ping();
    await once(this.socket, 'pong');
  }

  close(): void {
    this.socket.removeAllListeners('close').terminate();
  }
}
