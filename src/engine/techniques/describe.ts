import { t } from '../../text/translate';
import { describeEffects } from '../effects/describe';
import { effectList } from '../effects/effect';
import type { Game, Item } from '../game';
import { unlessRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { planAmount, type Amount } from '../sheet/amount';
import { gaugeLabel } from '../sheet/gauge-names';
import type { CharacterState } from '../sheet/state';
import { listed } from '../sheet/values';
import { writtenCost } from './cost';
import type { Remedy } from './outcome';

/** A formula with no dice is worked out for a character, and shown as written without one. */
export function describeAmount<G extends Game>(rules: Ruleset<G>, amount: Amount, state?: CharacterState<G>): string {
  if (typeof amount === 'number' || !state) return String(amount);
  const value = unlessRefused(() =>
    rules.formula(amount, 'rolled-formula').hasDice ? undefined : planAmount(rules, state, amount).bonus,
  );
  return value === undefined ? amount : `${value} (${amount})`;
}

/** `50% Cosmos, 200 Life` */
export function describeWrittenCost<G extends Game>(rules: Ruleset<G>, technique: G['technique']): string {
  return listed(
    ...writtenCost(rules, technique).map(([name, amount]) => `${amount} ${gaugeLabel(rules.system, name)}`),
  );
}

export function describeRemedy<G extends Game>(rules: Ruleset<G>, source: Remedy, state?: CharacterState<G>): string {
  const { name, heals, revives, effect } = source;
  return listed(
    heals !== undefined && t('heals {amount}', { amount: describeAmount(rules, heals, state) }),
    revives && t('revives'),
    ...describeEffects(rules, effect, name),
  );
}

export function describeItem<G extends Game>(rules: Ruleset<G>, item: Item<G>, holder: CharacterState<G>): string {
  return rules.system.describeItem?.(rules, item, holder) ?? describeRemedy(rules, item, holder);
}

/** The keys that mean the same in every game. A game tells the use, the cost, the roll and the damage itself. */
export function describeSharedKeys<G extends Game>(
  rules: Ruleset<G>,
  technique: G['technique'],
  state?: CharacterState<G>,
): string {
  const { targets = 1, uses, protects, 'resisted-by': resistance } = technique;
  return listed(
    targets === 'all' ? t('all targets') : targets > 1 && t('{targets} targets', { targets }),
    technique['ignores-armor'] && t('ignores armor'),
    resistance !== undefined && t('resisted by {roll}', { roll: resistance }),
    protects && t('protects allies'),
    describeRemedy(rules, technique, state),
    uses !== undefined && t('uses between rests: {uses}', { uses }),
  );
}

/** What an armor has in every game, beside its protection. */
export function describeArmorKeys<G extends Game>(rules: Ruleset<G>, armor: G['armor']): string {
  const { name, life, regenerates, modifiers, weapons = [], techniques = [] } = armor;
  return listed(
    life !== undefined && t('life {life}', { life }),
    regenerates !== undefined && t('regenerates {amount}', { amount: regenerates }),
    ...describeEffects(rules, modifiers, name),
    ...weapons.map((weapon) => weapon.name),
    ...techniques,
  );
}

/** What to read before choosing: the user's own words on it and on its effects, since the engine applies only some. */
export function explain(source: Remedy, workings: string): string {
  const effects = effectList(source.effect).map(
    ({ name = source.name, description }) => description && t('{name}: {description}', { name, description }),
  );
  return [source.description, workings, ...effects].flatMap((line) => line?.trim() || []).join('\n');
}
