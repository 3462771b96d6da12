import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, type Message } from '../../../../text/translate';
import { sumOf } from '../../../dice/check';
import type { Command } from '../../../fight/command';
import { fighterAt, isActive, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { Ruleset } from '../../../ruleset';
import { characterState } from '../../../sheet/meters';
import { planCheck } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { gauge } from '../../../sheet/state';
import type { AttackProfile, Attempt, Blow, Scion } from '../game';
import { armsOf, attackRequest, type Arm } from '../sheet/arms';
import { damageRequest, soakedSuccesses } from '../sheet/damage';
import { legendDefense, soakOf } from '../sheet/defense';
import { levelsLeft, totalOf, UNHURT, woundTerm } from '../sheet/health';
import { legendOf } from '../sheet/stats';
import { bestDefense, isInactive } from './dv';
import { canDoDeed, powersOf } from './spending';
import { aimDice, newcomers } from './turn';

// Tactics decide millions of times, so they weigh their options with rough estimates: exact odds would be too slow.

/** The mean and the variance of the successes of one die. */
const MEAN = 0.5;
const VARIANCE = 0.45;

interface Pool {
  readonly dice: number;
  readonly successes: number;
}

/** The attack pool of each of a character's arms, when it is unhurt. */
const poolsOf = remembered((rules: Ruleset<Scion>, character) => {
  const state = { ...characterState(rules, character), gauges: {} };
  return new Map(
    armsOf(rules, character).map(({ means }): [string, Pool] => {
      const request = attackRequest(rules, character, { ...means, accuracy: 0 });
      const { dice, bonus, bonusIfScored = 0 } = planCheck(rules, state, request);
      return [means.rolls, { dice: dice[0]?.count ?? 0, successes: bonus + bonusIfScored }];
    }),
  );
});

function poolFor({ rules }: Fight<Scion>, by: Fighter<Scion>, means: AttackProfile, dice: number, bought = 0): Pool {
  const pool = poolsOf(rules, by.character).get(means.rolls);
  return { dice: Math.max(0, (pool?.dice ?? 0) + means.accuracy + dice), successes: (pool?.successes ?? 0) + bought };
}

function spread(dice: number): number {
  // A logistic curve of this scale is close to the normal one.
  return Math.sqrt(Math.max(dice, 0.1) * VARIANCE) / 1.7;
}

/** The chance of more successes than `bar`. */
function chanceToPass({ dice, successes }: Pool, bar: number): number {
  if (dice * 2 + successes <= bar) return 0;
  return 1 / (1 + Math.exp((bar + 0.5 - dice * MEAN - successes) / spread(dice)));
}

/** The mean of the successes past `bar`, counting 0 when there are none. */
function meanPast({ dice, successes }: Pool, bar: number): number {
  const scale = spread(dice);
  const lead = (dice * MEAN + successes - bar) / scale;
  return scale * (lead > 30 ? lead : Math.log1p(Math.exp(lead)));
}

/** The health levels that an attack takes on average. */
function expectedLevels(
  { rules }: Fight<Scion>,
  by: Fighter<Scion>,
  means: AttackProfile,
  pool: Pool,
  { dv, soak }: { readonly dv: number; readonly soak: number },
): number {
  const successes = Math.max(dv + 1.5, pool.dice * MEAN + pool.successes);
  const {
    dice,
    bonus,
    bonusIfScored = 0,
  } = planCheck(rules, by, damageRequest(rules, by, means, { successes, dv, soak }));
  const { count = 0, scores = [] } = dice[0] ?? {};
  const perDie = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const damage = { dice: (count * perDie) / MEAN, successes: bonus + bonusIfScored };
  return (
    chanceToPass(pool, dv) *
    meanPast(
      damage,
      soakedSuccesses(rules, soak, (rolled) => rolled * MEAN),
    )
  );
}

/** What a way to play spends its points on. */
interface Style {
  readonly onAttack: boolean;
  readonly onDefense: boolean;
}

/** A point is spent when it changes the chance of a hit by this much. */
const WORTH_A_POINT = 0.15;
/** Below this chance of a hit, a fighter aims first. */
const LONG_SHOT = 0.15;

function affords(by: Fighter<Scion>, legend: number, willpower: number, { cost }: TechniqueSheet): boolean {
  return (
    (cost?.legend ?? 0) <= gauge(by, 'legend-points') - legend &&
    (cost?.willpower ?? 0) <= gauge(by, 'willpower') - willpower
  );
}

/** The opponent nearest to falling, among those whom this tick's wounds do not already bring down. */
function preyOf(fight: Fight<Scion>, by: Fighter<Scion>): Fighter<Scion> {
  let prey = by;
  let least = Infinity;
  for (const other of fight.fighters) {
    if (other.side === by.side || !isActive(other)) continue;
    const left = levelsLeft(fight.rules, other) - totalOf(other.status.incoming ?? UNHURT);
    const rank = left > 0 ? left : Number.MAX_SAFE_INTEGER;
    if (rank < least) [prey, least] = [other, rank];
  }
  return prey;
}

function bestArm(
  fight: Fight<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  dv: number,
  dice: number,
  spends: boolean,
): Arm | undefined {
  let best: Arm | undefined;
  let most = -1;
  for (const arm of armsOf(fight.rules, by.character)) {
    const { means, power } = arm;
    if (power && !(spends && affords(by, 0, 0, power))) continue;
    const soak = soakOf(fight.rules, target, means).value;
    const perTick = expectedLevels(fight, by, means, poolFor(fight, by, means, dice), { dv, soak }) / means.speed;
    if (perTick > most) [best, most] = [arm, perTick];
  }
  return best;
}

function chooseAction(fight: Fight<Scion>, by: Fighter<Scion>, { onAttack }: Style): Command {
  const target = preyOf(fight, by);
  const [, dv] = bestDefense(fight, target);
  const dice = woundTerm(fight.rules, by).value + aimDice(fight, by);
  const arm = bestArm(fight, by, target, dv, dice, onAttack);
  if (!arm) return { do: 'guard', by: by.name };

  const chance = (bought: number): number => chanceToPass(poolFor(fight, by, arm.means, dice, bought), dv);
  const { legend: owed = 0, willpower: owedWill = 0 } = arm.power?.cost ?? {};
  const legend =
    onAttack &&
    canDoDeed(by) &&
    gauge(by, 'legend-points') > owed &&
    chance(legendOf(by.character)) - chance(0) > WORTH_A_POINT;
  const deed = legend ? legendOf(by.character) : 0;
  const willpower =
    onAttack && gauge(by, 'willpower') > owedWill && chance(deed + 1) - chance(deed) > WORTH_A_POINT / 2;
  const likely = chance(deed + Number(willpower));
  if (likely < LONG_SHOT && by.status.action !== 'aim') return { do: 'aim', by: by.name };
  const power =
    onAttack && likely > 0.5
      ? powersOf(by, 'boost').find((boost) => affords(by, owed + Number(legend), owedWill + Number(willpower), boost))
      : undefined;
  return { do: 'attack', by: by.name, target: target.name, with: arm.value, power: power?.name, legend, willpower };
}

function chooseDefense(fight: Fight<Scion>, by: Fighter<Scion>, blow: Blow, { onDefense }: Style): Command {
  const [defense, dv] = bestDefense(fight, by);
  if (!onDefense || isInactive(fight, by)) return { do: defense, by: by.name };

  const attacker = fighterAt(fight, blow.by);
  const dice = sumOf(blow.terms, 'dice', 'bonus') + woundTerm(fight.rules, attacker).value;
  const pool = poolFor(fight, attacker, blow.means, dice, sumOf(blow.terms, 'result'));
  const risk = chanceToPass(pool, dv);
  const legend =
    gauge(by, 'legend-points') > 0 &&
    risk - chanceToPass(pool, dv + legendDefense(fight.rules, by).value) > WORTH_A_POINT;
  const power = risk > 0.5 ? powersOf(by, 'defense').find((ward) => affords(by, Number(legend), 0, ward)) : undefined;
  return { do: defense, by: by.name, legend, power: power?.name };
}

function chooseReroll(by: Fighter<Scion>, { roll }: Attempt, { onAttack }: Style): Command {
  const pool = { dice: sumOf(roll.terms, 'dice'), successes: sumOf(roll.terms, 'result') };
  const worth =
    onAttack && gauge(by, 'legend-points') > 0 && chanceToPass(pool, (roll.difficulty ?? 1) - 1) > 2 * WORTH_A_POINT;
  return { do: worth ? 'reroll' : 'accept', by: by.name };
}

function tactic(help: Message, style: Style): Tactic<Scion> {
  return {
    help,
    choose(fight, by) {
      if (!by) return { do: newcomers(fight).length > 0 ? 'join-battle' : 'turn-wheel' };
      const { blows, failed } = fight.board;
      if (failed) return chooseReroll(by, failed, style);
      return blows[0] ? chooseDefense(fight, by, blows[0], style) : chooseAction(fight, by, style);
    },
  };
}

export const tactics = {
  balanced: tactic(
    msg('Strikes the weakest opponent with its best weapon or power, and spends points wherever they change the odds.'),
    { onAttack: true, onDefense: true },
  ),
  aggressive: tactic(msg('Spends all its points on attacks and rerolls, and none on defense.'), {
    onAttack: true,
    onDefense: false,
  }),
  frugal: tactic(msg('Uses its best weapon and its best DV, and never spends a point or uses a power.'), {
    onAttack: false,
    onDefense: false,
  }),
};
