import type { Goal } from './forecasts';
import type { Needed } from './needed';

export interface Figures {
  /** The chance of the forecast's goal. */
  readonly chance: number;
  /** The damage expected, misses included: dealt for a `hit`, taken for an `avoid`. `null` for a `roll`. */
  readonly damage: number | null;
}

/** The points of one field that reach 50, 75 and 90%. */
export interface Boosting {
  readonly key: string;
  readonly label: string;
  readonly forGoal: readonly Needed[];
  /** For the fighter's own roll alone, when the goal asks for more than that. */
  readonly forRoll?: readonly Needed[];
}

/** The values of one field, side by side. */
export interface Comparison {
  readonly key: string;
  readonly label: string;
  readonly rows: readonly (Figures & { readonly value: string | number; readonly label: string })[];
}

/** What a command would lead to, as plain translated data. */
export interface Forecast extends Figures {
  readonly goal: Goal;
  readonly assumes?: string;
  readonly boosting?: Boosting;
  readonly comparison?: Comparison;
}
