// A player's requests about the fight on the table.
import type { Command } from '../../engine/fight/command';
import type { Forecast } from '../../engine/odds/forecasts';
import { variantOf } from '../../engine/odds/variant';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { inOwnLanguage, t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import { Forecaster } from '../session/forecaster';
import type { Session } from '../session/session';
import { admitted, facesUnseen, namesOpponent } from '../viewer/commands';
import { isInterlude } from './readiness';
import type { Seat } from './seat';
import type { Standpoint } from './sights';

/** What an opponent would be healed by tells what it has lost. */
function withoutAmounts({ healing, comparison, ...forecast }: Forecast): Forecast {
  return forecast;
}

type MoveRequest = 'play' | 'forecast' | 'variant' | 'automatic' | 'owedDice';

export function fightMoves(session: Session, seat: Seat): Pick<Handlers, MoveRequest> {
  const { sights, heldMoves, guests, autopilot, ownDice, readiness } = session;
  const forecaster = new Forecaster();
  /** A form is forecast as it is typed, so one that is not on offer just has no figures. */
  const rehearsed = (asked: Command): (Standpoint & { command: Command }) | undefined => {
    const standpoint = sights.standpoint(seat);
    if (!standpoint || facesUnseen(standpoint.seen, standpoint.id)) return undefined;
    return unlessRefused(() => ({ ...standpoint, command: admitted(standpoint.offers, asked) }));
  };
  return {
    play: ({ command }, mark) => heldMoves.submit(seat, command, mark),
    async forecast({ command: asked, detailed }) {
      const found = rehearsed(asked);
      if (!found) return undefined;
      const { seen, id, command } = found;
      const ownOnly = !guests.rules.odds;
      const forecast = await forecaster.ask(seen.fight, command, detailed, ownOnly);
      return forecast && ownOnly && namesOpponent(seen, id, command) ? withoutAmounts(forecast) : forecast;
    },
    variant({ command }) {
      const found = rehearsed(command);
      return found && variantOf(found.seen.fight, found.command);
    },
    /** The player has nothing to add. */
    automatic(_resume, mark) {
      const standpoint = heldMoves.standpointAt(seat, mark);
      const { open, trueId } = standpoint;
      // Why the next move is refused is for the game master to read, who meets the same refusal.
      if (autopilot.waitsOnlyFor(open, trueId)) unlessRefused(() => inOwnLanguage(() => autopilot.resume(open)));
      else if (isInterlude(standpoint)) readiness.note(seat, standpoint);
      else throw new Refusal(t('The fight does not wait for you.'));
    },
    owedDice({ given = 0, dice = ['rest'] }, mark) {
      const { open, trueId } = heldMoves.standpointAt(seat, mark);
      ownDice.assertAwaited(open, trueId, dice, given);
      return inOwnLanguage(() => ownDice.give(open, trueId, dice));
    },
  };
}
