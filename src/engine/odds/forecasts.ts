import type { Message } from '../../text/translate';
import type { Command } from '../fight/command';
import type { FactEvent } from '../fight/events';
import type { Fight, Fighter } from '../fight/fight';
import type { Game } from '../game';

/** A computation in small steps, so that whoever runs it can pause between two, or drop it. */
export type Work<Result> = Generator<undefined, Result, undefined>;

export interface Needed {
  readonly chance: number;
  /** `null` when the most that can be spent is not enough. */
  readonly points: number | null;
}

/**
 * What a forecast gives the chance of: landing a blow, taking none, breaking free, or succeeding at the fighter's first
 * roll. `support` is that last one followed to its end, to count what it heals.
 */
export type Goal = 'hit' | 'avoid' | 'escape' | 'roll' | 'support';

/** A moment that stands for what a command leads to later, such as one of the attacks that it declares. */
export interface Rehearsal<G extends Game> {
  readonly fight: Fight<G>;
  readonly command: Command;
  /** How many times it would happen. The expected damage is multiplied by it. */
  readonly times: number;
}

/** What is forecast for one command. */
export interface Outlook<G extends Game> {
  readonly goal: Goal;
  /** The number argument that buys chance. The points needed for 50, 75 and 90% are worked out. */
  readonly boost?: string;
  /** The choice or small number argument whose values are forecast side by side. */
  readonly compare?: string;
  /** One short sentence on what `answer` or `rehearse` takes for granted. */
  readonly assumes?: Message;
  /** For an offer whose variant is a figure, such as a DV: that figure, if the fact tells it. */
  variant?(fact: FactEvent): string | undefined;
  /** Only the fighter's own first roll counts, as if every roll before it had succeeded. */
  readonly alone?: true;
  /** How many attacks the command makes, if it makes several whatever its targets. */
  readonly attacks?: number;
  /** Forecasts each of several targets alone, where each rolls dice of its own. They may face one attack roll. */
  readonly apart?: 'one-roll' | 'a-roll-each';
  /** For a command whose rolls come later, or among others. `undefined` when there is nothing to forecast. */
  rehearse?(fight: Fight<G>, by: Fighter<G>, command: Command): Rehearsal<G> | undefined;
}

/** For a command that may attack or heal, by its arguments. */
export type OutlookChooser<G extends Game> = (
  fight: Fight<G>,
  by: Fighter<G>,
  command: Command,
) => Outlook<G> | undefined;

/** What a game tells the forecasts. The outcomes themselves come from playing its commands through `decide`. */
export interface Forecasts<G extends Game> {
  /** By command name. The others get no forecast. */
  readonly outlooks: Readonly<Record<string, Outlook<G> | OutlookChooser<G>>>;
  /** The damage, even 0, when the fact tells of a blow that lands on its `target`. `undefined` for any other fact. */
  blow(fact: FactEvent): number | undefined;
  /** What is assumed of a fighter whom a pending action waits for: its plain answer, which spends no points. */
  answer(fight: Fight<G>, fighter: Fighter<G>): Command;
  /** The game's own facts that tell of an `amount` healed, beside `healed`. */
  readonly healings?: readonly G['fact'][];
  /** What in a status may bear on the action under way, when not all does. What differs otherwise is worked out once. */
  gist?(fighter: Fighter<G>): unknown;
  /** The facts of a blow tell all that its damage follows from, so its dice are gone through once for like facts. */
  readonly factsTellDamage?: true;
}

export interface Figures {
  /** The chance of the forecast's goal. */
  readonly chance: number;
  /**
   * The damage expected, misses included: dealt for a `hit`, taken for an `avoid`. `null` for any other goal, or
   * when it has too many outcomes.
   */
  readonly damage: number | null;
  /** What it is expected to heal, failures included, when it can heal. */
  readonly healing?: number;
  /** With several targets or attacks, `chance` is that at least one blow lands, and `damage` is that of all. */
  readonly blows?: { readonly of: 'targets' | 'attacks'; readonly count: number; readonly landed: number };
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
