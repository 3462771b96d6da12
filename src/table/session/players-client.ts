import { inLanguage, ownLanguage, t, type Language } from '../../text/translate';
import { idOf, isEnvelope, type Envelope } from '../protocol/requests';
import type { PlayersUpdate, Reply } from '../protocol/updates';
import { textOf } from '../protocol/wire';
import type { PlayersView } from '../view/players';
import { Client, type Part } from './client';
import { imageWithId } from './portraits';
import type { Session } from './session';

/** Someone who came by a link. */
export interface Reader {
  /** The one campaign that they may see. */
  readonly root: string;
  readonly spoken: Language;
}

/** The players' view. It can ask for its view and the portraits in it, and for nothing else. */
export class PlayersClient extends Client {
  private readonly sent = new Map<PlayersUpdate['type'], string>();
  private view?: PlayersView;

  constructor(
    session: Session,
    private readonly post: (update: PlayersUpdate) => void,
    protected readonly reader?: Reader,
  ) {
    super(session);
  }

  async receive(message: unknown): Promise<void> {
    const id = idOf(message);
    if (id !== undefined) this.post({ type: 'reply', id, reply: await this.reply(isEnvelope(message) && message) });
  }

  /** `false` stands for a message that is no request. */
  protected async reply(envelope: Envelope | false): Promise<Reply> {
    if (envelope && envelope.type === 'image') return { value: await this.image(envelope.request.id) };
    if (!envelope || envelope.type !== 'ready')
      return { refusal: this.worded(() => t('Only the game master can do this.')) };
    this.sent.clear();
    await this.drawAll();
    return { value: undefined };
  }

  protected worded<Value>(work: () => Value): Value {
    return inLanguage(this.reader?.spoken ?? ownLanguage(), work);
  }

  protected draw(parts: readonly Part[]): void {
    this.worded(() => {
      for (const update of this.updates(parts)) this.send(update);
    });
  }

  protected updates(parts: readonly Part[]): PlayersUpdate[] {
    const isConcerned = parts.some((part) => part === 'fight' || part === 'rolls' || part === 'sheets');
    return isConcerned ? [this.session.sights.sharedView(this.reader?.root)] : [];
  }

  protected shownImages(): unknown[] {
    return this.view?.fight?.fighters.map(({ portrait }) => portrait.image) ?? [];
  }

  /** Only an image that the view shows. Any other is answered as one that does not exist. */
  private async image(id: string): Promise<string | undefined> {
    return this.shownImages().includes(id) ? imageWithId(this.session.host, id) : undefined;
  }

  /** What has not changed is not sent again, since the message alone would tell that something happened. */
  private send(update: PlayersUpdate): void {
    if (update.type === 'players') this.view = update.view;
    const text = textOf(update);
    if (text !== this.sent.get(update.type)) this.post(update);
    this.sent.set(update.type, text);
  }
}
