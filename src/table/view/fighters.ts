import type { Fight, Fighter, FighterId } from '../../engine/fight/fight';
import type { Note } from '../../engine/fight/fight-rules';
import type { Game } from '../../engine/game';
import { t } from '../../text/translate';
import { taskView, type TaskView } from './task';
import { vitalsOf, type Vitals } from './vitals';

export interface FighterDetails extends Vitals {
  readonly notes: readonly Note[];
  readonly tasks: readonly TaskView[];
}

/** A state in words, from 4, unhurt, to 0, out. */
export interface RoughState {
  readonly level: number;
  readonly label: string;
}

export interface FighterCard {
  readonly id: FighterId;
  readonly name: string;
  /** An index in the view's `sides`. */
  readonly side: number;
  readonly out: boolean;
  readonly hidden: boolean;
  /** The fight waits for this fighter. */
  readonly awaited: boolean;
  /** The players get `state` in its place for an opponent. */
  readonly details?: FighterDetails;
  readonly state?: RoughState;
}

/** What the game master and the players both see of a fight, each for the fighters that they are shown. */
export interface BoardView {
  readonly system: string;
  readonly sides: readonly string[];
  readonly fighters: readonly FighterCard[];
  /** For the game's picture. */
  readonly timeline: object;
}

export function detailsOf<G extends Game>(fight: Fight<G>, fighter: Fighter<G>): FighterDetails {
  const rules = fight.rules.system.fight;
  return {
    ...vitalsOf(fight.rules, fighter),
    notes: rules.notes(fight, fighter),
    tasks: (rules.tasks?.(fight, fighter) ?? []).map(taskView),
  };
}

export function roughStateOf<G extends Game>({ rules }: Fight<G>, fighter: Fighter<G>): RoughState {
  const vitality = rules.system.vitality(rules, fighter);
  if (fighter.out) return { level: 0, label: t('Out of the fight') };
  if (vitality >= 1) return { level: 4, label: t('Unhurt') };
  if (vitality > 0.5) return { level: 3, label: t('Hurt') };
  return vitality > 0.25 ? { level: 2, label: t('Badly hurt') } : { level: 1, label: t('Barely standing') };
}

export function boardOf<G extends Game>(
  fight: Fight<G>,
  shown: readonly Fighter<G>[],
  describe: (fighter: Fighter<G>) => Pick<FighterCard, 'details' | 'state'>,
): BoardView {
  const { system } = fight.rules;
  const waitingFor = system.fight.waitingFor(fight);
  // By arrival, so that reordering the table does not swap the sides' colors.
  const sides = [...new Set(shown.toSorted((one, other) => one.id - other.id).map(({ side }) => side))];
  const fighters = shown.map((fighter) => {
    const { id, name, side, out, hidden } = fighter;
    return { id, name, side: sides.indexOf(side), out, hidden, awaited: id === waitingFor?.id, ...describe(fighter) };
  });
  return { system: system.id, sides, fighters, timeline: system.fight.timeline(fight, shown) };
}
