// Tactics decide millions of times, so they weigh their options with rough estimates: exact odds would be too slow.
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Fighter } from '../../../fight/fight';
import type { Ruleset } from '../../../ruleset';
import { expectedAmount } from '../../../sheet/amount';
import { planCheck, type RollRequest } from '../../../sheet/plan';
import type { AttackProfile, Scion } from '../game';
import { attackRequest } from '../sheet/arms';
import { damageRequest, soakedSuccesses } from '../sheet/damage';
import { soakOf } from '../sheet/defense';
import { woundTerm } from '../sheet/health';
import type { Pool, Prospect } from '../sheet/profile';

/** The mean and the variance of the successes of one die. */
const MEAN = 0.5;
const VARIANCE = 0.45;

/** Dice that score less than usual count as fewer dice. */
function poolOfRoll(rules: Ruleset<Scion>, by: Fighter<Scion>, request: RollRequest): Pool {
  const { dice, bonus, bonusIfScored = 0 } = planCheck(rules, by, request);
  const { count = 0, scores = [MEAN] } = dice.find((handful) => 'count' in handful) ?? {};
  const perDie = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return { dice: (count * perDie) / MEAN, successes: bonus + bonusIfScored };
}

export function attackPool(
  rules: Ruleset<Scion>,
  by: Fighter<Scion>,
  means: AttackProfile,
  terms: readonly Term[],
): Pool {
  return poolOfRoll(rules, by, attackRequest(rules, by, means, terms));
}

function spread(dice: number): number {
  // A logistic curve of this scale is close to the normal one.
  return Math.sqrt(Math.max(dice, 0.1) * VARIANCE) / 1.7;
}

/** The chance of more successes than `bar`. */
export function chanceToPass({ dice, successes }: Pool, bar: number): number {
  if (dice * 2 + successes <= bar) return 0;
  return 1 / (1 + Math.exp((bar + 0.5 - dice * MEAN - successes) / spread(dice)));
}

/** The mean of the successes past `bar`, counting 0 when there are none. */
function meanPast({ dice, successes }: Pool, bar: number): number {
  const scale = spread(dice);
  const lead = (dice * MEAN + successes - bar) / scale;
  return scale * (lead > 30 ? lead : Math.log1p(Math.exp(lead)));
}

/** The health levels that an attack takes on average when it hits. */
function levelsOnHit(
  rules: Ruleset<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  { means, pool, dv }: { readonly means: AttackProfile; readonly pool: Pool; readonly dv: number },
): number {
  if (means.damage === null) return 0;
  const soak = soakOf(rules, target, means).value;
  const successes = Math.max(dv + 1.5, pool.dice * MEAN + pool.successes);
  const hit = { dice: expectedAmount(rules, by, means.damage), successes, dv, soak };
  const damage = poolOfRoll(rules, by, damageRequest(rules, by, means, hit));
  return meanPast(
    damage,
    soakedSuccesses(rules, soak, (dice) => dice * MEAN),
  );
}

interface Attempted {
  readonly means: AttackProfile;
  /** The dice that aiming adds. */
  readonly aim: number;
  readonly dv: number;
}

function weigh(
  rules: Ruleset<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  { means, aim, dv }: Attempted,
): Prospect {
  const pool = attackPool(rules, by, means, [{ label: '', value: aim, unit: 'dice' }]);
  return { pool, chance: chanceToPass(pool, dv), levels: levelsOnHit(rules, by, target, { means, pool, dv }) };
}

/** Worked out once, unless an effect or a formula could make it differ from one blow to the next. */
export function prospectOf(
  rules: Ruleset<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  attempted: Attempted,
): Prospect {
  const { means, aim, dv } = attempted;
  const [hero, foe] = [prepared(rules, by), prepared(rules, target)];
  const isUsual = by.effects.length + target.effects.length === 0 && !hero.isConditional && !foe.isConditional;
  if (!isUsual || typeof means.damage === 'string') return weigh(rules, by, target, attempted);
  const byMeans = keptIn(hero.profile.prospects, foe, () => new Map<AttackProfile, Map<string, Prospect>>());
  const known = keptIn(byMeans, means, () => new Map<string, Prospect>());
  return keptIn(known, `${aim} ${dv} ${woundTerm(rules, by).value}`, () => weigh(rules, by, target, attempted));
}

function keptIn<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
