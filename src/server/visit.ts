import * as v from 'valibot';
import type { PlayersUpdate, Update } from '../table/protocol/updates';
import { guardsItself, isQuestion, textOf, type Audience, type Signal } from '../table/protocol/wire';
import type { LinkHolder } from '../table/seats/guests';
import type { Client } from '../table/session/client';
import type { Session } from '../table/session/session';
import { ownLanguage, type Language } from '../text/translate';
import { Allowance, type ServerLimits } from './limits';
import type { Line } from './line';
import { Receipts } from './receipts';

/** The session checks the rest. */
const MESSAGE = v.looseObject({
  id: v.pipe(v.number(), v.integer(), v.minValue(1)),
  type: v.string(),
  run: v.string(),
});

const encoded = new WeakMap<object, Buffer>();

/** An update that many pages share is encoded once. */
function bytesOf(update: object): Buffer {
  const bytes = encoded.get(update) ?? Buffer.from(textOf(update));
  encoded.set(update, bytes);
  return bytes;
}

function audienceOf(holder: LinkHolder): Audience {
  return holder === 'master' ? 'master' : holder === 'screen' ? 'players' : 'seat';
}

/** One page that came by a link, from its first line to its last. */
export class Visit {
  private readonly receipts = new Receipts();
  /** The requests under way that change nothing. */
  private readonly questions = new Set<number>();
  private readonly changes: Allowance;
  private current?: { readonly line: Line; readonly client: Client };

  constructor(
    private readonly session: Session,
    private readonly root: string,
    readonly key: string,
    readonly holder: LinkHolder,
    limits: ServerLimits,
  ) {
    this.changes = new Allowance(limits.changes);
  }

  get line(): Line | undefined {
    return this.current?.line;
  }

  /** The game master's pages share the session's messages, and so its language. */
  join(line: Line, wanted: Language): void {
    const spoken = this.holder === 'master' ? ownLanguage() : wanted;
    const client = this.connect(spoken);
    this.current = { line, client };
    line.onMessage = (message) => {
      if (!v.is(MESSAGE, message)) line.dismiss('malformed');
      else if (this.holder !== 'master' && !isQuestion(message.type) && !this.changes.take()) line.dismiss('too-fast');
      else this.receive(client, message);
    };
    this.signal({ type: 'welcome', audience: audienceOf(this.holder), run: this.receipts.run, language: spoken });
  }

  leave(): void {
    this.current?.client.disconnect();
    this.current = undefined;
  }

  signal(signal: Signal): void {
    this.line?.send(JSON.stringify(signal));
  }

  private connect(spoken: Language): Client {
    const { session, holder, root } = this;
    const post = (update: Update | PlayersUpdate): void => {
      if (update.type === 'reply' && !this.questions.delete(update.id))
        void this.acknowledge(update.id, textOf(update));
      else this.line?.send(bytesOf(update));
    };
    if (holder === 'master') return session.connectMaster(post);
    return holder === 'screen'
      ? session.connectPlayers(post, { root, spoken })
      : session.connectSeat(post, holder, spoken);
  }

  /** A page forgets a request once it is answered, so the reply to a change waits until that change is saved. */
  private async acknowledge(id: number, reply: string): Promise<void> {
    await this.session.saved();
    this.receipts.settle(id, reply);
    // It goes to the page's line of the moment, which may not be the one that asked.
    this.line?.send(reply);
  }

  private receive(client: Client, { run, ...envelope }: v.InferOutput<typeof MESSAGE>): void {
    const { id, type } = envelope;
    const isFollowed = run === this.receipts.run || (this.holder !== 'master' && guardsItself(type));
    const receipt = isQuestion(type) ? 'new' : isFollowed ? this.receipts.take(id) : 'unsure';
    if (isQuestion(type)) this.questions.add(id);
    if (receipt === 'new') client.receive(envelope).catch((error: unknown) => this.session.host.report(error));
    else if (receipt === 'unsure') this.signal({ type: 'unsure', id });
    else if (receipt.reply !== undefined) this.line?.send(receipt.reply);
  }
}
