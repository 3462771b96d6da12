import type { EffectSheet } from '../../generated/sheets/common';
import { t } from '../../text/translate';
import type { Game, Path } from '../game';
import type { Ruleset } from '../ruleset';
import type { Fault } from '../sheet/inspect';
import { purposeNamed } from '../sheet/purposes';
import { effectList, hasValue, PASSING_KEYS, type WrittenEffects } from './effect';

/** A fault on each of `keys` that `written`, which stands at `path`, has. */
export function unusedKeys(written: object, keys: readonly string[], path: Path, why: string): Fault[] {
  return keys
    .filter((key) => Object.hasOwn(written, key))
    .map((key) => ({
      code: 'unused-field',
      path: [...path, key],
      onKey: true,
      message: t('“{key}” does nothing here. {why}', { key, why }),
    }));
}

/** `isGiven` is for the effect of a technique or an item, which comes once the fight has begun. */
function initiativeFaults<G extends Game>(
  { system }: Ruleset<G>,
  effect: EffectSheet,
  at: Path,
  isGiven: boolean,
): Fault[] {
  if (purposeNamed(effect.to ?? '') !== 'initiative') return [];
  if (system.initiative === 'never') return unusedKeys(effect, ['to'], at, t('This game has no initiative.'));
  if (system.initiative !== 'once' || !isGiven || effect.lasting) return [];
  return unusedKeys(effect, ['to'], at, t('Initiative is rolled once, before this effect can come.'));
}

/** The keys that an effect cannot use. A `standing` one is a modifier, or the effect of a passive technique. */
export function effectFaults<G extends Game>(
  rules: Ruleset<G>,
  written: WrittenEffects | undefined,
  path: Path,
  standing: boolean,
): Fault[] {
  return effectList(written).flatMap((effect, index) => {
    const at = Array.isArray(written) ? [...path, index] : path;
    const ofValue = standing ? ['to'] : ['to', 'rolls'];
    return [
      ...(hasValue(effect)
        ? []
        : unusedKeys(effect, ofValue, at, t('It goes with a “value”, which this effect lacks.'))),
      ...initiativeFaults(rules, effect, at, !standing && path.at(-1) === 'effect'),
      ...(standing ? unusedKeys(effect, PASSING_KEYS, at, t('This effect always applies.')) : []),
      ...(rules.system.severalActions ? [] : unusedKeys(effect, ['actions'], at, oneAction())),
    ];
  });
}

export function oneAction(): string {
  return t('In this game, a fighter takes one action at a time.');
}
