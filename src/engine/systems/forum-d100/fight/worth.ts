// What the tactics take each choice to be worth, in points of life, so that unlike choices can be compared.
import { isUnder, type EffectData } from '../../../effects/effect';
import type { Fighter } from '../../../fight/fight';
import type { Ruleset } from '../../../ruleset';
import { knownGauge } from '../../../sheet/gauge-names';
import { purposeNamed } from '../../../sheet/purposes';
import { effectOfKind, gauge } from '../../../sheet/state';
import { canTry, costOf } from '../../../techniques/cost';
import type { Blow, Forum, Harm } from '../game';
import { COMA_UNDER } from '../sheet/stats';
import { effectsIn } from '../sheet/strikes';
import { damageOf, type Stake } from './damage';

export const WORTH = {
  poison: 2,
  turn: 2.5,
  chancePoint: 0.05,
  damagePoint: 0.6,
  fall: 6,
  dodgeBonus: 0.5,
  doubled: 2,
  healing: 0.8,
};

/** The rolls or turns for which an effect with no duration is taken to matter. */
const USUAL_LENGTH = 2;

function effectWorth(rules: Ruleset<Forum>, effect: EffectData): number {
  const { value = 0, to = '', traits = {}, 'each-turn': moves = {}, prevents = [], held, kind } = effect;
  const isOnDamage = purposeNamed(to) === 'damage' || purposeNamed(to) === 'soak';
  let worth = value * (isOnDamage ? WORTH.damagePoint : WORTH.chancePoint);
  for (const change of Object.values(traits)) worth += change * WORTH.chancePoint;
  for (const [name, change] of Object.entries(moves))
    if (knownGauge(rules.system, name)?.key === 'life') worth += change;
  if (held || kind === 'paralysis' || prevents.length > 0) worth -= WORTH.turn;
  return worth * (effect.rolls ?? effect.turns ?? USUAL_LENGTH);
}

/** What effects bring their bearer, or cost it. One that it is under already is worth nothing. */
export function effectsWorth(rules: Ruleset<Forum>, bearer: Fighter<Forum>, effects: readonly EffectData[]): number {
  let worth = 0;
  for (const effect of effects) {
    if (!isUnder(bearer, effect)) worth += effectWorth(rules, effect);
  }
  return worth;
}

function afflictionWorth(rules: Ruleset<Forum>, target: Fighter<Forum>, harm: Harm): number {
  const { inflicts, paralysisTurns } = harm;
  const inflicted = inflicts === 'poison' ? WORTH.poison : WORTH.turn * (paralysisTurns ?? 1);
  return (inflicts && !effectOfKind(target, inflicts) ? inflicted : 0) - effectsWorth(rules, target, effectsIn(harm));
}

/** The life that a fighter can lose and still stand. */
export function spareLife(fighter: Fighter<Forum>): number {
  return gauge(fighter, 'life') - COMA_UNDER;
}

export function loss(
  rules: Ruleset<Forum>,
  target: Fighter<Forum>,
  blow: Pick<Blow, 'harm' | 'doubled'>,
  stake: Stake,
): number {
  const [spare, damage] = [spareLife(target), damageOf(rules, target, blow, stake)];
  return damage > spare ? spare + WORTH.fall : damage + afflictionWorth(rules, target, blow.harm);
}

/** The life that a technique takes. `Infinity` for one that is refused, or that would put its user in a coma. */
export function price(rules: Ruleset<Forum>, by: Fighter<Forum>, technique: Forum['technique']): number {
  const { life = 0 } = costOf(rules, by, technique);
  return life > spareLife(by) || !canTry(rules, by, technique) ? Infinity : life;
}

export function chanceOf(percentage: number): number {
  return Math.max(0, Math.min(1, percentage / 100));
}
