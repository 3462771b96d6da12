import type { Reply } from '../../src/table/protocol/updates';
import type { Audience, Dismissal, Hello, Signal } from '../../src/table/protocol/wire';
import { t } from '../../src/text/translate';
import type { Asked, Channel, Incoming } from './channel';

/** The pauses before each new try, in milliseconds. The last one is repeated. */
const PAUSES = [100, 500, 1000, 2000, 4000];
/** The server's pulse comes every ten seconds. */
const SILENCE = 25_000;
const TOO_LARGE = 1009;
const STATE = 'paravent';

export interface LineState {
  /** Known once the link has been accepted. */
  readonly welcome?: { readonly audience: Audience; readonly language: string };
  /** Why the line is down, while it is. */
  readonly trouble?: Dismissal | 'lost';
}

interface Pending {
  readonly asked: Asked;
  readonly run: string;
  readonly reply: Promise<Reply>;
  readonly settle: (reply: Reply) => void;
}

/** `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
function pageId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** A WebSocket that comes back by itself, and asks again what was left unanswered. The server does each request once. */
export class SocketChannel implements Channel {
  private readonly hello: Hello = { key: location.hash.slice(1), page: pageId(), language: navigator.language };
  private readonly pending = new Map<number, Pending>();
  private socket?: WebSocket;
  private state: LineState = {};
  private onState?: (state: LineState) => void;
  private listener?: (update: Incoming) => void;
  /** What the session must be told again, since it forgets a page whose line drops. */
  private shownSheets?: Asked;
  private run = '';
  private isOpen = false;
  private lastId = 0;
  private tries = 0;
  private timer?: ReturnType<typeof setTimeout>;

  open(onState: (state: LineState) => void): void {
    this.onState = onState;
    // A phone that wakes may hold a line that died meanwhile, and only a new one tells at once.
    const wake = (): void => {
      if (!document.hidden && this.state.trouble !== 'unknown-link') this.connect();
    };
    addEventListener('online', wake);
    document.addEventListener(
      'visibilitychange',
      () => (!this.isOpen || this.state.welcome?.audience !== 'master') && wake(),
    );
    addEventListener('hashchange', () => location.reload());
    this.connect();
  }

  ask(asked: Asked): Promise<Reply> {
    if (asked.type === 'showSheets') this.shownSheets = asked;
    // On a slow line, a second tap comes before the first roll is seen.
    const isSame = (other: Pending): boolean => JSON.stringify(other.asked) === JSON.stringify(asked);
    const twin = ['roll', 'freeRoll'].includes(asked.type) ? [...this.pending.values()].find(isSame) : undefined;
    if (twin) return twin.reply;
    let settle: Pending['settle'] = () => undefined;
    const reply = new Promise<Reply>((resolve) => (settle = resolve));
    this.pending.set(++this.lastId, { asked, run: this.run, reply, settle });
    this.send(this.lastId);
    return reply;
  }

  listen(listener: (update: Incoming) => void): void {
    this.listener = listener;
  }

  /** A browser may forbid storage. The page then only forgets its tabs. */
  getState(): Record<string, unknown> | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(STATE) ?? '{}') as Record<string, unknown>;
    } catch {
      return undefined;
    }
  }

  setState(state: Record<string, unknown>): void {
    if (this.getState()) sessionStorage.setItem(STATE, JSON.stringify(state));
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectPulse();
      this.receive(JSON.parse(data) as Incoming | Signal);
    };
    socket.onclose = ({ code, reason }) =>
      this.lose(code === TOO_LARGE ? 'malformed' : (reason as Dismissal | '') || 'lost');
    this.expectPulse();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.isOpen = false;
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  private expectPulse(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose('lost'), SILENCE);
  }

  private lose(trouble: NonNullable<LineState['trouble']>): void {
    this.hangUp();
    // Sent again, the same requests would get the page turned away again.
    if (trouble === 'malformed' || trouble === 'too-fast')
      for (const id of this.pending.keys())
        this.settle(id, {
          refusal: t('The server turned this down, as too large or too quick. Check, then try again.'),
        });
    this.show({ trouble: trouble === 'lost' && this.state.trouble === 'stopped' ? 'stopped' : trouble });
    const pause = trouble === 'lost' ? PAUSES[this.tries++] : undefined;
    if (trouble !== 'unknown-link') this.timer = setTimeout(() => this.connect(), pause ?? PAUSES.at(-1));
  }

  private receive(message: Incoming | Signal): void {
    if (message.type === 'welcome') this.resume(message);
    else if (message.type === 'reply') this.settle(message.id, message.reply);
    else if (message.type === 'unsure')
      this.settle(message.id, {
        refusal: t('The server restarted meanwhile. Check whether this was done, and do it again if not.'),
      });
    else if (message.type !== 'pulse') this.listener?.(message);
  }

  private resume({ run, audience, language }: Extract<Signal, { type: 'welcome' }>): void {
    [this.run, this.isOpen, this.tries] = [run, true, 0];
    const unanswered = [...this.pending.keys()];
    if (this.listener) void this.ask({ type: 'ready', request: {}, revision: 0 });
    if (this.shownSheets) void this.ask(this.shownSheets);
    for (const id of unanswered) this.send(id);
    this.show({ welcome: { audience, language }, trouble: undefined });
  }

  private send(id: number): void {
    const { asked, run } = this.pending.get(id) ?? {};
    if (this.isOpen) this.socket?.send(JSON.stringify({ id, run, ...asked }));
  }

  private settle(id: number, reply: Reply): void {
    this.pending.get(id)?.settle(reply);
    this.pending.delete(id);
  }

  private show(change: LineState): void {
    this.onState?.((this.state = { ...this.state, ...change }));
  }
}
