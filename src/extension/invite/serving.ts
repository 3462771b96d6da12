import type { Holder } from '../../server/claims';
import type { TableServer } from '../../server/server';
import type { Session } from '../../table/session/session';

export interface Invite {
  readonly root: string;
  /** The campaign's folder on the disk. */
  readonly folder: string;
  readonly toNetwork: boolean;
  readonly port: unknown;
  /** The setting `paravent.server.url`, or empty. */
  readonly url: string;
  /** In a remote window, makes a port of this machine reachable from the user's. */
  readonly forward?: (address: string) => Promise<string>;
}

/** What takes Node, and so is missing in VS Code for the Web. The desktop's entry gives it. */
export interface Serving {
  /** Gives the server, or why there is none. */
  start(session: Session, invite: Invite): Promise<TableServer | { readonly refusal: string }>;
  /** Tells other processes that this window holds the campaign. `rival` says so if “paravent serve” holds it too. */
  claim(folder: string, holder: Holder): { readonly rival?: string; dispose(): void };
}
