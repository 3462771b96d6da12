import { nearest, normalizeName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { ListedDice, type Dice } from '../dice/dice';
import type { Ruling } from '../dice/roll';
import { locatedReason } from '../formula/located';
import type { Game } from '../game';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import type { CharacterSource, Command, CommandRule, Offer, Tier } from './command';
import { enlist, reservedNames, type Entrant } from './enlist';
import { endingFact, type FightEvent } from './events';
import { emptyFight, outcomeOf, type Fight, type FighterId } from './fight';
import type { FightRules } from './fight-rules';
import { automationCommands } from './gm/automation';
import { changeCommands } from './gm/changes';
import { effectCommands } from './gm/effects';
import { gaugeCommands } from './gm/gauges';
import { rosterCommands } from './gm/roster';
import { rulingCommands } from './gm/rulings';
import { Referee, type Judge } from './referee';
import type { Replay } from './replay';
import { secretPlayersAfter } from './secrets';

/** `fight` is what `apply` gives for `events`. After a refusal, nothing has changed. */
export type Decision<G extends Game = Game> =
  | { readonly events: readonly FightEvent<G>[]; readonly fight: Fight<G>; readonly refusal?: undefined }
  | { readonly refusal: Refusal };

export interface Circumstances<G extends Game = Game> {
  readonly source?: CharacterSource<G>;
  /** Takes the place of the command's `outcome`. */
  readonly judge?: Judge;
  /** For a command that is played again. */
  readonly replay?: Replay;
}

/** The game master's commands, which work in every game and at any moment. */
function gmCommands<G extends Game>(): Record<string, CommandRule<G>> {
  return {
    ...gaugeCommands<G>(),
    ...effectCommands<G>(),
    ...rulingCommands<G>(),
    ...automationCommands<G>(),
    ...rosterCommands<G>(),
    ...changeCommands<G>(),
  };
}

const commandMaps = new WeakMap<object, ReadonlyMap<string, unknown>>();

/** A game's commands, then the game master's. */
export function commandsOf<G extends Game>(rules: FightRules<G>): ReadonlyMap<string, CommandRule<G>> {
  let commands = commandMaps.get(rules);
  if (!commands) {
    const gm = Object.entries(gmCommands<G>()).filter(([name]) => !(name in rules.commands));
    commandMaps.set(rules, (commands = new Map([...Object.entries(rules.commands), ...gm])));
  }
  return commands as ReadonlyMap<string, CommandRule<G>>;
}

/** The command that a script means by `name`, whatever its case and with spaces for hyphens. */
export function commandNamed<G extends Game>(rules: FightRules<G>, name: string): CommandRule<G> | undefined {
  const commands = commandsOf(rules);
  return commands.get(name) ?? commands.get(normalizeName(name).replaceAll(' ', '-'));
}

export function isGameMasters({ rules }: Fight, command: Command): boolean {
  return commandNamed(rules.system.fight, command.do)?.tier === 'gm';
}

function ruleFor<G extends Game>({ rules: { system } }: Fight<G>, name: string): CommandRule<G> {
  const rule = commandNamed(system.fight, name);
  if (rule) return rule;
  const names = [...commandsOf(system.fight).keys()];
  const advice = t('This game has: {names}.', { names: names.join(', ') });
  throw new Refusal(withSuggestion(t('There is no command “{name}”.', { name }), nearest(name, names), advice));
}

function readRulings(outcome: unknown): Ruling[] {
  return (Array.isArray(outcome) ? outcome : [outcome]).map((given: unknown) => {
    if (given === 'rolled' || given === 'success' || given === 'failure') return given;
    if (typeof given === 'number' && Number.isInteger(given) && Math.abs(given) <= LIMITS.number) return given + 0;
    throw new Refusal(t('“outcome” takes success, failure, rolled or a total, for each roll in turn.'));
  });
}

function settled<G extends Game>(
  referee: Referee<G>,
  events: readonly FightEvent<G>[],
  wasOver: boolean,
  play: () => void,
): Decision<G> {
  try {
    play();
    referee.rules.system.fight.settle(referee);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
  const outcome = wasOver ? undefined : outcomeOf(referee.fight);
  if (outcome) referee.record(endingFact(outcome));
  return { events, fight: referee.fight };
}

/** The first events of a fight, to apply to `emptyFight(rules)`. */
export function startFight<G extends Game>(rules: Ruleset<G>, entrants: readonly Entrant<G>[]): Decision<G> {
  const events: FightEvent<G>[] = [];
  const referee = new Referee(emptyFight(rules), new ListedDice([]), { events });
  return settled(referee, events, false, () => {
    if (new Set(entrants.map(({ side }) => normalizeName(side))).size < 2)
      throw new Refusal(t('A fight needs two sides or more.'));
    const reserved = reservedNames(entrants);
    for (const entrant of entrants) enlist(referee, entrant, reserved);
  });
}

export function decide<G extends Game>(
  fight: Fight<G>,
  command: Command,
  dice: Dice,
  { source, judge, replay }: Circumstances<G> = {},
): Decision<G> {
  let rulings: Ruling[] = [];
  const ruled = command.outcome !== undefined && !judge;
  const secret = command.secret === true;
  const events: FightEvent<G>[] = [];
  const nextRuling = (): Ruling => rulings.shift() ?? 'rolled';
  const referee = new Referee(fight, dice, { events, judge: ruled ? nextRuling : judge, secret, replay });
  let isMove = false;
  let mover: FighterId | undefined;
  const over = outcomeOf(fight) !== undefined;
  const decision = settled(referee, events, over, () => {
    const rule = ruleFor(fight, command.do);
    if (over && !rule.afterFight) throw new Refusal(t('The fight is over.'));
    if (ruled) rulings = readRulings(command.outcome);
    isMove = rule.tier !== 'gm';
    // A command of the game master's is no part of the action under way, though that may then come to its end.
    if (isMove) referee.resumeAction();
    rule.run(referee, command, source);
    if (secret && isMove && rule.subject === 'by') mover = rule.subjectIn?.(fight, command).id;
    if (!isMove) referee.resumeAction();
  });
  if (decision.refusal?.formula && source) return { refusal: new Refusal(locatedReason(decision.refusal, source)) };
  if (decision.refusal) return decision;
  const inSecret = secretPlayersAfter(fight, referee.fight, secret && isMove, mover);
  if (inSecret) referee.setBoard({ inSecret });
  if (rulings.length === 0 || events.some(({ type }) => type === 'roll')) return decision;
  return { refusal: new Refusal(t('This command rolls nothing, so there is no outcome to set.')) };
}

export interface OfferFilter<G extends Game = Game> {
  /** `main` and `more` when absent. */
  readonly tiers?: readonly Tier[];
  /** Leaves out the offers of other fighters. Those of the table stay. */
  readonly fighter?: FighterId;
  readonly source?: CharacterSource<G>;
}

/** The commands that are put before someone now, each with its form or the reason why it is refused. */
export function offers<G extends Game>(
  fight: Fight<G>,
  { tiers = ['main', 'more'], fighter, source }: OfferFilter<G> = {},
): Offer[] {
  const over = outcomeOf(fight) !== undefined;
  return [...commandsOf(fight.rules.system.fight)]
    .filter(([, rule]) => tiers.includes(rule.tier) && (!over || rule.afterFight))
    .flatMap(([name, rule]) => rule.offers(name, { fight, source }, fighter));
}

/** What a player may play now for one fighter, with the arguments that are theirs to give. */
export function playersOffers(fight: Fight, fighter: FighterId): Offer[] {
  const over = outcomeOf(fight) !== undefined;
  return [...commandsOf(fight.rules.system.fight)]
    .filter(([, rule]) => rule.isPlayers && (!over || rule.afterFight))
    .flatMap(([name, rule]) => rule.offers(name, { fight, forPlayer: true }, fighter))
    .map((offer) => (offer.tier === 'gm' ? { ...offer, tier: 'more' } : offer));
}
