import { EVERY_ADDRESS, LOOPBACK, publicAddress, USUAL_PORT } from '../../server/address';
import { CannotServe } from '../../server/cannot-serve';
import { claim, rivalClaim } from '../../server/claims';
import { homeOf } from '../../server/home';
import { claimAlone, describeRival } from '../../server/rivals';
import type { TableServer } from '../../server/server';
import type { Session } from '../../table/session/session';
import { t } from '../../text/translate';
import type { Invite, Serving } from './serving';

async function start(session: Session, { root, folder, toNetwork, port, url, forward }: Invite): Promise<TableServer> {
  const front = url === '' ? undefined : publicAddress(url);
  const home = homeOf(folder, process.env);
  const release = claimAlone(home, 'inviting', ['serve', 'inviting']);
  // It is loaded only for those who invite.
  const { PortInUse, startServer } = await import('../../server/server');
  const forwarded = async (own: number): Promise<URL | undefined> =>
    forward && !toNetwork ? publicAddress(await forward(`http://${LOOPBACK}:${own}/`)) : undefined;
  try {
    const server = await startServer(session, {
      ...{ root, home, bundles: __dirname, servesMaster: false },
      host: toNetwork ? EVERY_ADDRESS : LOOPBACK,
      port: typeof port === 'number' ? port : USUAL_PORT,
      front: (own) => (toNetwork ? undefined : (front ?? forwarded(own))),
    });
    const listener = session.guests.onChange(() => {
      if (session.guests.invitation === server) return;
      listener.dispose();
      release();
    });
    return server;
  } catch (error) {
    release();
    if (!(error instanceof PortInUse)) throw error;
    throw new CannotServe(`${error.message} ${t('Choose another in the setting “paravent.server.port”.')}`);
  }
}

export const nodeServing: Serving = {
  start: (session, invite) =>
    start(session, invite).catch((error: unknown) => {
      if (error instanceof CannotServe) return { refusal: error.message };
      throw error;
    }),
  claim(folder, holder) {
    try {
      const home = homeOf(folder, process.env);
      const dispose = claim(home, holder);
      const rival = rivalClaim(home, ['serve']);
      return { dispose, rival: rival && describeRival(rival) };
    } catch (error) {
      // A fight is played all the same where the user's own folder cannot be written to.
      if (error instanceof CannotServe) return { dispose: () => undefined };
      throw error;
    }
  },
};
