import { msg } from '../../text/translate';
import { effectFrom, effectList, type EffectData, type WrittenEffects } from '../effects/effect';
import { addEffects } from '../effects/lifetime';
import type { Fighter } from '../fight/fight';
import type { Referee } from '../fight/referee';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { Amount } from '../sheet/amount';
import { levelOf } from '../sheet/gauge-names';
import { itemKey } from '../sheet/items';

/** What a technique and an item have in common. */
export interface Remedy {
  readonly name: string;
  readonly description?: string;
  readonly effect?: WrittenEffects;
  readonly heals?: Amount;
  readonly revives?: boolean;
}

/** The effects that fall on the user, or those that fall on whom it reaches. */
export function effectsOn<G extends Game>(rules: Ruleset<G>, source: Remedy, on: 'self' | 'target'): EffectData[] {
  return effectList(source.effect)
    .filter((written) => (written.on ?? 'target') === on)
    .map((written) => effectFrom(rules.system, written, source.name));
}

/** Puts the effects of a technique on those whom it reached and, if it reached anyone, once on its user. */
export function inflict<G extends Game>(
  referee: Referee<G>,
  by: Fighter<G>,
  source: Remedy,
  reached: readonly Fighter<G>[],
): void {
  if (source.effect === undefined || reached.length === 0) return;
  const [own, theirs] = [effectsOn(referee.rules, source, 'self'), effectsOn(referee.rules, source, 'target')];
  // Given together, two effects of one name do not replace each other.
  for (const target of reached) addEffects(referee, target, target === by ? [...theirs, ...own] : theirs);
  if (!reached.includes(by)) addEffects(referee, by, own);
}

/** Gives life back, and tells how much the fighter really gained. */
export function heal<G extends Game>(referee: Referee<G>, target: Fighter<G>, amount: number): void {
  const { current, max } = levelOf(referee.rules, target, 'life');
  referee.tell('healed', { target, details: { amount: Math.min(amount, max - current) } });
  referee.affect(target, 'life', amount);
}

/** What a support technique does once its roll has succeeded, and an item at once. Healing is rolled once for all. */
export function support<G extends Game>(
  referee: Referee<G>,
  by: Fighter<G>,
  source: Remedy,
  targets: readonly Fighter<G>[],
): void {
  const amount = source.heals === undefined ? undefined : Math.max(0, referee.amount(by, msg('Healing'), source.heals));
  for (const target of targets) {
    if (target.out && source.revives) referee.rules.system.fight.revive?.(referee, target);
    if (amount !== undefined) heal(referee, target, amount);
  }
  inflict(referee, by, source, targets);
}

/** Uses up one of an item. The game spends the action. */
export function useItem<G extends Game>(referee: Referee<G>, by: Fighter<G>, item: Remedy, target: Fighter<G>): void {
  referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: item.name } });
  referee.moveGauge(by, itemKey(item), -1);
  support(referee, by, item, [target]);
}

/** A fighter who is out has no action to spend, so a failed try to rise is its only one in the turn. */
export function failToRise<G extends Game>(referee: Referee<G>, by: Fighter<G>): void {
  if (by.out) referee.change(by, { failedToRise: referee.fight.turn });
}
