// What the game master is shown of the players who join by a link.
import { fighterAt } from '../../engine/fight/fight';
import { t, translate } from '../../text/translate';
import type { Session } from '../session/session';
import { labeled } from '../upkeep/edit';
import { describeCommand } from '../view/automatic';
import { findCampaign } from '../view/lookup';
import { portraitView, type PortraitView } from '../view/portrait';
import type { GuestRules, Invitation, LinkHolder, LinkView } from './guests';
import { seatKey, seatsOf } from './seat';
import { waiterView, type WaiterView } from './seat-view';
import type { Waiter } from './waiting';

export interface GuestView extends LinkView {
  /** For `renewLink`. */
  readonly id: string;
  readonly kind: 'seat' | 'screen' | 'master';
  readonly name: string;
  readonly player?: string;
  readonly portrait?: PortraitView;
}

export interface GuestsView extends Pick<Invitation, 'reach' | 'isEncrypted' | 'servesMaster'> {
  readonly links: readonly GuestView[];
  readonly rules: GuestRules;
}

export interface WaitingView {
  readonly list: readonly (WaiterView & { readonly remark?: string })[];
  /** The characters whose players have nothing to play before the game master goes on. */
  readonly ready: readonly string[];
  /** The command that waits for real dice. With no `name`, they are the game master's. */
  readonly dice?: { readonly name?: string; readonly text: string };
}

export function idOfHolder(holder: LinkHolder): string {
  return typeof holder === 'string' ? holder : seatKey(holder);
}

/** `null` while nobody is invited. */
export function guestsView({ host: { library }, guests: { invitation, rules } }: Session): GuestsView | null {
  if (!invitation) return null;
  const { root, reach, isEncrypted, servesMaster } = invitation;
  const link = (holder: LinkHolder, name: string): GuestView => ({
    ...invitation.link(holder),
    id: idOfHolder(holder),
    kind: typeof holder === 'string' ? holder : 'seat',
    name,
  });
  const seats = seatsOf(library, root).map((seat) => ({
    ...link(seat, seat.character),
    player: seat.player,
    portrait: portraitView(findCampaign(library, root), seat.sheet),
  }));
  const others = [link('screen', t('Shared screen')), ...(servesMaster ? [link('master', t('Game master'))] : [])];
  return { reach, isEncrypted, servesMaster, rules, links: [...seats, ...others] };
}

function mastersWaiter({ fights }: Session, waiter: Waiter): WaitingView['list'][number] {
  const view = waiterView(waiter);
  const fight = fights.current?.journal.fight;
  if (waiter.kind === 'move' && fight)
    return { ...view, text: describeCommand(fight, waiter.command), remark: waiter.obstacle };
  const isNamed = waiter.kind === 'change' && waiter.type === 'editSheet';
  // A summary cuts a long text short, and the game master must read all that they agree to.
  const typed = isNamed && 'text' in waiter.request.change ? waiter.request.change.text.trim() : '';
  const text = isNamed ? view.text : labeled(waiter.seat.character, view.text);
  return { ...view, text, ...(!text.endsWith(typed) && { remark: typed }) };
}

export function waitingView(session: Session): WaitingView {
  const open = session.fights.current;
  const owed = open && session.ownDice.owedIn(open);
  const list = session.waiting.all.map((waiter) => mastersWaiter(session, waiter));
  const ready = session.readiness.seats.map(({ character }) => character);
  if (!owed) return { list, ready };
  const { fight, fighter, command, label = '' } = owed;
  if (fighter === undefined) return { list, ready, dice: { text: describeCommand(fight, command) } };
  return { list, ready, dice: { name: fighterAt(fight, fighter).name, text: translate(label) } };
}
