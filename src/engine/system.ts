import type { Label, Message } from '../text/translate';
import type { Check, Term } from './dice/check';
import type { Roll } from './dice/roll';
import type { WrittenEffects } from './effects/effect';
import type { FightRules } from './fight/fight-rules';
import type { Expression } from './formula/expression';
import type { Character, Game, Item, Path } from './game';
import type { Ruleset } from './ruleset';
import type { DotRules } from './sheet/dots';
import type { RatingGroup } from './sheet/experience';
import type { Fault } from './sheet/inspect';
import type { GameDice } from './sheet/plain-dice';
import type { KnownGauge, Level } from './sheet/gauge-names';
import type { PreparedCharacter } from './sheet/prepared';
import type { Purpose } from './sheet/purposes';
import type { Use } from './techniques/use';
import type { TechniqueRoll } from './sheet/sheet-roll';
import type { GaugeSpec, CharacterState, Spending } from './sheet/state';
import type { KnownTrait } from './sheet/known-traits';

export interface HouseRulesSpec {
  /** The game's `house-rules.schema.json`, which holds each default. */
  readonly schema: {
    readonly properties: Readonly<
      Record<string, { readonly $ref?: string; readonly default?: unknown; readonly description: string }>
    >;
  };
  /** The variables of each roll or formula that has some, whether a formula may roll dice, and whether no fight reads it. */
  readonly formulas: Readonly<
    Record<
      string,
      { readonly variables?: readonly string[]; readonly dice?: boolean; readonly outsideFights?: boolean }
    >
  >;
}

export interface CheckInput {
  readonly terms: readonly Term[];
  readonly purpose: Purpose;
  readonly difficulty: number | null;
}

/** Points from a gauge that can go into a roll. */
export interface Boost<G extends Game> {
  readonly gauge: string;
  readonly label: Label;
  /** A second gauge that loses as many points. */
  readonly alsoSpends?: string;
  /** A roll takes one point from one of the boosts that share this name. */
  readonly group?: Message;
  /** The most that one roll can take, whatever the gauge holds. */
  max(rules: Ruleset<G>, state: CharacterState<G>): number;
  term(rules: Ruleset<G>, state: CharacterState<G>, points: number): Term;
}

/** A second try at a failed roll outside a fight, for a price. A roll has one at most. */
interface Reroll<G extends Game> {
  /** The button's text, with the price. */
  readonly label: Message;
  readonly cost: Spending;
  /** The check to roll in place of `failed`. */
  check(rules: Ruleset<G>, state: CharacterState<G>, failed: Roll): Check;
}

/** What a form suggests to the game master, who may give any other. */
export interface Difficulties {
  readonly offered: readonly number[];
  readonly usual: number;
}

/** How the game's checks are asked for. */
export interface Rolling<G extends Game> {
  /** What `check` rolls, so that a roll which types the same dice out can be warned of. */
  dice(rules: Ruleset<G>): GameDice;
  /** Scores are percentages, so a bonus may be written `10%`. */
  readonly percentages?: boolean;
  /** Whether a skill is rolled together with an attribute. */
  readonly skillTakesAttribute: boolean;
  /** Absent in a game that rolls under the trait. */
  difficulties?(rules: Ruleset<G>): Difficulties;
  /** What this character could put into a roll. */
  boosts(state: CharacterState<G>): readonly Boost<G>[];
  readonly reroll?: Reroll<G>;
  /** The house rules that shape every check. */
  readonly rules: readonly string[];
}

/** A value worked out from a sheet. Its texts are translated. */
export interface Derived {
  /** Its name in `paravent show`. A dot nests it: `soak.lethal`. */
  readonly key: string;
  readonly label: string;
  /** `null` when there is no limit. */
  readonly value: number | null;
  /** The sum behind it, with this sheet's numbers. */
  readonly how: string;
  /** The field that the editor shows it beside. */
  readonly beside?: Path;
  /** The house rule behind it, if one is. */
  readonly rule?: string;
}

/** A titled list on a drawn sheet, such as weapons. Its texts are translated. */
export interface Section {
  readonly title: string;
  readonly lines: readonly { readonly name: string; readonly text: string }[];
}

/** One box of a health track. */
export interface Box {
  readonly label: string;
  /** The sign in the box, what it means, and the key of the `wounds` gauge that counts it. */
  readonly mark?: { readonly sign: string; readonly meaning: string; readonly gauge: string };
}

/** What one action of rest may restore. */
export interface Rest<G extends Game> {
  readonly gauge: string;
  readonly label: Message;
  points(rules: Ruleset<G>, state: CharacterState<G>): number;
}

/** For a game with tasks that take many rolls. */
export interface TaskRules<G extends Game> {
  readonly maxBoxes: number;
  /** The house rule behind `progress`. */
  readonly rule: string;
  /** The boxes that one roll ticks and the units of time that it takes. */
  progress(hero: PreparedCharacter<G>, roll: Roll): { boxes: number; time: number };
}

/** The commented YAML that a new sheet of each kind starts from, after its `system` and `name`. */
export type Templates = Readonly<Record<'character' | 'armor' | 'technique', () => string>>;

