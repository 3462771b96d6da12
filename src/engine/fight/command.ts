import type { EffectSheet } from '../../generated/sheets/common';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t, type Message } from '../../text/translate';
import type { Deed } from '../effects/effect';
import { prevention } from '../effects/prevention';
import type { FormulaLocator } from '../formula/located';
import type { Character, Game } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import type { Field } from './fields';
import type { Fight, Fighter, FighterId } from './fight';
import { offersOf, paramEntries } from './offers-of';
import type { Naming, Param } from './param';
import { paramsFor, type Params } from './params';
import type { Referee } from './referee';
import { notNow, subjectOf, subjectsOf, type Groups } from './subjects';
import { TypedFighterCommand, type Playable, type TypedCommand } from './typed-command';

/** A command as the panel sends it and a script writes it: `{ do: 'attack', by: 'Aethys', cosmos: 31 }`. */
export interface Command {
  readonly do: string;
  readonly [argument: string]: unknown;
}

/** Keys that any command takes. `decide` reads `outcome`; whoever supplies the dice and keeps the log reads the rest. */
export const COMMON_KEYS = ['do', 'dice', 'outcome', 'secret'] as const;

/** Marks a command that nobody chose: a tactic gave it, or it came with the one before. Undo passes over it. */
export function asAutomatic(command: Command): Command {
  return { ...command, automatic: true };
}

export function isAutomatic({ automatic }: Command): boolean {
  return automatic === true;
}

/** The campaign as it is now, for the commands that bring something new into a fight. */
export interface CharacterSource<G extends Game = Game> extends FormulaLocator {
  /** The names of the characters that could join. */
  names(): readonly string[];
  named(name: string): Character<G> | undefined;
  /** Today's version of a character that is in the fight, even if it was renamed or moved. */
  current(character: Character<G>): Character<G> | undefined;
  /** The game and its house rules. `undefined` once the campaign no longer has that game. */
  rules(): Ruleset<G> | undefined;
  /** The conditions that `paravent.yaml` lists. */
  conditions?(): readonly EffectSheet[];
  groups?(): Groups;
}

export interface Table<G extends Game> {
  readonly fight: Fight<G>;
  readonly source?: CharacterSource<G>;
  /** The arguments known so far: a variant's preset in an offer, and the whole command when it is read. */
  readonly given?: Readonly<Record<string, unknown>>;
  /** The forms are for a player, so they leave out the game master's arguments. */
  readonly forPlayer?: boolean;
}

export interface Actor<G extends Game> extends Table<G> {
  readonly by: Fighter<G>;
}

/** `main` commands show at once and `more` on request. `gm` is the game master's, at any moment. */
export type Tier = 'main' | 'more' | 'gm';

/** A command as it is offered now. Sent with its fields untouched, one with no `refusal` is accepted. */
export interface Offer {
  /** The command before its fields: `do`, the fighter, and what tells it from its sibling offers. */
  readonly command: Command;
  readonly label: string;
  readonly help: string;
  readonly tier: Tier;
  readonly fighter: FighterId | null;
  /** What tells it from its sibling offers, in words. */
  readonly variant?: string;
  /** What its technique or its item is and does, in a few lines. */
  readonly description?: string;
  readonly fields: readonly Field[];
  readonly refusal?: string;
  /** The fight does not wait for it, so it shows beside whoever's turn it is and is never the likely next step. */
  readonly aside?: true;
  /** The key of `command` that names its fighter, when that takes a list of them too. */
  readonly several?: string;
}

export interface CommandRule<G extends Game> {
  readonly label: Message;
  readonly help: Message;
  readonly tier: Tier;
  /** Whether a player may give it for their own character. */
  readonly isPlayers: boolean;
  /** Allowed once the fight is over. Commands of the `gm` tier always are. */
  readonly afterFight: boolean;
  /** The keys that it takes, beside the common ones. */
  readonly keys: readonly string[];
  /** The key that names the fighter who plays it, or to whom it is done. Absent for a command of the table. */
  readonly subject?: 'by' | 'target';
  /** What each key names. Those that hold figures, choices or free text are left out. */
  readonly referents: ReadonlyMap<string, Naming>;
  /** The fighter that `subject` names or, without it, the one that is understood. Throws a `Refusal` if there is none. */
  subjectIn?(fight: Fight<G>, command: Command): Fighter<G>;
  offers(name: string, table: Table<G>, only?: FighterId): Offer[];
  run(referee: Referee<G>, command: Command, source?: CharacterSource<G>): void;
}

