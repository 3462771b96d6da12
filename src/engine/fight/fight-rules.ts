import type { Message } from '../../text/translate';
import type { Roll } from '../dice/roll';
import type { Effect } from '../effects/effect';
import type { Game, Item } from '../game';
import type { Forecasts } from '../odds/forecasts';
import type { CharacterState, Spending } from '../sheet/state';
import type { Task } from '../tasks';
import type { Command, CommandRule, Offer } from './command';
import type { Entrant } from './enlist';
import type { FactEvent, NearMiss, RollEvent } from './events';
import type { Fight, Fighter, FighterId } from './fight';
import type { Referee } from './referee';
import type { TypedCommand } from './typed-command';

/** A figure on a fighter's card, such as what is left under the Cosmos cap. Its texts are translated. */
export interface Note {
  readonly label: string;
  readonly value?: string;
  readonly how?: string;
}

/** A way to play, for the simulator and for automatic fighters. */
export interface Tactic<G extends Game> {
  readonly help: Message;
  /** A command that `decide` would accept, for the fighter that the fight waits for or, with none, for the table. */
  choose(fight: Fight<G>, fighter: Fighter<G> | undefined): TypedCommand<G>;
  /** What a fighter does when the fight does not wait for it, or is over: covering an ally, or rising again. */
  interject?(fight: Fight<G>, fighter: Fighter<G>): TypedCommand<G> | undefined;
  /** What a fighter does just before `next`, a command of someone else's that would take the chance away. */
  anticipate?(fight: Fight<G>, fighter: Fighter<G>, next: Command): TypedCommand<G> | undefined;
}

/** What the log needs to tell an exchange in one line. `forecasts.blow` tells it which facts are damage. */
interface InBrief<G extends Game> {
  /** The facts that declare an attack on their `target`, each with the detail that names its means, if one does. */
  readonly attacks: Readonly<Partial<Record<G['fact'], string | null>>>;
  /** The facts that tell of an attack that does not land. */
  readonly misses: readonly G['fact'][];
  /** The facts that are told even in the short account. */
  readonly notable: readonly G['fact'][];
  /** The game's own facts for a fighter who goes out of the fight or comes back. */
  readonly out?: readonly G['fact'][];
  readonly back?: readonly G['fact'][];
}

interface TimeUnit {
  /** The heading of one unit of time, with `{turn}`. */
  readonly heading: Message;
  /** The unit, as the label of a number of them. */
  readonly unit: Message;
  /** How many of them a simulated fight lasts before it is called a draw. */
  readonly limit: number;
}

/** What the players may know, for a game to leave the rest out of its statuses and its board. */
export interface Sight {
  /** False when the action under way is secret, or a hidden fighter's. */
  readonly seesAction: boolean;
  /** The players' own id for a fighter. `undefined` for a hidden one. */
  idOf(id: FighterId): FighterId | undefined;
  /** An attack that waits, under the players' ids. `undefined` unless they see it and both of its fighters. */
  seenBlow<Blow extends { readonly by: FighterId; readonly target: FighterId }>(blow: Blow): Blow | undefined;
  /** False for a user's text that names a hidden fighter. */
  mayRead(text: string): boolean;
}

export type MissedRoll = RollEvent & { readonly nearMiss: NearMiss };

/** For a game in which a fighter may pay for a roll that has just failed. Its rules call `Referee.nearMiss`. */
export interface SecondChance<G extends Game> {
  /** Its name among the game's commands. */
  readonly command: string;
  offers(fight: Fight<G>, misses: readonly MissedRoll[]): Offer[];
  /** What a command asks for. Throws a `Refusal` when that is not on offer. */
  choose(fight: Fight<G>, misses: readonly MissedRoll[], command: Command): { miss: MissedRoll; points: number };
  /** The roll that stands after the game master's `check`. `cost` is what a success would take besides. */
  afterCheck(referee: Referee<G>, by: Fighter<G>, roll: Roll, cost: Readonly<Record<string, number>>): Roll;
}

/** What the game master puts into a roll between fights. */
export interface RollSettings {
  readonly modifier: number;
  /** `null` leaves the technique's own. */
  readonly difficulty: number | null;
  /** Points by the gauge of each of the game's boosts. */
  readonly boosts: Spending;
}

