import { t } from '../../text/translate';
import { preventer, prevention } from '../effects/prevention';
import type { Fighter } from '../fight/fight';
import type { Referee } from '../fight/referee';
import { locatedReason, type FormulaLocator } from '../formula/located';
import type { Game } from '../game';
import { orRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { planAmount } from '../sheet/amount';
import { countsUp, gaugeKey, gaugeLabel, levelOf, shortGauge, spendable } from '../sheet/gauge-names';
import { usesKey } from '../sheet/meters';
import type { CharacterState, Spending } from '../sheet/state';
import { numberOf } from '../sheet/values';

/** Each gauge of a cost, as it is named, with points or a percentage of its maximum. */
export function writtenCost<G extends Game>(
  { system }: Ruleset<G>,
  { cost = {} }: G['technique'],
): (readonly [gauge: string, amount: number | string])[] {
  if (typeof cost !== 'object') return system.costGauge === undefined ? [] : [[system.costGauge, `${numberOf(cost)}%`]];
  return Object.entries(cost).flatMap(([gauge, amount]) => (amount === undefined ? [] : [[gauge, amount] as const]));
}

/** What one use takes, by the key of each gauge. One of its `uses` is part of it. */
export function costOf<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  technique: G['technique'],
): Spending {
  const { costs } = rules.prepare(state.character);
  const known = costs.get(technique);
  if (known?.meters === state.meters) return known.cost;
  const cost = workOutCost(rules, state, technique);
  costs.set(technique, { meters: state.meters, cost });
  return cost;
}

function workOutCost<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, technique: G['technique']): Spending {
  const cost: Record<string, number> = {};
  for (const [name, amount] of writtenCost(rules, technique)) {
    const key = gaugeKey(rules.system, state, name) ?? name;
    // Binary fractions would otherwise round 1.1% of 1000 up to 12.
    const exact =
      typeof amount === 'number' ? amount : Math.round(numberOf(amount) * levelOf(rules, state, key).max * 1e4) / 1e6;
    cost[key] = (cost[key] ?? 0) + (rules.system.roundCost?.(rules, exact) ?? Math.round(exact));
  }
  // A fight saved before the technique had `uses` has no gauge for them.
  if (technique.uses !== undefined && usesKey(technique) in state.gauges) cost[usesKey(technique)] = 1;
  return cost;
}

/** `100 Cosmos, 200 Life`. Its uses are left out. */
export function describeCost<G extends Game>(rules: Ruleset<G>, cost: Spending, technique: G['technique']): string {
  return Object.entries(cost)
    .filter(([key, points]) => points > 0 && key !== usesKey(technique))
    .map(([key, points]) => `${points} ${gaugeLabel(rules.system, key)}`)
    .join(', ');
}

/** Why a fighter cannot pay `cost` for a technique. */
export function unaffordable<G extends Game>(
  rules: Ruleset<G>,
  by: Fighter<G>,
  technique: G['technique'],
  cost: Spending = costOf(rules, by, technique),
): string | undefined {
  const key = shortGauge(rules, by, cost);
  if (key === undefined) return undefined;
  const facts = { technique: technique.name, name: by.name };
  if (key === usesKey(technique)) return t('{name} has no use of {technique} left before a full rest.', facts);
  const [gauge, left] = [gaugeLabel(rules.system, key), spendable(rules, by, key)];
  return t('{technique} costs {cost} {gauge}, and {name} has {left}.', { ...facts, cost: cost[key] ?? 0, gauge, left });
}

/** Why the `damage` or the `heals` of a technique, a weapon or an item cannot be worked out for this character. */
export function failingAmount<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  { damage, heals }: { readonly damage?: number | string; readonly heals?: number | string },
  locator?: FormulaLocator,
): string | undefined {
  if (typeof damage !== 'string' && typeof heals !== 'string') return undefined;
  return orRefused<string | undefined>(
    () => {
      for (const amount of [damage, heals]) if (typeof amount === 'string') planAmount(rules, state, amount);
      return undefined;
    },
    (_, refusal) => locatedReason(refusal, locator),
  );
}

/** A formula may divide by a gauge that the technique's own cost empties. */
function failingOncePaid<G extends Game>(
  rules: Ruleset<G>,
  by: Fighter<G>,
  technique: G['technique'],
  locator?: FormulaLocator,
): string | undefined {
  const { cost, damage, heals } = technique;
  if (cost === undefined || (typeof damage !== 'string' && typeof heals !== 'string')) return undefined;
  const gauges = { ...by.gauges };
  for (const [key, points] of Object.entries(costOf(rules, by, technique)))
    gauges[key] = (gauges[key] ?? 0) + (countsUp(by, key) ? points : -points);
  return failingAmount(rules, { ...by, gauges }, technique, locator);
}

/** Why a fighter cannot try a technique, in any game. */
export function techniqueRefusal<G extends Game>(
  rules: Ruleset<G>,
  by: Fighter<G>,
  technique: G['technique'],
  locator?: FormulaLocator,
): string | undefined {
  return (
    prevention(rules, by, 'technique') ??
    unaffordable(rules, by, technique) ??
    failingAmount(rules, by, technique, locator) ??
    failingOncePaid(rules, by, technique, locator)
  );
}

/** The same question for a tactic, which has no use for the reason in words. */
export function canTry<G extends Game>(rules: Ruleset<G>, by: Fighter<G>, technique: G['technique']): boolean {
  return (
    !preventer(rules, by, 'technique') &&
    shortGauge(rules, by, costOf(rules, by, technique)) === undefined &&
    (failingAmount(rules, by, technique) ?? failingOncePaid(rules, by, technique)) === undefined
  );
}

export function payFrom<G extends Game>(referee: Referee<G>, by: Fighter<G>, key: string, points: number): void {
  referee.affect(by, key, countsUp(by, key) ? points : -points);
}

export function pay<G extends Game>(referee: Referee<G>, by: Fighter<G>, cost: Spending): void {
  for (const key in cost) payFrom(referee, by, key, cost[key] ?? 0);
}
