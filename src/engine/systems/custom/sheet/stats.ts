import type { GameDefinition } from '../../../../generated/sheets/game';
import { knownGauge, LIFE, type KnownGauge, type Level } from '../../../sheet/gauge-names';
import type { KnownTrait } from '../../../sheet/known-traits';
import type { PreparedCharacter } from '../../../sheet/prepared';
import type { Ruleset } from '../../../ruleset';
import { gauge, maximum, reserve, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import { rulebookOf } from '../file/rulebook';
import { gaugeKeys } from '../file/words';
import type { Custom } from '../game';
import { ownGauge } from './scene';

export function traitsOf({ attributes = [], skills = [], derived = {} }: GameDefinition): KnownTrait[] {
  const named = (kind: KnownTrait['kind'], names: readonly string[]): KnownTrait[] =>
    names.map((name) => ({ kind, english: name, french: name }));
  return [...named('attribute', attributes), ...named('skill', skills), ...named('derived', Object.keys(derived))];
}

/** Each answers to its label too, and the first to the names of life. */
export function gaugesOf(definition: GameDefinition): KnownGauge[] {
  const ofLife = ['life', ...(knownGauge({}, 'life')?.names ?? [])];
  return gaugeKeys(definition).map((key, index) => {
    const label = definition.gauges?.[key];
    return {
      key,
      label: label ?? LIFE,
      names: [...(label === undefined ? [] : [label]), ...(index === 0 ? ofLife : [])],
    };
  });
}

/** Only a game that lists no gauge lets a sheet go without. */
export function meters({ rules, sheet }: PreparedCharacter<Custom>): GaugeSpec[] {
  return (rules.system.gauges ?? []).flatMap(({ key, label }) => {
    const written = ownGauge(sheet, key);
    return written === undefined ? [] : reserve(key, label, maxOf(written) ?? 0, written);
  });
}

export function life(rules: Ruleset<Custom>, state: CharacterState<Custom>): Level {
  const key = rulebookOf(rules).life;
  return { current: gauge(state, key), max: maximum(state, key) };
}

export function vitality(rules: Ruleset<Custom>, state: CharacterState<Custom>): number {
  const { current, max } = life(rules, state);
  return max === 0 ? 1 : current / max;
}