/** The game's commands as they are played from a sheet, with no action to spend and nobody to wait for. */
export interface Upkeep<G extends Game> {
  /** The names under which the game's own conditions are offered. */
  readonly conditions?: readonly Message[];
  /** Rolls a support technique, pays for it and applies it. */
  support(
    referee: Referee<G>,
    by: Fighter<G>,
    technique: G['technique'],
    targets: readonly Fighter<G>[],
    settings: RollSettings,
  ): void;
  /** For a game whose items do more than `useItem`, or reach those who are out. */
  useItem?(referee: Referee<G>, by: Fighter<G>, item: Item<G>, target: Fighter<G>): void;
}

/** How one game fights. */
export interface FightRules<G extends Game> {
  readonly clock: TimeUnit;
  readonly openingBoard: G['board'];
  /** In the order that the panel shows them. One may replace a game master's command of the same name. */
  readonly commands: Readonly<Record<string, CommandRule<G>>>;
  /** The log's sentences, with `{by}`, `{target}` and the details. Saved fights hold the codes: keep each for ever. */
  readonly facts: Readonly<Record<G['fact'], Message>>;
  readonly inBrief: InBrief<G>;
  /** The first is the default. */
  readonly tactics: Readonly<Record<string, Tactic<G>>>;
  readonly forecasts: Forecasts<G>;
  readonly secondChance?: SecondChance<G>;
  readonly upkeep: Upkeep<G>;

  /** The status of a fighter who joins, at the start or in mid-fight. */
  enlist(fight: Fight<G>, state: CharacterState<G>, entrant: Entrant<G>): G['status'];
  /**
   * Runs after every command, the game master's too. Marks who is out, drops what waited on a fighter who is gone,
   * and moves time on to the next decision.
   */
  settle(referee: Referee<G>): void;

  /** Whether an effect that lands now can still weigh on the fighter before time is next counted. */
  canStillAct(fight: Fight<G>, fighter: Fighter<G>): boolean;
  /** What the game does at once about a new effect, such as taking an action away. */
  effectStarts?(referee: Referee<G>, target: Fighter<G>, effect: Effect): void;
  /** Moves a gauge that the game does not move by plain addition, and says whether it was one of those. */
  affect?(referee: Referee<G>, fighter: Fighter<G>, key: string, by: number): boolean;
  /** Lifts what would keep a fighter out once it is healed, such as death. */
  revive?(referee: Referee<G>, fighter: Fighter<G>): void;
  /** Whose decision comes next. `undefined` when it is the table's. */
  waitingFor(fight: Fight<G>): Fighter<G> | undefined;
  /** Whose action has begun and waits for an answer. `undefined` when none does. */
  actorOf(fight: Fight<G>): FighterId | undefined;
  /** The targets who have yet to answer an attack, the next one first. */
  unanswered(fight: Fight<G>): readonly FighterId[];
  /** Those who have a say in the table's decision, when that is not everyone who stands. */
  concerned?(fight: Fight<G>): readonly Fighter<G>[] | undefined;
  /**
   * For a round in which several fighters speak in a set order, and each one's word closes the offers before it: the
   * place of a command in what is left of that round, from 0. `undefined` for a command that is no part of it.
   */
  placeInRound?(fight: Fight<G>, command: Command): number | undefined;
  /** One sentence on what the fight waits for. */
  prompt(fight: Fight<G>): string;
  notes(fight: Fight<G>, fighter: Fighter<G>): Note[];
  /** The data of the game's picture. */
  timeline(fight: Fight<G>): G['timeline'];
  /** A status and the board as the players may know them: with nothing secret, and their own ids for fighters. */
  seenStatus(status: G['status'], sight: Sight): G['status'];
  seenBoard(board: G['board'], sight: Sight): G['board'];
  /** An answer may be rolled against the attack's total, or on the attacker's figures. */
  readonly answersQuoteAttack?: true;
  /** In a game whose defense is a score and not a roll: the same fact, told without that score. */
  withoutDefenseScore?(fact: FactEvent): FactEvent;
  /** The long tasks under way in the fight, in a game that has them. */
  tasks?(fight: Fight<G>, fighter: Fighter<G>): readonly Task[];
}
