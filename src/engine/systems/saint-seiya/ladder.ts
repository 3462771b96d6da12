import type { FighterId } from '../../fight/fight';
import { inFlurry } from './actions';
import type { Battle, Saint } from './game';

export interface Rung {
  readonly rank: number;
  readonly actions: readonly {
    readonly fighter: FighterId;
    readonly state: 'due' | 'ready' | 'held' | 'used';
    readonly flurry: boolean;
  }[];
}

/** This turn's actions, from the highest rank down. */
export interface Ladder {
  readonly rungs: readonly Rung[];
}

export function ladder(fight: Battle, shown: readonly Saint[]): Ladder {
  const rungs = new Map<number, Rung['actions'][number][]>();
  const { board } = fight;
  for (const saint of board.phase === 'initiative' ? [] : shown) {
    saint.status.actions.forEach(({ rank, state }, index) => {
      const underWay = board.strike?.attack.by === saint.id && board.strike.attack.action === index;
      const due = underWay || (state === 'ready' && rank === board.rank);
      const shownState = due ? 'due' : state === 'played' || state === 'spent' ? 'used' : state;
      rungs.set(rank, [
        ...(rungs.get(rank) ?? []),
        { fighter: saint.id, state: shownState, flurry: inFlurry(saint, index) },
      ]);
    });
  }
  return {
    rungs: [...rungs].map(([rank, actions]) => ({ rank, actions })).sort((one, other) => other.rank - one.rank),
  };
}