export interface FighterCommand<G extends Game, Args> extends CommandRule<G> {
  typed(by: Fighter<G>, args?: Partial<Args>): TypedCommand<G>;
}

interface TableCommand<G extends Game> extends CommandRule<G> {
  /** With the usual value of each argument. */
  typed(): TypedCommand<G>;
}

export interface Variant {
  readonly label: string;
  readonly description?: string;
  /** Why this one is greyed. Its arguments must refuse it too. */
  readonly refusal?: string;
  readonly preset: Readonly<Record<string, unknown>>;
}

export interface Definition<Context, Args> {
  readonly label: Message;
  readonly help: Message;
  /** `main` when absent. */
  readonly tier?: Tier;
  readonly afterFight?: boolean;
  readonly params: { readonly [Key in keyof Args]: Param<Context, Args[Key]> };
  /** Why the command is refused whatever its arguments. The panel shows it greyed, with this reason. */
  readonly refusal?: (context: Context) => string | undefined;
  /** Offers the command once for each of these, with the arguments in `preset` filled in and not asked. */
  readonly variants?: (context: Context) => readonly Variant[];
}

export interface FighterDefinition<G extends Game, Args> extends Definition<Actor<G>, Args> {
  /** The key that names the fighter: `by` when absent, or `target` for something done to it. */
  readonly subject?: 'by' | 'target';
  /** Whether its fighter's player may give it. By default they may, unless it is of the `gm` tier or has a `subject`. */
  readonly player?: boolean;
  /** Those whom the command is put before now, even if it is then refused. */
  readonly who: (fight: Fight<G>) => readonly Fighter<G>[];
  /** Set when `subject` may name several fighters. The command is then played on each in turn. */
  readonly several?: {
    /** A side or a group stands only for its members who are on their feet. */
    readonly standingOnly?: boolean;
    /** Whether there is nothing to do for this one. It is passed over, unless all are. */
    readonly passesOver?: (context: Actor<G>) => boolean;
  };
  /** What it is, for the effects that prevent such things. */
  readonly needs?: readonly Deed[];
  /** Whether the panel lists it for this fighter at all. A script still gets the `refusal`. */
  readonly relevant?: (context: Actor<G>) => boolean;
  readonly play: (referee: Referee<G>, by: Fighter<G>, args: Args, source?: CharacterSource<G>) => void;
}

interface TableDefinition<G extends Game, Args> extends Definition<Table<G>, Args> {
  /** Whether this is a moment for the command. Always, when absent. */
  readonly when?: (fight: Fight<G>) => boolean;
  readonly play: (referee: Referee<G>, args: Args, source?: CharacterSource<G>) => void;
}

/** The parts that both kinds of command share, and the function that checks a command and reads its arguments. */
function compile<Context, Args>(
  definition: Definition<Context, Args>,
  subject?: CommandRule<Game>['subject'],
): [
  Omit<CommandRule<Game>, 'isPlayers' | 'offers' | 'run' | 'subjectIn'>,
  (command: Command, context: Context) => Args,
] {
  const { label, help, tier = 'main', afterFight = tier === 'gm' } = definition;
  const entries = paramEntries(definition);
  const keys = [...(subject ? [subject] : []), ...entries.map(([key]) => key)];
  const referents = new Map<string, Naming>(subject && [[subject, { refersTo: 'fighter' }]]);
  for (const [key, param] of entries) if (param.refersTo) referents.set(key, param);
  const allowed = new Set([...COMMON_KEYS, 'automatic', ...keys]);
  const read = (command: Command, context: Context): Args => {
    for (const key in command) {
      if (allowed.has(key) || key.startsWith('x-')) continue;
      const problem = t('“{command}” has no argument “{key}”.', { command: command.do, key });
      const advice = t('It takes: {keys}.', { keys: [...keys, 'dice'].join(', ') });
      throw new Refusal(withSuggestion(problem, nearest(key, [...COMMON_KEYS, ...keys]), advice));
    }
    const refusal = definition.refusal?.(context);
    if (refusal !== undefined) throw new Refusal(refusal);
    const args: Record<string, unknown> = {};
    for (const [key, param] of entries) args[key] = param.read(command[key], context, key);
    return args as Args;
  };
  return [{ label, help, tier, afterFight, keys, subject, referents }, read];
}

