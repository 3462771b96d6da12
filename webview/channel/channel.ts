import type { Envelope } from '../../src/table/protocol/requests';
import type { PlayersUpdate, Reply, Update } from '../../src/table/protocol/updates';

export type Incoming = Update | PlayersUpdate;
export type Asked = Omit<Envelope, 'id'>;

/** A page's way to the session. */
export interface Channel {
  ask(asked: Asked): Promise<Reply>;
  /** `listener` hears all but the replies. */
  listen(listener: (update: Incoming) => void): void;
  /** What the page keeps through a reload. */
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
}