/** The traits that a formula gives, unless a sheet states them. */
export interface DerivedTraits<G extends Game> {
  /** Throws a `Refusal` for a formula that fails. */
  valueOf(hero: PreparedCharacter<G>, key: string): number;
  /** Whether one of them may read a gauge. The character is then prepared again each time that its gauges move. */
  readGauges(hero: PreparedCharacter<G>): boolean;
}

/** What a game has that is made from data, and not written as code. */
interface GameData<G extends Game> {
  /** Plain JSON, which saved fights and the simulator's workers carry. */
  readonly definition: object;
  /** The game that another version of that definition gives. Throws a `Refusal` for a faulty one. */
  redefined(definition: object): GameSystem<G>;
  /** The same game, with the effects of its rules as `expand` writes them out. */
  withEffects(expand: (written: WrittenEffects) => WrittenEffects): GameSystem<G>;
  /** Its family's schema of a sheet, with this game's own keys. */
  schemaOf(kind: keyof Templates): object;
}

/** Everything that Paravent knows about one game. See docs/adding-a-game.md. */
export interface GameSystem<G extends Game = Game> {
  readonly id: string;
  readonly title: Label;
  /** The name under which its schemas and its picture are kept. Games that are data all share one. */
  readonly family: string;
  readonly data?: GameData<G>;
  readonly traits: readonly KnownTrait[];
  /** Scores may be negative, so an effect that lowers one does not stop at 0. */
  readonly signedTraits?: boolean;
  /** In a game that has traits of the kind `derived`. */
  readonly derivedTraits?: DerivedTraits<G>;
  readonly houseRules: HouseRulesSpec;
  /** The formulas of its own rules that may fail in a fight, as a table's house rule may. */
  readonly fallibleFormulas?: readonly Expression[];
  readonly rolling: Rolling<G>;
  readonly fight: FightRules<G>;
  readonly templates: Templates;
  readonly tasks?: TaskRules<G>;
  /** In a game whose text has a rest of one action. Each action restores one of these. */
  readonly rests?: readonly Rest<G>[];
  readonly dots?: DotRules<G>;
  /** The conditions that rules look for, by kind, with the other names that a user may give them. */
  readonly conditions?: Readonly<Record<string, readonly string[]>>;

  /** Its gauges beside `life` and `armor`, as costs, effects and formulas name them. One may take the place of `life`. */
  readonly gauges?: readonly KnownGauge[];
  /** A cost that names no gauge is a percentage of this one. */
  readonly costGauge?: string;
  /** Whether a fighter has several actions in a turn, so that an effect's `actions` means something. */
  readonly severalActions?: boolean;
  /** When initiative is rolled, if not at every turn, so that `to: initiative` may mean nothing. */
  readonly initiative?: 'once' | 'never';
  /** Whether fighters stand somewhere, so that an encounter's `position` means something. */
  readonly hasPositions?: boolean;

  /** Called once for each prepared character, when its `profile` is first read. */
  prepare(hero: PreparedCharacter<G>): G['profile'];
  /** In a game where `use` may be left out or has other words. Without this, a technique that gives none attacks. */
  useOf?(technique: G['technique']): Use;
  /** How a percentage of a gauge becomes points. To the nearest, without this. */
  roundCost?(rules: Ruleset<G>, exact: number): number;
  /** What `life` stands for in a game that has no such gauge. A `when` reads it, so it must not call `prepared`. */
  life?(rules: Ruleset<G>, state: CharacterState<G>): Level;

  /** Supplies the dice of a roll and says how they are read. */
  check(rules: Ruleset<G>, state: CharacterState<G>, input: CheckInput): Check;
  /** `undefined` for a technique with nothing to roll. */
  techniqueRoll(rules: Ruleset<G>, state: CharacterState<G>, technique: G['technique']): TechniqueRoll | undefined;

  /** The game's own gauges. Armor, counters, uses and items are added to them. */
  meters(hero: PreparedCharacter<G>): GaugeSpec[];
  derive(rules: Ruleset<G>, state: CharacterState<G>): Derived[];
  /** Why this gauge does not come back by itself. A full rest then offers it unticked, with that reason. */
  restObstacle?(rules: Ruleset<G>, state: CharacterState<G>, gauge: string): string | undefined;
  /** From 1, unhurt, to 0. */
  vitality(rules: Ruleset<G>, state: CharacterState<G>): number;
  /** For a game that marks wounds in boxes. They are drawn in place of the `wounds` meters. */
  healthTrack?(rules: Ruleset<G>, state: CharacterState<G>): Box[];

  /** What experience can raise beside the traits. */
  ratings?(hero: PreparedCharacter<G>): RatingGroup[];

  inspectCharacter(rules: Ruleset<G>, character: Character<G>): Fault[];
  inspectTechnique?(rules: Ruleset<G>, technique: G['technique']): Fault[];

  /** One line each, for hovers, the drawn sheet and exports. */
  describeArmor(armor: G['armor'], rules: Ruleset<G>): string;
  describeTechnique(rules: Ruleset<G>, technique: G['technique'], state?: CharacterState<G>): string;
  /** For a game whose items have keys of its own. */
  describeItem?(rules: Ruleset<G>, item: Item<G>, holder: CharacterState<G>): string;
  /** What the sheet holds beyond traits, gauges, armor, techniques and items. */
  describeEquipment(rules: Ruleset<G>, state: CharacterState<G>): Section[];
}
