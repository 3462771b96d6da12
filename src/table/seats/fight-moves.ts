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
import type { Seat } from './seat';
import type { Standpoint } from './sights';

/** What an opponent would be healed by tells what it has lost. */
function withoutAmounts({ healing, comparison, ...forecast }: Forecast): Forecast {
  return forecast;
}

type MoveRequest = 'play' | 'forecast' | 'variant' | 'automatic' | 'owedDice';

export function fightMoves(session: Session, seat: Seat): Pick<Handlers, MoveRequest> {
  const { sights, heldMoves, guests, autopilot, ownDice } = session;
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
    automatic(_resume, mark) {
      const { open, trueId } = heldMoves.standpointAt(seat, mark);
      if (!autopilot.waitsOnlyFor(open, trueId)) throw new Refusal(t('The fight does not wait for you.'));
      // Why the next move is refused is for the game master to read, who meets the same refusal.
      unlessRefused(() => inOwnLanguage(() => autopilot.resume(open)));
    },
    owedDice({ given = 0, dice = ['rest'] }, mark) {
      const { open, trueId } = heldMoves.standpointAt(seat, mark);
      ownDice.assertAwaited(open, trueId, dice, given);
      return inOwnLanguage(() => ownDice.give(open, trueId, dice));
    },
  };
}
