import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import { remembered } from '../../../sheet/remember';
import { effectOfKind } from '../../../sheet/state';
import { traitTerm } from '../../../sheet/traits';
import type { Answer, AttackProfile, Blow, Scion, Wounds } from '../game';
import { addsStrength } from '../sheet/arms';
import { soakOf } from '../sheet/defense';
import { epicTerm } from '../sheet/epic';
import { DAMAGE_KINDS, healthLevels, KIND_WORDS, overflow, UNHURT, woundsOf } from '../sheet/health';
import { poolCheck } from '../sheet/rolls';
import { localName } from '../sheet/stats';

const DAMAGE = msg('Damage');
const SOAK = msg('Soak');
const SUCCESSES = msg('Successes');
const DV = msg('DV');
const NO_STRENGTH: Term = { label: msg('No Strength'), value: 0, unit: 'dice' };

const ROLL_RULES: readonly HouseRule<Scion>[] = ['damage-dice', 'damage-tens-double'];
const POWER_RULES: readonly HouseRule<Scion>[] = [...ROLL_RULES, 'technique-damage'];

const strengthOf = remembered((rules: Ruleset<Scion>, character) => traitTerm(rules, character, localName('Strength')));

function rollDamage(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  means: AttackProfile,
  figures: { readonly successes: number; readonly dv: number; readonly soakedDice: number },
): number {
  const { rules } = referee;
  const strong = addsStrength(rules, means);
  const terms: Term[] = [{ label: SOAK, value: 0 - figures.soakedDice, unit: 'dice' }];
  if (strong) terms.push(epicTerm(rules, by.character, 'strength'));
  const variables = {
    weapon: { label: means.name, value: means.damage, unit: 'dice' },
    strength: strong ? strengthOf(rules, by.character) : NO_STRENGTH,
    successes: { label: SUCCESSES, value: figures.successes, unit: 'dice' },
    dv: { label: DV, value: figures.dv, unit: 'dice' },
  } as const;
  const request = { expression: rules.expression('damage-dice'), purpose: 'damage', variables, terms } as const;
  return referee.roll(by, DAMAGE, request, means.kind === 'power' ? POWER_RULES : ROLL_RULES).total;
}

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
  const rule = rules.get('soak');
  const fixed = protection.value + answer.soak;
  const damage = rollDamage(referee, by, means, { successes, dv: answer.dv, soakedDice: rule === 'dice' ? fixed : 0 });
  const soak = rule === 'rolled' ? rollSoak(referee, target, fixed) : fixed;
  const levels = Math.max(0, rule === 'dice' ? damage : damage - soak);

  const details = { levels, soak, kind: KIND_WORDS[means.type] };
  const behind = means.piercing ? (['soak', 'half-rounding'] as const) : (['soak'] as const);
  referee.tell(levels > 0 ? 'hits' : 'soaked', { by, target, details, rules: behind });
  referee.useUp(target, protection.added);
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
