import { msg } from '../../../../text/translate';
import { useUp } from '../../../effects/lifetime';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule } from '../../../ruleset';
import { effectOfKind } from '../../../sheet/state';
import type { Answer, Blow, Scion, Wounds } from '../game';
import { damageRequest, SOAK, soakedSuccesses } from '../sheet/damage';
import { soakOf } from '../sheet/defense';
import { DAMAGE_KINDS, healthLevels, KIND_WORDS, overflow, UNHURT, woundsOf } from '../sheet/health';
import { poolCheck } from '../sheet/rolls';

const DAMAGE = msg('Damage');

const ROLL_RULES: readonly HouseRule<Scion>[] = ['damage-dice', 'damage-tens-double'];
const POWER_RULES: readonly HouseRule<Scion>[] = [...ROLL_RULES, 'technique-damage'];

function rollSoak(referee: Referee<Scion>, target: Fighter<Scion>, dice: number): number {
  const terms = [{ label: SOAK, value: dice, unit: 'dice' }] as const;
  return referee.rollCheck(target, SOAK, poolCheck(referee.rules, { terms, purpose: 'soak', difficulty: null })).total;
}

/** Rolls the damage of a blow that hit. The wounds are set aside: they count when the tick ends. */
export function wound(referee: Referee<Scion>, blow: Blow, answer: Answer, successes: number): void {
  const { fight, rules } = referee;
  const { means } = blow;
  const by = fighterAt(fight, blow.by);
  const target = fighterAt(fight, blow.target);
  const protection = soakOf(rules, target, means);
  const fixed = protection.value + answer.soak;
  const request = damageRequest(rules, by, means, { successes, dv: answer.dv, soak: fixed });
  const damage = referee.roll(by, DAMAGE, request, means.kind === 'power' ? POWER_RULES : ROLL_RULES).total;
  const soaked = soakedSuccesses(rules, fixed, (dice) => rollSoak(referee, target, dice));
  const soak = rules.get('soak') === 'dice' ? fixed : soaked;
  const levels = Math.max(0, damage - soaked);

  const details = { levels, soak, kind: KIND_WORDS[means.type] };
  const behind = means.piercing ? (['soak', 'half-rounding'] as const) : (['soak'] as const);
  referee.tell(levels > 0 ? 'hits' : 'soaked', { by, target, details, rules: behind });
  useUp(referee, target, protection.added);
  if (levels === 0) return;
  const incoming = { ...(target.status.incoming ?? UNHURT) };
  incoming[means.type] += levels;
  referee.setStatus(target, { incoming });
}

export function setWounds(referee: Referee<Scion>, target: Fighter<Scion>, wounds: Wounds): void {
  for (const kind of DAMAGE_KINDS) referee.setGauge(target, kind, wounds[kind]);
}

/** Adds wounds to the health track, where those past its end get worse. */
export function markWounds(referee: Referee<Scion>, target: Fighter<Scion>, taken: Wounds): void {
  const wounds = { ...woundsOf(target) };
  for (const kind of DAMAGE_KINDS) wounds[kind] += taken[kind];
  const { marked, dies } = overflow(referee.rules, wounds, healthLevels(referee.rules, target.character));
  if (marked.lethal > wounds.lethal) referee.tell('worsens', { target, rules: ['overflow'] });
  setWounds(referee, target, marked);
  if (!dies || effectOfKind(target, 'dead')) return;
  referee.tell('dies', { target, rules: ['overflow'] });
  const id = Math.max(0, ...target.effects.map((effect) => effect.id)) + 1;
  referee.change(target, { effects: [...target.effects, { id, name: msg('Dead'), kind: 'dead', lasting: true }] });
}
