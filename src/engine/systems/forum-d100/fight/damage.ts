import { msg } from '../../../../text/translate';
import { sumCheck, sumOf, type Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { useUp } from '../../../effects/lifetime';
import { wearArmor } from '../../../effects/wear';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { HouseRule, Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import { adjustments } from '../../../sheet/plan';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { Blow, Forum, Harm } from '../game';

/** What each reaction multiplies the damage by when the blow lands all the same. */
const STAKES = { take: 1, dodge: 1.5, counter: 2 } as const;

export type Stake = keyof typeof STAKES;

/** A figure and the effects that change it. It goes in the log as a roll with no dice, so that their secrets are kept. */
function adjusted(referee: Referee<Forum>, by: Fighter<Forum>, own: Term, changes: readonly Term[]): number {
  if (changes.length === 0) return own.value;
  const check = sumCheck([{ ...own, label: '' }, ...changes]);
  let total = 0;
  referee.secretly(
    changes.some(({ secret }) => secret),
    () => ({ total } = referee.rollCheck(by, own.label, check)),
  );
  useUp(referee, by, changes);
  return Math.max(0, total);
}

/** The damage that a fighter deals, before protection. No effect gives damage to an attack that has none. */
export function dealtBy(referee: Referee<Forum>, by: Fighter<Forum>, amount: Amount, label = msg('Damage')): number {
  if (amount === 0) return 0;
  const value = Math.max(0, referee.amount(by, label, amount));
  return adjusted(
    referee,
    by,
    { label: msg('Damage'), value, unit: 'bonus' },
    adjustments(referee.rules, by, 'damage'),
  );
}

function meetsArmor(rules: Ruleset<Forum>, { psychic, ignoresArmor }: Harm): boolean {
  return !ignoresArmor && !(psychic && rules.get('psychic-protection') === 'ignored');
}

/** The armor's protection, then the effects on soak. A blow that ignores an armor ignores its modifiers too. */
function protectionTerms(rules: Ruleset<Forum>, target: CharacterState<Forum>, harm: Harm): [Term, ...Term[]] {
  const state = meetsArmor(rules, harm) ? target : { ...target, armored: false };
  const value = wornArmor(state)?.protection ?? 0;
  return [{ label: msg('Protection'), value, unit: 'bonus' }, ...adjustments(rules, state, 'soak')];
}

function combined(rules: Ruleset<Forum>, one: number, other: number): number {
  const multipliers = rules.get('multipliers');
  if (multipliers === 'highest') return Math.max(one, other);
  return multipliers === 'added' ? one + other - 1 : one * other;
}

/** The weapon's damage bonus less the target's protection, multiplied, and rounded up once. */
export function damageOf(
  rules: Ruleset<Forum>,
  target: CharacterState<Forum>,
  { harm, doubled }: Pick<Blow, 'harm' | 'doubled'>,
  stake: Stake,
): number {
  const { damage } = harm;
  if (damage === 0) return 0;
  const protection = Math.max(0, sumOf(protectionTerms(rules, target, harm)));
  const least = Math.max(0, prepared(rules, target).formula('minimum-damage', { damage, protection }));
  const multiplier = combined(rules, STAKES[stake], doubled ? 2 : 1);
  return rules.get('multipliers') === 'before-protection'
    ? Math.max(least, Math.ceil(damage * multiplier) - protection)
    : Math.ceil(Math.max(least, damage - protection) * multiplier);
}

/** Takes a blow's damage off the target's life and wears its armor. Gives that damage. */
export function wound(referee: Referee<Forum>, blow: Blow, target: Fighter<Forum>, stake: Stake): number {
  const { fight, rules } = referee;
  const { harm, doubled } = blow;
  const by = fighterAt(fight, blow.by);
  if (harm.damage === 0) {
    referee.tell('touched', { by, target, details: { damage: 0 } });
    return 0;
  }
  const damage = damageOf(rules, target, blow, stake);
  const wears = meetsArmor(rules, harm) && wornArmor(target)?.life !== undefined;
  const stopped = wears ? damageOf(rules, { ...target, armored: false }, blow, stake) - damage : 0;
  const [own, ...changes] = protectionTerms(rules, target, harm);
  const protection = adjusted(referee, target, own, changes);
  const defaults: HouseRule<Forum>[] = [];
  if (doubled || stake !== 'take') defaults.push('multipliers');
  if (harm.damage <= protection) defaults.push('minimum-damage');
  if (harm.psychic && own.value > 0) defaults.push('psychic-protection');
  if (doubled) referee.tell('doubled', { by });
  // The sum would give a secret effect away, so the players then get the damage alone.
  const secret = changes.some((term) => term.secret);
  referee.tell('hurt', { by, target, details: { damage, base: harm.damage, protection }, rules: defaults, secret });
  if (secret) referee.tell('damaged', { target, details: { amount: damage } });
  referee.moveGauge(target, 'life', -damage);
  if (wears) wearArmor(referee, target, { stopped: Math.max(0, stopped), damage });
  return damage;
}
