import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { startFight } from '../fight/decide';
import type { Entrant } from '../fight/enlist';
import type { FightEvent } from '../fight/events';
import type { Fight, Fighter } from '../fight/fight';
import { tacticNamed } from '../fight/tactic-names';
import { Refusal } from '../refusal';
import { Ruleset } from '../ruleset';
import { carried, systemFrom, type CarriedGame } from '../systems';

const MAX_TURNS = 1000;

/** A tactic for a side, a character's copies or one fighter, by name, or for everyone. */
export interface TacticChoice {
  readonly who?: string;
  /** What `who` is, since a side may have the name of a fighter. Either when absent. */
  readonly kind?: 'side' | 'fighter';
  readonly tactic: string;
}

/** What to simulate. Plain JSON, since it is sent to workers. */
export interface Scenario extends CarriedGame {
  readonly houseRules: object;
  readonly entrants: readonly Entrant[];
  /** They win over the encounter's own, and the one that names the fewest fighters wins among them. */
  readonly tactics?: readonly TacticChoice[];
  /** In the game's unit of time. The game's own when absent. */
  readonly limit?: number;
}

/** A scenario made ready to be played many times. */
export interface Stage {
  readonly opening: readonly FightEvent[];
  readonly fight: Fight;
  readonly sides: readonly string[];
  readonly limit: number;
  /** By fighter. */
  readonly tactics: readonly string[];
}

export function scenarioOf({ rules, entrants }: { rules: Ruleset; entrants: readonly Entrant[] }): Scenario {
  return { ...carried(rules.system), houseRules: rules.houseRules, entrants };
}

export function rulesOf(scenario: Scenario): Ruleset {
  const system = systemFrom(scenario);
  if (!system) throw new Error(`There is no game "${scenario.system}".`);
  return new Ruleset(system, scenario.houseRules);
}

/** The one of `names` that is meant. Throws a `Refusal` that suggests the nearest, or lists them. */
export function oneOf(names: readonly string[], name: string): string {
  const found = names.find((known) => sameName(known, name));
  if (found !== undefined) return found;
  const advice = t('Choose one of {values}.', { values: [...new Set(names)].join(', ') });
  throw new Refusal(withSuggestion(t('This encounter has no “{name}”.', { name }), nearest(name, names), advice));
}

function namesOf({ name, baseName, side }: Fighter): string[] {
  return [name, baseName, side];
}

function chosenFor(fighter: Fighter, choices: readonly TacticChoice[]): string | null {
  const { name, baseName, side } = fighter;
  for (const [called, as] of [
    [name, 'fighter'],
    [baseName, 'fighter'],
    [side, 'side'],
  ] as const) {
    const choice = choices.findLast(({ who, kind = as }) => who !== undefined && kind === as && sameName(who, called));
    if (choice) return choice.tactic;
  }
  return choices.findLast(({ who }) => who === undefined)?.tactic ?? fighter.tactic;
}

/** Throws a `Refusal` for a fight that cannot start, an unknown tactic or a limit out of bounds. */
export function stageOf(scenario: Scenario): Stage {
  const rules = rulesOf(scenario);
  const { system } = rules;
  const { entrants, tactics: choices = [], limit = system.fight.clock.limit } = scenario;
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_TURNS)
    throw new Refusal(t('The limit on a fight’s length goes from 1 to {max}, not {limit}.', { max: MAX_TURNS, limit }));
  const start = startFight(rules, entrants);
  if (start.refusal) throw start.refusal;
  const { fight, events: opening } = start;
  const tactics = fight.fighters.map((fighter) => tacticNamed(system, chosenFor(fighter, choices)));
  const sides = [...new Set(fight.fighters.map(({ side }) => side))];
  return { opening, fight, sides, limit, tactics };
}

/** Refuses a tactic given to nobody, which would otherwise be ignored in silence. */
export function checkChoices(scenario: Scenario): void {
  const names = stageOf(scenario).fight.fighters.flatMap(namesOf);
  for (const { who } of scenario.tactics ?? []) if (who !== undefined) oneOf(names, who);
}
