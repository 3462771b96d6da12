import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, type Message } from '../../../../text/translate';
import { sumOf } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { isUnder } from '../../../effects/effect';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import { fighterAt, isActive, isPending, opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { TypedCommand } from '../../../fight/typed-command';
import { shortGauge } from '../../../sheet/gauge-names';
import { combine } from '../../../sheet/sheet-roll';
import { gauge, type Spending } from '../../../sheet/state';
import { care, cover, giving, isFailing, rise } from '../../../techniques/advice';
import { mostTargets } from '../../../techniques/aim';
import { failingAmount } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { techniquesFor } from '../../../techniques/use';
import { aim, guard, wait } from '../commands/actions';
import { attack } from '../commands/attack';
import { defend, dodge, parry, resist, take } from '../commands/defend';
import { escape, use } from '../commands/miscellaneous';
import { technique } from '../commands/powers';
import { accept, reroll } from '../commands/reroll';
import { joinBattle, turnTheWheel } from '../commands/wheel';
import type { Attempt, Blow, Scion } from '../game';
import type { Arm } from '../sheet/arms';
import { legendDefense } from '../sheet/defense';
import { levelsLeft, totalOf, UNHURT } from '../sheet/health';
import { priceOf } from '../sheet/powers';
import type { Pool } from '../sheet/profile';
import { deedTerm } from '../sheet/stats';
import { bestDefense, isInactive } from './dv';
import { attackPool, chanceToPass, prospectOf } from './estimates';
import { guardians, tooSoonToRise } from './hindrances';
import { aimDice, newcomers } from './turn';

/** What a way to play spends its points on. */
interface Style {
  readonly onAttack: boolean;
  readonly onDefense: boolean;
}

/** A point is spent when it changes the chance of a hit by this much. */
const WORTH_A_POINT = 0.15;
/** Below this chance of a hit, a fighter aims first. */
const LONG_SHOT = 0.15;

/** The health levels that it is worth to put a new effect on an opponent. */
const WORTH_AN_EFFECT = 2;

const CARE = { technique, use };

/** Whether a fighter can use a power on top of what it has `owed` already, and stay on its feet. */
function affords({ rules }: Fight<Scion>, by: Fighter<Scion>, power: TechniqueSheet, owed: Spending = {}): boolean {
  const price = combine(priceOf(rules, by, power), owed);
  if (shortGauge(rules, by, price) !== undefined) return false;
  const wounds = (price.bashing ?? 0) + (price.lethal ?? 0) + (price.aggravated ?? 0);
  if (wounds > 0 && wounds + totalOf(by.status.incoming ?? UNHURT) >= levelsLeft(rules, by)) return false;
  return !preventer(rules, by, 'technique') && failingAmount(rules, by, power) === undefined;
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

function bringsNewEffect({ rules }: Fight<Scion>, power: TechniqueSheet, target: Fighter<Scion>): boolean {
  return effectsOn(rules, power, 'target').some((effect) => !isUnder(target, effect));
}

/** The prey, then as many other opponents as a power reaches. */
function targetsOf(fight: Fight<Scion>, by: Fighter<Scion>, prey: Fighter<Scion>, { power }: Arm): Fighter<Scion>[] {
  if (!power || mostTargets(power) === 1) return [prey];
  return [prey, ...opponents(fight, by).filter((other) => other !== prey)].slice(0, mostTargets(power));
}

interface Plan {
  readonly arm: Arm;
  readonly pool: Pool;
  readonly dv: number;
}

/** The means that promises the most for its Speed. */
function bestPlan(fight: Fight<Scion>, by: Fighter<Scion>, prey: Fighter<Scion>, spends: boolean): Plan | undefined {
  const { rules } = fight;
  const aimed = aimDice(fight, by);
  const [, usualDv] = bestDefense(fight, prey);
  let best: Plan | undefined;
  let most = -1;
  for (const arm of prepared(rules, by).profile.arms) {
    const { means, power } = arm;
    if (power && !(spends && affords(fight, by, power))) continue;
    const dv = means.resistedBy === undefined ? usualDv : bestDefense(fight, prey, means)[1];
    const effect = power && bringsNewEffect(fight, power, prey) ? WORTH_AN_EFFECT : 0;
    const { pool, chance, levels } = prospectOf(rules, by, prey, { means, aim: aimed, dv });
    const each = chance * (levels + effect);
    const perTick = (each * targetsOf(fight, by, prey, arm).length) / means.speed;
    if (perTick > most) [best, most] = [{ arm, pool, dv }, perTick];
  }
  return best;
}

function chooseAttack(fight: Fight<Scion>, by: Fighter<Scion>, { onAttack }: Style): TypedCommand<Scion> {
  const { rules } = fight;
  const prey = preyOf(fight, by);
  const plan = prey === by || preventer(rules, by, 'attack') ? undefined : bestPlan(fight, by, prey, onAttack);
  if (!plan) return guard.typed(by);

  const { arm, pool, dv } = plan;
  const chance = (bought: number): number => chanceToPass({ dice: pool.dice, successes: pool.successes + bought }, dv);
  const price = arm.power ? priceOf(rules, by, arm.power) : {};
  const spares = (key: string): boolean => onAttack && gauge(by, key) > (price[key] ?? 0);
  const deed = deedTerm(rules, by).value;
  const legend = spares('legend-points') && spares('deeds') && chance(deed) - chance(0) > WORTH_A_POINT;
  const bought = legend ? deed : 0;
  const willpower = spares('willpower') && chance(bought + 1) - chance(bought) > WORTH_A_POINT / 2;
  const likely = chance(bought + Number(willpower));
  if (likely < LONG_SHOT && by.status.action !== 'aim') return aim.typed(by);

  const owed = combine(price, { 'legend-points': Number(legend), deeds: Number(legend), willpower: Number(willpower) });
  const boosts = onAttack && likely > 0.5 ? techniquesFor(rules, by, 'boost') : [];
  const power = boosts.find((boost) => affords(fight, by, boost, owed));
  const target = targetsOf(fight, by, prey, arm);
  return arm.power && target.length > 1
    ? technique.typed(by, { technique: arm.power, target, power, legend, willpower })
    : attack.typed(by, { target: prey, with: arm, power, legend, willpower });
}

function chooseAction(fight: Fight<Scion>, by: Fighter<Scion>, style: Style): TypedCommand<Scion> {
  if (preventer(fight.rules, by, 'act')) return wait.typed(by);
  if (isHeld(fight.rules, by)) return escape.typed(by);
  return (style.onDefense ? giving(CARE, by, care(fight, by)) : undefined) ?? chooseAttack(fight, by, style);
}

function chooseDefense(fight: Fight<Scion>, by: Fighter<Scion>, blow: Blow, { onDefense }: Style): TypedCommand<Scion> {
  const { rules } = fight;
  const [defense, dv] = bestDefense(fight, by, blow.means);
  if (defense === 'take') return take.typed(by);
  if (defense === 'resist') return resist.typed(by);
  const command = defense === 'dodge' ? dodge : parry;
  if (!onDefense || isInactive(fight, by)) return command.typed(by);

  const pool = attackPool(rules, fighterAt(fight, blow.by), blow.means, blow.terms);
  const risk = chanceToPass(pool, dv);
  const legend =
    gauge(by, 'legend-points') > 0 && risk - chanceToPass(pool, dv + legendDefense(rules, by).value) > WORTH_A_POINT;
  const wards = risk > 0.5 ? techniquesFor(rules, by, 'defense') : [];
  const power = wards.find((ward) => affords(fight, by, ward, { 'legend-points': Number(legend) }));
  return command.typed(by, { legend, power });
}

function chooseReroll(by: Fighter<Scion>, { roll }: Attempt, { onAttack }: Style): TypedCommand<Scion> {
  const pool = { dice: sumOf(roll.terms, 'dice'), successes: sumOf(roll.terms, 'result') };
  const worth =
    onAttack && gauge(by, 'legend-points') > 0 && chanceToPass(pool, (roll.difficulty ?? 1) - 1) > 2 * WORTH_A_POINT;
  return (worth ? reroll : accept).typed(by);
}

function chooseRise(fight: Fight<Scion>, by: Fighter<Scion>): TypedCommand<Scion> | undefined {
  const given = isPending(fight) ? undefined : rise(fight, by);
  const isTime = given?.technique && tooSoonToRise({ fight, by }, given.technique) === undefined;
  return isTime ? giving(CARE, by, given) : undefined;
}

function chooseCover(fight: Fight<Scion>, by: Fighter<Scion>): TypedCommand<Scion> | undefined {
  const [blow] = fight.board.blows;
  if (!blow || blow.target === by.id || isFailing(fight, by)) return undefined;
  const power = cover(fight, by, fighterAt(fight, blow.target));
  return power && guardians(fight).includes(by) ? defend.typed(by, { technique: power }) : undefined;
}

function tactic(help: Message, style: Style): Tactic<Scion> {
  return {
    help,
    choose(fight, by) {
      if (!by) return (newcomers(fight).length > 0 ? joinBattle : turnTheWheel).typed();
      const { blows, failed } = fight.board;
      if (failed) return chooseReroll(by, failed, style);
      return blows[0] ? chooseDefense(fight, by, blows[0], style) : chooseAction(fight, by, style);
    },
    interject(fight, by) {
      if (by.out) return style.onAttack ? chooseRise(fight, by) : undefined;
      return style.onDefense ? chooseCover(fight, by) : undefined;
    },
  };
}

export const tactics = {
  balanced: tactic(
    msg(
      'Strikes the weakest opponent with its best weapon or power, spends points wherever they change the odds, and heals or covers an ally who is failing.',
    ),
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
