import type { Offer } from '../../engine/fight/command';
import { offers } from '../../engine/fight/decide';
import type { Fight, Fighter } from '../../engine/fight/fight';
import { language } from '../../text/translate';
import { detailsOf, type FighterDetails } from './fighters';

/** The costly parts of a fight's views, each made when it is first asked for. */
class Drawing {
  readonly language = language();
  private offered?: readonly Offer[];
  private readonly detailed = new Map<Fighter, FighterDetails>();

  constructor(readonly fight: Fight) {}

  /** Without the game master's commands, the only ones that look at the campaign. */
  offers(): readonly Offer[] {
    return (this.offered ??= offers(this.fight));
  }

  details(fighter: Fighter): FighterDetails {
    let details = this.detailed.get(fighter);
    if (!details) this.detailed.set(fighter, (details = detailsOf(this.fight, fighter)));
    return details;
  }
}

let last: Drawing | undefined;

/** A state is tried, then shown to the game master, then to the players. It never changes, so it is drawn once. */
export function drawingOf(fight: Fight): Drawing {
  if (last?.fight !== fight || last.language !== language()) last = new Drawing(fight);
  return last;
}
