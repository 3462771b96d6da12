// How a tactic compares choices that it has put a worth on.
import { opponents, type Fight, type Fighter } from '../fight/fight';
import type { Game } from '../game';
import { gauge } from '../sheet/state';
import { mostTargets } from './aim';

/** The choice that is worth most so far. Of equal ones, the first. */
export class Best<Choice> {
  constructor(
    public worth: number,
    public choice: Choice,
  ) {}

  weigh(worth: number, choice: Choice): void {
    if (!(worth > this.worth)) return;
    this.worth = worth;
    this.choice = choice;
  }
}

/** A fighter's opponents, from the one who has the least life. */
export function weakestFirst<G extends Game>(fight: Fight<G>, by: Fighter<G>): Fighter<G>[] {
  const foes = opponents(fight, by);
  return foes.length > 1 ? foes.sort((one, other) => gauge(one, 'life') - gauge(other, 'life')) : foes;
}

export interface Aimed<G extends Game> {
  readonly target: Fighter<G>;
  readonly worth: number;
}

/** As many of the best `hits` as a technique reaches, or one for a weapon, and their worth once `cost` is paid. */
export function bestTargets<G extends Game>(
  hits: Aimed<G>[],
  technique: G['technique'] | undefined,
  cost: number,
): { target: Fighter<G>[]; worth: number } {
  if (hits.length > 1) hits.sort((one, other) => other.worth - one.worth);
  const most = technique ? mostTargets(technique) : 1;
  const best = { target: new Array<Fighter<G>>(), worth: -cost };
  for (const { target, worth } of hits) {
    if (best.target.length === most) break;
    best.target.push(target);
    best.worth += worth;
  }
  return best;
}