/** A command that one fighter gives, or that is done to one. */
function fighterCommand<G extends Game, Args>(given: FighterDefinition<G, Args>): FighterCommand<G, Args> {
  const { subject = 'by', who, play, needs, several } = given;
  const refusal = (actor: Actor<G>): string | undefined =>
    (needs && prevention(actor.fight.rules, actor.by, ...needs)) ?? given.refusal?.(actor);
  const definition = { ...given, refusal };
  const [common, read] = compile(definition, subject);
  const subjectsIn = (table: Table<G>, command: Command): Fighter<G>[] => {
    const { fight, source } = table;
    if (!several) return [subjectOf(fight, command, subject, who(fight))];
    const named = subjectsOf(fight, command, subject, who(fight), { ...several, groups: source?.groups?.() });
    const concerned = named.filter((by) => !several.passesOver?.({ ...table, by }));
    // With none, the first one's refusal says why.
    return concerned.length > 0 ? concerned : named.slice(0, 1);
  };
  const rule: FighterCommand<G, Args> = {
    ...common,
    isPlayers: given.player ?? (subject === 'by' && common.tier !== 'gm'),
    subjectIn: (fight, command) => subjectOf(fight, command, subject, who(fight)),
    offers: (name, table, only) =>
      who(table.fight)
        .filter(({ id }) => only === undefined || only === id)
        .flatMap((by) => offersOf(definition, { ...table, by }, { do: name, [subject]: by.name }, by.id))
        .map((offer) => (several ? { ...offer, several: subject } : offer)),
    run(referee, command, source) {
      const { fight } = referee;
      for (const by of subjectsIn({ fight, source, given: command }, command))
        play(referee, by, read(command, { fight, source, by, given: command }), source);
    },
    typed: (by, args = {}) => new TypedFighterCommand(playable, by, args),
  };
  const params = paramEntries(definition).map(([key, param]) => ({ key: key as keyof Args & string, param }));
  const playable: Playable<G, Args> = { rule, params, play };
  return rule;
}

/** A command for the whole table, such as rolling initiative. */
function tableCommand<G extends Game, Args>(definition: TableDefinition<G, Args>): TableCommand<G> {
  const { when = () => true, play } = definition;
  const [common, read] = compile(definition);
  const rule: TableCommand<G> = {
    ...common,
    isPlayers: false,
    offers: (name, table) => (when(table.fight) ? offersOf(definition, table, { do: name }, null) : []),
    run(referee, command, source) {
      const { fight } = referee;
      if (!when(fight)) throw notNow(fight, command);
      play(referee, read(command, { fight, source, given: command }), source);
    },
    typed: () => typed,
  };
  const typed: TypedCommand<G> = {
    rule,
    play: (referee) => play(referee, read({ do: '' }, { fight: referee.fight })),
    writtenArguments: () => ({}),
  };
  return rule;
}

export interface Kit<G extends Game> {
  readonly command: <Args>(definition: FighterDefinition<G, Args>) => FighterCommand<G, Args>;
  readonly param: Params<G, Actor<G>>;
  readonly tableCommand: <Args>(definition: TableDefinition<G, Args>) => TableCommand<G>;
  readonly tableParam: Params<G, Table<G>>;
}

/** The tools that define commands, typed for one game, so that a definition needs no annotation. */
export function kitFor<G extends Game>(): Kit<G> {
  return { command: fighterCommand, param: paramsFor(), tableCommand, tableParam: paramsFor() };
}
