import type { Fight, Fighter } from '../../../fight/fight';
import { planCheck } from '../../../sheet/plan';
import { characterState } from '../../../sheet/state';
import { score } from '../../../sheet/traits';
import { epicTerm } from '../epic';
import type { AttackProfile, Scion } from '../game';
import { addsStrength, armsOf, attackRequest } from '../means';
import { remembered } from '../remember';

// Tactics decide millions of times, so they weigh their options with these rough figures and not with exact odds.

/** The mean and the variance of the successes of one die. */
const MEAN = 0.5;
const VARIANCE = 0.45;

interface Pool {
  readonly dice: number;
  readonly successes: number;
}

/** The attack pool of each of a character's arms, when it is unhurt. */
const poolsOf = remembered((rules, character) => {
  const state = { ...characterState(rules, character), gauges: {} };
  return new Map(
    armsOf(rules, character).map(({ means }): [string, Pool] => {
      const request = attackRequest(rules, character, { ...means, accuracy: 0 });
      const { dice, bonus, bonusIfScored = 0 } = planCheck(rules, state, request);
      return [means.rolls, { dice: dice[0]?.count ?? 0, successes: bonus + bonusIfScored }];
    }),
  );
});

export function poolFor(
  { rules }: Fight<Scion>,
  by: Fighter<Scion>,
  means: AttackProfile,
  dice: number,
  bought = 0,
): Pool {
  const pool = poolsOf(rules, by.character).get(means.rolls);
  return { dice: Math.max(0, (pool?.dice ?? 0) + means.accuracy + dice), successes: (pool?.successes ?? 0) + bought };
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

/** The health levels that an attack takes on average, under the default damage rules. */
export function expectedLevels(
  { rules }: Fight<Scion>,
  by: Fighter<Scion>,
  means: AttackProfile,
  pool: Pool,
  { dv, soak }: { readonly dv: number; readonly soak: number },
): number {
  const strong = addsStrength(rules, means);
  const threshold = Math.max(1.5, pool.dice * MEAN + pool.successes - dv);
  const damage = {
    dice: Math.max(0, means.damage + threshold + (strong ? score(rules, by.character, 'strength') : 0)),
    successes: strong ? epicTerm(rules, by.character, 'strength').value : 0,
  };
  return chanceToPass(pool, dv) * meanPast(damage, soak);
}
