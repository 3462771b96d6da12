import { isEnvelope } from '../protocol/requests';
import type { PlayersUpdate } from '../protocol/updates';
import { rootsOf } from '../view/lookup';
import { playersFightView, betweenFightsView, type PlayersView } from '../view/players';
import { project } from '../viewer/projection';
import { projectBetweenFights } from '../viewer/rolls';
import { playersOf, type Viewer } from '../viewer/viewer';
import { Client, type Part } from './client';
import { imageWithId } from './portraits';
import type { Session } from './session';

/** The players' view. It can ask for its view and the portraits in it, and for nothing else. */
export class PlayersClient extends Client {
  private sent?: string;
  private shownImages: readonly string[] = [];

  constructor(
    session: Session,
    private readonly post: (update: PlayersUpdate) => void,
  ) {
    super(session);
  }

  get viewer(): Viewer {
    const { fights, secrecy } = this.session;
    return playersOf(fights.current && secrecy.playersSide(fights.current));
  }

  async receive(message: unknown): Promise<void> {
    if (!isEnvelope(message)) return;
    if (message.type === 'image') {
      this.post({ type: 'reply', id: message.id, reply: { value: await this.image(message.request.id) } });
    } else if (message.type === 'ready') {
      this.sent = undefined;
      await this.drawAll();
    }
  }

  /** Only an image that the view shows. Any other is answered as one that does not exist. */
  private async image(id: string): Promise<string | undefined> {
    return this.shownImages.includes(id) ? imageWithId(this.session.host, id) : undefined;
  }

  /** An unchanged view is not sent again, since the message alone would tell that something happened. */
  protected draw(parts: readonly Part[]): void {
    if (!parts.some((part) => part === 'fight' || part === 'rolls' || part === 'sheets')) return;
    const view = this.view();
    this.shownImages = view.fight?.fighters.flatMap(({ portrait }) => portrait.image ?? []) ?? [];
    const text = JSON.stringify(view);
    if (text !== this.sent) this.post({ type: 'players', view });
    this.sent = text;
  }

  private view(): PlayersView {
    const { fights, rolls, tasks, host } = this.session;
    // A simulated fight would give away an encounter that is still to come.
    if (fights.current && !fights.current.isReplay)
      return playersFightView(project(fights.current.journal, this.viewer, this.checkpoints), fights.current.campaign);
    const roots = rootsOf(host.library);
    return betweenFightsView(
      projectBetweenFights(
        roots.flatMap((root) => rolls.entries(root)),
        roots.flatMap((root) => tasks.list(root)),
      ),
    );
  }
}
