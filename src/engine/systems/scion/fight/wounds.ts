import { msg } from '../../../../text/translate';
import { useUp } from '../../../effects/lifetime';
import { wearArmor } from '../../../effects/wear';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import type { AttackProfile, Scion } from '../game';
import { damageRequest, SOAK, soakedSuccesses, type Hit } from '../sheet/damage';
import { soakOf, type Harm } from '../sheet/defense';
import { KIND_WORDS } from '../sheet/health';
import { poolCheck } from '../sheet/rolls';
import { setAside } from './track';

const DAMAGE = msg('Damage');
const DAMAGE_DICE = msg('Damage dice');

const ROLL_RULES: readonly HouseRule<Scion>[] = ['damage-dice', 'damage-tens-double'];
const POWER_RULES: readonly HouseRule<Scion>[] = [...ROLL_RULES, 'technique-damage'];

function rollSoak(referee: Referee<Scion>, target: Fighter<Scion>, dice: number): number {
  const terms = [{ label: SOAK, value: dice, unit: 'dice' }] as const;
  return referee.rollCheck(target, SOAK, poolCheck(referee.rules, { terms, purpose: 'soak', difficulty: null })).total;
}

/** The part of a fighter's soak that it owes to its armor. */
function armorSoak(rules: Ruleset<Scion>, target: Fighter<Scion>, harm: Harm): number {
  return Math.max(0, soakOf(rules, target, harm).value - soakOf(rules, target, { ...harm, ignoresArmor: true }).value);
}

/** Wears the armor that met `damage`, of which soak took up to `soaked`. It stops only what the body would not have. */
export function wearSoak(
  referee: Referee<Scion>,
  target: Fighter<Scion>,
  harm: Harm,
  damage: number,
  soaked: number,
): void {
  if (harm.ignoresArmor || target.character.armor?.life === undefined) return;
  const unarmored = Math.max(0, damage - Math.max(0, soaked - armorSoak(referee.rules, target, harm)));
  const levels = Math.max(0, damage - soaked);
  wearArmor(referee, target, { stopped: unarmored - levels, damage: levels });
}

/** Rolls the damage of a blow that hit. `hit.soak` is what a power adds to the target's. The wounds count when the tick ends. */
export function wound(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  target: Fighter<Scion>,
  means: AttackProfile,
  hit: Omit<Hit, 'dice'>,
): void {
  const { rules } = referee;
  if (means.damage === null) {
    referee.tell('reaches', { by, target, details: { means: means.name } });
    return;
  }
  const protection = soakOf(rules, target, means);
  const fixed = protection.value + hit.soak;
  const dice = referee.amount(by, DAMAGE_DICE, means.damage);
  const request = damageRequest(rules, by, means, { dice, successes: hit.successes, dv: hit.dv, soak: fixed });
  const damage = referee.roll(by, DAMAGE, request, means.kind === 'power' ? POWER_RULES : ROLL_RULES).total;
  const soaked = soakedSuccesses(rules, fixed, (pool) => rollSoak(referee, target, pool));
  const soak = rules.get('soak') === 'dice' ? fixed : soaked;
  const levels = Math.max(0, damage - soaked);

  const details = { levels, soak, kind: KIND_WORDS[means.type] };
  const behind = means.piercing ? (['soak', 'half-rounding'] as const) : (['soak'] as const);
  referee.tell(levels > 0 ? 'hits' : 'soaked', { by, target, details, rules: behind });
  // Where soak came off the dice, each die that it took counts as a level stopped.
  wearSoak(referee, target, means, damage + soak - soaked, soak);
  useUp(referee, target, protection.added);
  if (levels > 0) setAside(referee, target, means.type, levels);
}
