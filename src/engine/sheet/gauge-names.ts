import { normalizeName, sameName } from '../../text/names';
import { msg, translate, type Label } from '../../text/translate';
import type { Scope } from '../formula/evaluate';
import type { VocabularyEntry } from '../formula/vocabulary';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { PreparedCharacter } from './prepared';
import { gauge, maximum, type CharacterState, type Spending } from './state';

/** A gauge that `cost`, `each-turn` and formulas can name: by its key, or by one of `names`. */
export interface KnownGauge {
  readonly key: string;
  readonly label: Label;
  readonly names?: readonly string[];
}

interface KnowsGauges {
  readonly gauges?: readonly KnownGauge[];
}

export const LIFE = msg('Life');
export const ARMOR = msg('Armor');

const IN_EVERY_GAME: readonly KnownGauge[] = [
  { key: 'life', label: LIFE, names: ['vie'] },
  { key: 'armor', label: ARMOR, names: ['armure'] },
];

const MAX = 'max-';

export function knownGauges({ gauges = [] }: KnowsGauges): KnownGauge[] {
  const hasOwnLife = gauges.some(({ key, names }) => key === 'life' || names?.includes('life'));
  return hasOwnLife ? [...gauges, ...IN_EVERY_GAME.slice(1)] : [...IN_EVERY_GAME, ...gauges];
}

export function knownGauge(system: KnowsGauges, name: string): KnownGauge | undefined {
  const all = knownGauges(system);
  return (
    all.find(({ key }) => key === name) ??
    all.find(({ key, names = [] }) => [key, ...names].some((known) => sameName(known, name)))
  );
}

/** The key of the game's gauge, or of the character's counter, that a user means by `name`. */
export function gaugeKey(system: KnowsGauges, { meters }: CharacterState, name: string): string | undefined {
  return (knownGauge(system, name) ?? meters.find(({ key }) => sameName(key, name)))?.key;
}

export function gaugeLabel(system: KnowsGauges, name: string): string {
  return translate(knownGauge(system, name)?.label ?? name);
}

/** The words by which a formula reads the game's gauges and their maxima. */
export function gaugeWords(system: KnowsGauges): VocabularyEntry[] {
  return knownGauges(system).flatMap(({ key, names = [] }) =>
    [key, ...names].flatMap((name): VocabularyEntry[] => [
      { name, key, role: 'variable' },
      { name: MAX + name, key: MAX + key, role: 'variable' },
    ]),
  );
}

/** The name in a formula's word for a counter, which may ask for its maximum: `Sens` in `max-Sens`. */
export function counterIn(word: string): string {
  return word.replace(/^max[\s-]+/i, '');
}

export interface Level {
  readonly current: number;
  readonly max: number;
}

/** As `gauge` and `maximum`, and `life` has a meaning in a game that counts wounds too. */
export function levelOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, key: string): Level {
  const counted = key === 'life' ? rules.system.life?.(rules, state) : undefined;
  return counted ?? { current: gauge(state, key), max: maximum(state, key) };
}

/** Wounds count up, so a cost adds to them. */
export function countsUp({ meters }: CharacterState, key: string): boolean {
  return meters.some((spec) => spec.key === key && spec.kind === 'wounds');
}

/** The most that a cost can take from a gauge. For wounds, that is the life that is left. */
export function spendable<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, key: string): number {
  return levelOf(rules, state, countsUp(state, key) ? 'life' : key).current;
}

/** The first gauge that holds less than `cost` takes from it. */
export function shortGauge<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  cost: Spending,
): string | undefined {
  for (const key in cost) if ((cost[key] ?? 0) > spendable(rules, state, key)) return key;
  return undefined;
}

/** Traits, gauges and counters. `first` says what is read of one that is both, such as Willpower. */
export function stateScope<G extends Game>(
  hero: PreparedCharacter<G>,
  state: CharacterState<G>,
  first: 'traits' | 'gauges',
): Scope {
  const { rules } = hero;
  return {
    owner: hero.sheet.name,
    word({ key, text, role }) {
      const trait = hero.trait(role === 'variable' ? text : key);
      const isGauge = first === 'gauges' && trait?.kind === 'other' && knownGauge(rules.system, key)?.key === key;
      if (trait && !isGauge) return trait.value;
      if (role === 'trait' && !isGauge) return 0;
      const [, max, name = ''] = /^(max )?(.*)$/.exec(normalizeName(key)) ?? [];
      const level = levelOf(rules, state, gaugeKey(rules.system, state, name) ?? name);
      return max ? level.max : level.current;
    },
  };
}
