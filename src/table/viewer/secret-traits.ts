// A secret effect that changes a trait would show in any breakdown that reads that trait.
import type { Term } from '../../engine/dice/check';
import type { Effect } from '../../engine/effects/effect';
import type { Fighter } from '../../engine/fight/fight';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { keyOfKnown } from '../../engine/sheet/known-traits';

/** Whether one of `terms` is a trait that `effects` change, or a formula on one, such as `Vigueur * 10`. */
export function readsChangedTrait(
  rules: Ruleset,
  { character }: Pick<Fighter, 'character'>,
  effects: readonly Effect[],
  terms: readonly Term[],
): boolean {
  const names = effects.flatMap(({ traits = {} }) => Object.keys(traits));
  if (names.length === 0) return false;
  const hero = rules.prepare(character);
  const changed = new Set(names.map((name) => hero.traitKey(name)));
  const changedHero = hero.changedBy(effects);
  for (const known of rules.system.traits) {
    const key = keyOfKnown(known);
    if (known.kind === 'derived' && unlessRefused(() => changedHero.score(key) === hero.score(key)) !== true)
      changed.add(key);
  }
  return terms.some(({ trait, label }) => {
    if (trait !== undefined) return changed.has(trait);
    const formula = typeof label === 'string' ? unlessRefused(() => rules.formula(label, 'rolled-formula')) : undefined;
    return formula?.words.some(({ text }) => changed.has(hero.traitKey(text))) ?? false;
  });
}
