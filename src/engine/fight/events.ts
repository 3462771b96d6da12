import { msg, type Label } from '../../text/translate';
import type { Roll } from '../dice/roll';
import type { Game } from '../game';
import { PLAIN_DICE } from '../sheet/plain-dice';
import type { Command } from './command';
import type { Fighter, FighterId } from './fight';

export type FighterChange<G extends Game> = Partial<Omit<Fighter<G>, 'id' | 'status'>>;

/** A failure that its fighter could still pay to turn into a success. See second-chance.ts. */
export interface NearMiss {
  /** What a bare success costs. */
  readonly points: number;
  /** What it costs to also beat the opposing roll, when a bare success would not. */
  readonly toWin?: number;
  /** The most that the fighter could spend. */
  readonly most: number;
  readonly spent?: Spent;
}

export interface Spent {
  readonly points: number;
  readonly secret?: true;
}

export interface RollEvent {
  readonly type: 'roll';
  readonly by: FighterId;
  readonly label: Label;
  readonly roll: Roll;
  /** The house rules behind the roll that were still Paravent's defaults. */
  readonly defaults?: readonly string[];
  readonly secret?: true;
  readonly nearMiss?: NearMiss;
}

export type Details = Readonly<Record<string, number | Label>>;

/** Something that the log tells. It names fighters only through `by` and `target`, so that hiding one is possible. */
export interface FactEvent {
  readonly type: 'fact';
  readonly fact: string;
  readonly by?: FighterId;
  readonly target?: FighterId;
  readonly details?: Details;
  readonly defaults?: readonly string[];
  /** For the game master's eyes alone. */
  readonly secret?: true;
}

/** The same few events serve every game: they record what changed, never why. This is the saved format. */
export type FightEvent<G extends Game = Game> =
  | RollEvent
  | FactEvent
  | { readonly type: 'joined'; readonly fighter: Fighter<G> }
  | { readonly type: 'fighter'; readonly fighter: FighterId; readonly set: FighterChange<G> }
  | {
      readonly type: 'gauge';
      readonly fighter: FighterId;
      readonly gauge: string;
      readonly from: number;
      readonly to: number;
      readonly secret?: true;
    }
  | { readonly type: 'status'; readonly fighter: FighterId; readonly set: Partial<G['status']> }
  | { readonly type: 'board'; readonly set: Partial<G['board']> }
  | { readonly type: 'order'; readonly order: readonly FighterId[] }
  | { readonly type: 'turn'; readonly turn: number }
  | {
      readonly type: 'house-rules';
      readonly houseRules: G['houseRules'];
      /** The definition of a game that is data, when that has changed too. */
      readonly game?: object;
    };

/** An accepted command and what came of it. */
export interface PlayedStep<G extends Game = Game> {
  readonly command: Command;
  readonly events: readonly FightEvent<G>[];
}

/** What the log can tell in every game. Saved fights hold these codes: never remove or rename one. */
export const COMMON_FACTS = {
  joins: msg('{by} joins the fight for {side}.'),
  removed: msg('{target} leaves the fight.'),
  out: msg('{target} is out of the fight.'),
  back: msg('{target} is back in the fight.'),
  won: msg('The fight is over. Winner: {side}.'),
  drawn: msg('The fight is over. Nobody is left standing.'),
  over: msg('The fight is over.'),
  'unseen-attack': msg('Someone unseen attacks {target}.'),
  'effect-starts': msg('{target} is now under {effect}.'),
  'effect-ends': msg('{effect} ends for {target}.'),
  'effect-acts': msg('{effect} acts on {target}.'),
  'effect-limit': msg('{effect} does not take: {target} is under {limit} effects already.'),
  'armor-wears': msg('The armor of {target} takes the blow.'),
  'armor-breaks': msg('The armor of {target} breaks.'),
  'armor-mends': msg('The armor of {target} mends itself.'),
  uses: msg('{by} uses {item}.'),
  'uses-on': msg('{by} uses {item} on {target}.'),
  'breaks-free': msg('{by} breaks free.'),
  'stays-held': msg('{by} is still held.'),
  covers: msg('{by} steps in for {target}.'),
  prevented: msg('{effect} keeps {by} from acting.'),
  'cannot-defend': msg('{effect} keeps {by} from defending.'),
  note: msg('Note: {text}'),
  'gauge-set': msg('The game master sets {gauge} for {target}.'),
  damaged: msg('{target} takes {amount} damage.'),
  healed: msg('{target} recovers {amount}.'),
  reordered: msg('{target} moves to place {place} in the order.'),
  renumbered: msg('{name} is now called {target}, since a newcomer has that name.'),
  hidden: msg('{target} is hidden from the players.'),
  revealed: msg('{target} appears.'),
  'by-hand': msg('{target} is now played by hand.'),
  'auto-answers': msg('{target} now answers attacks by itself.'),
  'auto-plays': msg('{target} now plays by itself.'),
  'shares-initiative': msg('{by} shares the roll of {target}.'),
  'plain-dice': PLAIN_DICE,
  'changes-taken': msg('{target} takes in the changes to its sheet.'),
  'game-taken': msg('The fight takes in the changes to the game file, with the sheets as they are now.'),
  'house-rules-taken': msg('The fight takes in the changes to the house rules.'),
} as const;

export type CommonFact = keyof typeof COMMON_FACTS;

export function endingFact({ winner }: { readonly winner: string | null }): FactEvent {
  return winner === null ? { type: 'fact', fact: 'drawn' } : { type: 'fact', fact: 'won', details: { side: winner } };
}
