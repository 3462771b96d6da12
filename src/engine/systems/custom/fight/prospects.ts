// The forecasts that a tactic compares. They come from the odds of the checks that the commands would roll, and not from
// playing those commands, which would be far too slow for ten thousand fights.
import { sumOf, type Check } from '../../../dice/check';
import type { Fighter } from '../../../fight/fight';
import { chanceOf, distributionOf, meanOf } from '../../../odds/odds';
import type { Ruleset } from '../../../ruleset';
import { planAmount, type Amount } from '../../../sheet/amount';
import { adjustments, planCheck, type RollRequest } from '../../../sheet/plan';
import { reads, rulebookOf, type GameRoll, type Outcome } from '../file/rulebook';
import type { Blow, Custom } from '../game';
import { takesGamesAttack, type Strike } from '../sheet/strikes';
import { soakTerms } from './blow';
import { attackScene, planAttack, planFightRoll, planOutcomeDamage, reactionScene } from './plans';

/** The chance that a blow lands, and the damage to expect, misses included. */
export interface Prospect {
  readonly chance: number;
  readonly damage: number;
}

/** A field that is rolled before the dice of a roll counts for its mean. */
function onAverage(_label: unknown, check: Check): number {
  return Math.round(meanOf(check));
}

function meanDamage(check: Check, soak: number): number {
  let mean = 0;
  for (const { total, chance } of distributionOf(check)) mean += chance * Math.max(0, Math.max(0, total) - soak);
  return mean;
}

/** Sums `after` over the totals of a roll. It is asked once for an outcome whose damage does not read the total. */
function overOutcomes(
  { outcomes }: GameRoll,
  check: Check,
  after: (outcome: Outcome, total: number) => Prospect,
): Prospect {
  const known = new Map<Outcome, Prospect>();
  const sum = { chance: 0, damage: 0 };
  for (const { total, chance } of distributionOf(check)) {
    const outcome = outcomes[check.outcomes?.rankOf(total) ?? -1];
    if (!outcome) continue;
    const prospect = known.get(outcome) ?? after(outcome, total);
    const { damage } = outcome;
    if (!damage || !(reads(damage, 'total') || reads(damage, 'natural'))) known.set(outcome, prospect);
    sum.chance += chance * prospect.chance;
    sum.damage += chance * prospect.damage;
  }
  return sum;
}

const NOTHING: Prospect = { chance: 0, damage: 0 };

export function chanceOfRequest(rules: Ruleset<Custom>, by: Fighter<Custom>, request: RollRequest): number {
  return chanceOf(planCheck(rules, by, request));
}

/** If the target takes it. */
export function strikeProspect(
  rules: Ruleset<Custom>,
  by: Fighter<Custom>,
  strike: Strike,
  target: Fighter<Custom>,
): Prospect {
  const { technique } = strike;
  const { attack } = rulebookOf(rules);
  const added = adjustments(rules, by, 'damage');
  const soak = sumOf(soakTerms(rules, target, technique?.['ignores-armor']));
  const ownDamage = (amount: Amount | null | undefined): number => {
    if (amount === null || amount === undefined) return 0;
    return meanDamage(planAmount(rules, by, String(amount)), soak - sumOf(added));
  };
  if (!attack || (technique && !takesGamesAttack(rules, technique))) {
    const roll = technique?.roll;
    const chance =
      roll === undefined ? 1 : chanceOfRequest(rules, by, { expression: rules.parse(roll), purpose: 'attack' });
    return { chance, damage: chance * ownDamage(strike.damage) };
  }
  const scene = attackScene(rules, by, target, strike, onAverage);
  const check = planAttack(attack, scene);
  return overOutcomes(attack, check, ({ success, damage }, total) => {
    if (!success) return NOTHING;
    if (strike.damage !== undefined || !damage) return { chance: 1, damage: ownDamage(strike.damage) };
    return { chance: 1, damage: meanDamage(planOutcomeDamage(damage, scene, check, { total }, added), soak) };
  });
}

export function takenProspect(
  rules: Ruleset<Custom>,
  target: Fighter<Custom>,
  { damage, ignoresArmor }: Blow,
): Prospect {
  return {
    chance: 1,
    damage: damage === null ? 0 : Math.max(0, damage - sumOf(soakTerms(rules, target, ignoresArmor))),
  };
}

export function reactionProspect(
  rules: Ruleset<Custom>,
  reaction: GameRoll,
  attacker: Fighter<Custom>,
  target: Fighter<Custom>,
  blow: Blow,
): Prospect {
  const scene = reactionScene(rules, attacker, target, blow, onAverage);
  const check = planFightRoll(reaction, scene, 'defense');
  const soak = sumOf(soakTerms(rules, target, blow.ignoresArmor));
  return overOutcomes(reaction, check, ({ success, damage }, total) => {
    if (!damage) return success ? NOTHING : takenProspect(rules, target, blow);
    const left = meanDamage(planOutcomeDamage(damage, scene, check, { total }), soak);
    return success && left === 0 ? NOTHING : { chance: 1, damage: left };
  });
}
