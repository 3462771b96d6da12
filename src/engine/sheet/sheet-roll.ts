import { sameName } from '../../text/names';
import { msg, t, translate } from '../../text/translate';
import type { Check, Term } from '../dice/check';
import type { Roll } from '../dice/roll';
import { prepared } from '../effects/active';
import { parseExpression } from '../formula/parse';
import { Vocabulary } from '../formula/vocabulary';
import type { Character, Game } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import type { Boost } from '../system';
import { gaugeLabel, shortGauge, spendable } from './gauge-names';
import { parseRollOf } from './named-roll';
import { planCheck, type RollRequest } from './plan';
import type { PreparedCharacter } from './prepared';
import type { RollSubject } from './repertoire';
import { gauge, type CharacterState, type Spending } from './state';
import type { Trait } from './traits';

/** A roll that someone asks of a sheet, from a lens, the panel or the command line. */
export type SheetRoll = RollSubject & {
  readonly difficulty?: number | null;
  readonly modifier?: number;
  /** Points put into the roll, among the game's boosts. */
  readonly boosts?: Spending;
};

export interface TechniqueRoll {
  readonly request: RollRequest;
  readonly cost: Spending;
  readonly paid: 'always' | 'on-success';
  /** The house rules that shape this roll. */
  readonly rules?: readonly string[];
}

export interface PlannedRoll {
  readonly request: RollRequest;
  readonly check: Check;
  /** The house rules behind it that are still Paravent's defaults. */
  readonly defaults: readonly string[];
  /** What the roll takes from the character's gauges. */
  spent(roll: Roll): Spending;
}

export function modifierTerm(value: number): Term {
  return { label: msg('Modifier'), value, unit: 'bonus' };
}

/** A roll before any modifier or boost, whether or not the character could pay for it just now. */
export function baseRoll<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  asked: RollSubject,
): TechniqueRoll {
  const { character } = state;
  if ('expression' in asked) {
    const expression = parseRollOf(rules, character, asked.expression);
    return { request: { expression }, cost: {}, paid: 'always' };
  }
  const technique = prepared(rules, state).techniques.find(({ name }) => sameName(name, asked.technique));
  const roll = technique && rules.system.techniqueRoll(rules, state, technique);
  if (roll) return roll;
  if (technique) throw new Refusal(t('“{technique}” has no roll of its own.', { technique: technique.name }));
  throw new Refusal(
    t('{name} has no technique “{technique}” to roll.', { name: character.sheet.name, technique: asked.technique }),
  );
}

interface ChosenBoost<G extends Game> {
  readonly boost: Boost<G>;
  readonly points: number;
}

/** Each key is that of a gauge or, for one that the sheet names, that name. */
function chosenBoosts<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, asked: Spending): ChosenBoost<G>[] {
  const known = rules.system.rolling.boosts(state);
  const chosen: ChosenBoost<G>[] = [];
  for (const [key, points] of Object.entries(asked)) {
    if (points === 0) continue;
    const boost =
      known.find(({ gauge }) => sameName(gauge, key)) ??
      known.find(({ label }) => typeof label === 'string' && sameName(label, key));
    const max = boost ? Math.min(boost.max(rules, state), gauge(state, boost.gauge)) : 0;
    if (!boost || !Number.isInteger(points) || points < 0 || points > max) {
      const label = translate(boost?.label ?? key);
      throw new Refusal(t('{label}: this roll can take 0 to {max}, not {points}.', { label, max, points }));
    }
    const rival = chosen.find((other) => other.boost === boost || (boost.group && other.boost.group === boost.group));
    if (rival) {
      const [one, other] = [translate(rival.boost.label), translate(boost.label)];
      throw new Refusal(t('A roll takes {one} or {other}, and not both.', { one, other }));
    }
    chosen.push({ boost, points });
  }
  return chosen;
}

export function combine(one: Spending, other: Spending): Spending {
  const sum: Record<string, number> = {};
  for (const part of [one, other]) for (const key in part) if (part[key]) sum[key] = (sum[key] ?? 0) + part[key];
  return sum;
}

function priceOf<G extends Game>({ boost: { gauge, alsoSpends }, points }: ChosenBoost<G>): Spending {
  return { [gauge]: points, ...(alsoSpends !== undefined && { [alsoSpends]: points }) };
}

/** Says which gauge holds less than `price` takes from it, if one does. */
export function shortfall<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  price: Spending,
): string | undefined {
  const key = shortGauge(rules, state, price);
  if (key === undefined) return undefined;
  const label = translate(state.meters.find((spec) => spec.key === key)?.label ?? gaugeLabel(rules.system, key));
  const [cost, left] = [price[key] ?? 0, spendable(rules, state, key)];
  return t('{label}: this takes {cost}, and only {left} is left.', { label, cost, left });
}

export function assertAffordable<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, price: Spending): void {
  const refusal = shortfall(rules, state, price);
  if (refusal !== undefined) throw new Refusal(refusal);
}

/** Throws a `Refusal` for a bad expression, or a cost that the character cannot pay. */
export function planSheetRoll<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  asked: SheetRoll,
): PlannedRoll {
  const base = baseRoll(rules, state, asked);
  const { boosts = {}, modifier = 0, difficulty = base.request.difficulty } = asked;
  const chosen = chosenBoosts(rules, state, boosts);
  const bought = chosen.map(({ boost, points }) => boost.term(rules, state, points));
  const terms = [...(base.request.terms ?? []), modifierTerm(modifier), ...bought];
  const boosted = chosen.map(priceOf).reduce(combine, {});
  const full = combine(boosted, base.cost);
  assertAffordable(rules, state, full);
  const request = { ...base.request, terms, difficulty };
  const check = planCheck(rules, state, request);
  const gameRules = request.expression.hasDice ? [] : rules.system.rolling.rules;
  const behind = new Set([...(base.rules ?? []), ...gameRules, ...(check.rules ?? [])]);
  return {
    request,
    check,
    defaults: [...behind].filter((name) => rules.isDefault(name)),
    spent: (roll) => (base.paid === 'always' || roll.success !== false ? full : boosted),
  };
}

const expression = parseExpression('trait', {
  vocabulary: new Vocabulary([{ name: 'trait', key: 'trait', role: 'variable' }]),
});

/** The roll of one trait. Its name is never parsed, so it may hold any mark. */
export function traitRoll<G extends Game>(hero: PreparedCharacter<G>, name: string): RollRequest {
  return { expression, variables: { trait: hero.term(name) } };
}

/** A trait that a field holds is named in the reader's language, and a script must play the same in all of them. */
function scriptName({ kind, key, name }: Trait): string {
  return kind === 'other' ? key : name;
}

/** The traits that a command offers to roll. Skills come first, as they are what an action usually takes. */
export function traitOptions<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
): { value: string; label: string; item: Trait }[] {
  return [...rules.prepare(character).traits.values()]
    .sort((one, other) => Number(other.kind === 'skill') - Number(one.kind === 'skill'))
    .map((item) => ({ value: scriptName(item), label: item.name, item }));
}
