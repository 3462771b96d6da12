import { present, type Fight } from '../../engine/fight/fight';
import { Refusal } from '../../engine/refusal';
import { isFightEntry } from '../../generated/saved';
import { t } from '../../text/translate';
import { Journal, type Transition } from '../journal/journal';
import { drawingOf } from '../view/drawing';
import { boardOf, roughStateOf } from '../view/fighters';

/** Asks of a fight all that the panel will. It throws when the game's rules cannot make sense of it. */
function tryOut(fight: Fight): void {
  const { fight: game } = fight.rules.system;
  const drawing = drawingOf(fight);
  const board = boardOf(fight, present(fight), (fighter) => ({
    details: drawing.details(fighter),
    state: roughStateOf(fight, fighter),
  }));
  JSON.stringify([board, game.prompt(fight), game.isPending(fight)]);
  drawing.offers();
}

/**
 * A journal read from a file. What each game keeps in a fighter's status and on its board has no schema, so every
 * state is tried before it is taken, and a move that leads to nonsense is refused.
 */
export class LoadedJournal extends Journal {
  isPlayable(): boolean {
    try {
      tryOut(this.fight);
      return true;
    } catch {
      return false;
    }
  }

  protected override attempt(move: () => Transition): Transition {
    try {
      const made = move();
      // Such as a gauge that is no longer a number: saved, it would lock the whole fight.
      if (!isFightEntry({ n: 0, command: { do: '' }, events: made.events })) throw new TypeError('Unsavable events.');
      tryOut(made.fight);
      return made;
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      throw new Refusal(t('This cannot be done: the saved fight is damaged at this point. Nothing has changed.'), {
        cause,
      });
    }
  }
}
