import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import type { GUEST_REQUESTS } from '../protocol/guests';
import type { Session } from '../session/session';
import type { LinkHolder } from './guests';
import { idOfHolder } from './master-view';
import { seatsOf } from './seat';

/** The game master's requests about the players who join by a link. */
export function guestRequests(session: Session): Pick<Handlers, keyof typeof GUEST_REQUESTS> {
  const { host, fights, guests, waiting, heldMoves, calls, ownDice } = session;
  return {
    allow: ({ rule, on }) => guests.allow(rule, on),
    renewLink({ id }) {
      const { invitation } = guests;
      const holders: LinkHolder[] = invitation ? [...seatsOf(host.library, invitation.root), 'screen', 'master'] : [];
      const holder = holders.find((each) => idOfHolder(each) === id);
      if (!holder) throw new Refusal(t('This link is no longer there.'));
      invitation?.renew(holder);
    },
    stopInviting() {
      const { invitation } = guests;
      if (invitation?.servesMaster) throw new Refusal(t('Stop the server where it was started, with Ctrl+C.'));
      return invitation?.stop();
    },
    async waiting({ id, action, dice }) {
      const waiter = waiting.withId(id);
      if (action === 'drop') waiting.remove(waiter, waiter.kind === 'roll' ? undefined : 'declined');
      else if (waiter.kind === 'roll') calls.rollFor(waiter, dice);
      else if (waiter.kind === 'move') heldMoves.accept(waiter);
      else await session.sheetChanges.accept(waiter);
    },
    owedDice({ action, dice }) {
      const open = fights.onTable;
      if (action === 'roll') ownDice.rollForThem(open, dice);
      else {
        ownDice.drop();
        // An automatic move would only ask for its dice again.
        open.mark(session.autopilot.view(open)?.next === undefined ? {} : { paused: true });
      }
    },
  };
}
