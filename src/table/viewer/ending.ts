import { endingFact, type FactEvent } from '../../engine/fight/events';
import { outcomeOf, type Fight } from '../../engine/fight/fight';

/**
 * Follows a fight to tell the players when it is over. They must not learn of a hidden fighter from a fight that goes
 * on, so for them it ends when the last opponent in sight falls, and resumes if they see anyone act after that.
 */
export class SeenEnding {
  fact: FactEvent | undefined;
  private looksOver = false;
  private isOver = false;

  /** `knownSides` are those that the players may be told of. */
  constructor(private readonly knownSides: ReadonlySet<string>) {}

  copy(): SeenEnding {
    return Object.assign(new SeenEnding(this.knownSides), this);
  }

  resume(): void {
    if (!this.isOver) this.fact = undefined;
  }

  /** Takes in the fight after some fighters came, went, fell or hid. Gives the fact to tell if it has just ended. */
  follow(fight: Fight, someoneFell: boolean): FactEvent | undefined {
    const inSight = fight.fighters.filter(({ hidden }) => !hidden);
    const hasFoes = inSight.some(({ side }) => side !== inSight[0]?.side);
    const real = outcomeOf(fight);
    const outcome = hasFoes ? outcomeOf({ ...fight, fighters: inSight }) : real;
    const hasEnded = (someoneFell && !this.looksOver) || (real !== undefined && !this.isOver);
    const wasTold = this.fact !== undefined;
    [this.looksOver, this.isOver] = [outcome !== undefined, real !== undefined];
    if (!outcome || !(wasTold || hasEnded)) return (this.fact = undefined);
    const isKnown = outcome.winner === null || this.knownSides.has(outcome.winner);
    this.fact = isKnown ? endingFact(outcome) : { type: 'fact', fact: 'over' };
    return wasTold ? undefined : this.fact;
  }
}
