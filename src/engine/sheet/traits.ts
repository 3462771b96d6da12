import { normalizeName } from '../../text/names';
import { language } from '../../text/translate';
import type { Term } from '../dice/check';
import { Vocabulary, type VocabularyEntry } from '../formula/vocabulary';
import type { Character, Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { GameSystem } from '../system';
import { numberOf } from './values';

export type TraitKind = 'attribute' | 'skill' | 'other';

/** A trait that a game's rules use. Its key, which code uses, is its English name once folded. */
export interface KnownTrait {
  readonly kind: TraitKind;
  readonly english: string;
  readonly french: string;
  readonly aliases?: readonly string[];
  /** The sheet's field that holds it, for one that is neither an attribute nor a skill. */
  readonly field?: string;
}

export interface Trait {
  readonly key: string;
  readonly name: string;
  readonly kind: TraitKind;
  readonly value: number;
}

type Knowing = Pick<GameSystem, 'traits'>;

const vocabularies = new WeakMap<Knowing, Vocabulary>();
const traitMaps = new WeakMap<Character, Map<string, Trait>>();

export function gameVocabulary(system: Knowing): Vocabulary {
  let vocabulary = vocabularies.get(system);
  if (!vocabulary) {
    const entries = system.traits.flatMap(({ english, french, aliases = [] }) =>
      [french, english, ...aliases].map((name): VocabularyEntry => ({
        name,
        key: normalizeName(english),
        role: 'trait',
      })),
    );
    vocabularies.set(system, (vocabulary = new Vocabulary(entries)));
  }
  return vocabulary;
}

/** One key for all the spellings of a trait, and for its French and English names. */
export function traitKey(system: Knowing, name: string): string {
  return gameVocabulary(system).find(name)?.key ?? normalizeName(name);
}

function readTraits(system: Knowing, { sheet }: Character): Map<string, Trait> {
  const traits = new Map<string, Trait>();
  const add = (kind: TraitKind, name: string, value: number | string): void => {
    const key = traitKey(system, name);
    if (!name.startsWith('x-') && !traits.has(key)) traits.set(key, { key, name, kind, value: numberOf(value) });
  };
  for (const [name, value] of Object.entries(sheet.attributes ?? {})) add('attribute', name, value);
  for (const [name, value] of Object.entries(sheet.skills ?? {})) add('skill', name, value);
  for (const { field, english, french } of system.traits) {
    const written: unknown = field === undefined ? undefined : Reflect.get(sheet, field);
    // A trait that is also a gauge, such as Willpower, counts at its maximum.
    const value: unknown = typeof written === 'object' && written !== null ? Reflect.get(written, 'max') : written;
    if (typeof value === 'number' || typeof value === 'string')
      add('other', language() === 'fr' ? french : english, value);
  }
  return traits;
}

/** A character's traits by key, in the sheet's order. */
export function traitsOf(system: Knowing, character: Character): ReadonlyMap<string, Trait> {
  let traits = traitMaps.get(character);
  if (!traits) traitMaps.set(character, (traits = readTraits(system, character)));
  return traits;
}

/** A trait's value, or 0 when the sheet lacks it. */
export function score<G extends Game>(rules: Ruleset<G>, character: Character<G>, key: string): number {
  return traitsOf(rules.system, character).get(key)?.value ?? 0;
}

/** A trait as a term of a roll. `name` stands in for one that the sheet lacks. */
export function traitTerm<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  name: string,
  key = traitKey(rules.system, name),
): Term {
  const trait = traitsOf(rules.system, character).get(key);
  return trait
    ? { label: trait.name, value: trait.value, unit: 'trait', trait: key }
    : { label: name, value: 0, unit: 'trait', trait: key, untrained: true };
}

/** The words of this character's rolls: its own traits first, then the game's. */
export function vocabularyOf<G extends Game>(rules: Ruleset<G>, character: Character<G>): Vocabulary {
  const own = [...traitsOf(rules.system, character).values()].map(({ name, key }): VocabularyEntry => ({
    name,
    key,
    role: 'trait',
  }));
  return new Vocabulary(own, rules.vocabulary);
}
