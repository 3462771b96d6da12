import { normalizeName } from '../../text/names';
import { language } from '../../text/translate';
import type { Term } from '../dice/check';
import { Vocabulary, type VocabularyEntry } from '../formula/vocabulary';
import type { Character, Game } from '../game';
import type { Ruleset } from '../ruleset';
import {
  entryKey,
  keyOfKnown,
  knownTrait,
  traitKey,
  type Knowing,
  type KnownTrait,
  type TraitKind,
} from './known-traits';
import { numberOf } from './values';

export interface Trait {
  readonly key: string;
  readonly name: string;
  readonly kind: TraitKind;
  readonly value: number;
  /** Its name holds a note or a mark, and it stands for the game's trait all the same. */
  readonly noted?: boolean;
}

interface SheetTraits {
  readonly byKey: ReadonlyMap<string, Trait>;
  /** The traits whose key does not follow from their name, by that name once normalized. */
  readonly byName: ReadonlyMap<string, Trait>;
  words?: { readonly game: Vocabulary; readonly all: Vocabulary };
}

const sheetTraits = new WeakMap<Character, SheetTraits>();

/** A trait that a field holds. One that is also a gauge, such as Willpower, counts at its maximum. */
export function fieldValue({ sheet }: Character, field: string): number | undefined {
  const written: unknown = Reflect.get(sheet, field);
  const value: unknown = typeof written === 'object' && written !== null ? Reflect.get(written, 'max') : written;
  return typeof value === 'number' || typeof value === 'string' ? numberOf(value) : undefined;
}

function writtenTraits(system: Knowing, character: Character): Trait[] {
  const traits: Trait[] = [];
  const add = (kind: TraitKind, name: string, value: number | string | undefined): void => {
    if (value !== undefined && !name.startsWith('x-'))
      traits.push({ key: traitKey(system, name), name, kind, value: numberOf(value) });
  };
  for (const [name, value] of Object.entries(character.sheet.attributes ?? {})) add('attribute', name, value);
  for (const [name, value] of Object.entries(character.sheet.skills ?? {})) add('skill', name, value);
  for (const { field, english, french } of system.traits)
    if (field !== undefined) add('other', language() === 'fr' ? french : english, fieldValue(character, field));
  return traits;
}

/** `Melee (Swords)` is Melee when no other entry could be. This gives the game's key of each such entry. */
function soleEntries(system: Knowing, traits: readonly Trait[]): Map<Trait, string> {
  const claims = new Map<KnownTrait, Trait | undefined>();
  for (const trait of traits) {
    const known = knownTrait(system, trait.name);
    if (known) claims.set(known, claims.has(known) ? undefined : trait);
  }
  const keys = new Map<Trait, string>();
  for (const [known, trait] of claims)
    if (trait && (known.kind === trait.kind || known.kind === 'other')) keys.set(trait, keyOfKnown(known));
  return keys;
}

function readTraits(system: Knowing, character: Character): SheetTraits {
  const written = writtenTraits(system, character);
  const sole = soleEntries(system, written);
  const [byKey, byName] = [new Map<string, Trait>(), new Map<string, Trait>()];
  for (const entry of written) {
    const first = byKey.get(entry.key);
    if (first && entryKey(system, first.name) === entryKey(system, entry.name)) continue;
    // The second of two names for one ability, such as Pilotage after Conduite, is a trait of its own.
    const key = first ? `${entry.key} (${normalizeName(entry.name)})` : (sole.get(entry) ?? entry.key);
    const trait = key === entry.key ? entry : { ...entry, key, noted: !first };
    byKey.set(key, trait);
    if (trait !== entry) byName.set(normalizeName(entry.name), trait);
  }
  return { byKey, byName };
}

function sheetTraitsOf(system: Knowing, character: Character): SheetTraits {
  let traits = sheetTraits.get(character);
  if (!traits) sheetTraits.set(character, (traits = readTraits(system, character)));
  return traits;
}

/** A character's traits by key, in the sheet's order. */
export function traitsOf(system: Knowing, character: Character): ReadonlyMap<string, Trait> {
  return sheetTraitsOf(system, character).byKey;
}

/** The trait that this character has under a name or a key. */
export function traitNamed(system: Knowing, character: Character, name: string): Trait | undefined {
  const { byKey, byName } = sheetTraitsOf(system, character);
  const special = byName.size > 0 ? byName.get(normalizeName(name)) : undefined;
  return special ?? byKey.get(name) ?? byKey.get(traitKey(system, name));
}

/** The key that a name has on this sheet, whether the sheet has the trait or not. */
export function traitKeyOn(system: Knowing, character: Character, name: string): string {
  return traitNamed(system, character, name)?.key ?? traitKey(system, name);
}

/** A trait's value, or 0 when the sheet lacks it. */
export function score<G extends Game>(rules: Ruleset<G>, character: Character<G>, key: string): number {
  return traitNamed(rules.system, character, key)?.value ?? 0;
}

/** A trait as a term of a roll. `name` stands in for one that the sheet lacks. */
export function traitTerm<G extends Game>(rules: Ruleset<G>, character: Character<G>, name: string): Term {
  const trait = traitNamed(rules.system, character, name);
  return trait
    ? { label: trait.name, value: trait.value, unit: 'trait', trait: trait.key }
    : { label: name, value: 0, unit: 'trait', trait: traitKey(rules.system, name), untrained: true };
}

/** The words of this character's rolls: its own traits first, then the game's. */
export function vocabularyOf<G extends Game>(rules: Ruleset<G>, character: Character<G>): Vocabulary {
  const traits = sheetTraitsOf(rules.system, character);
  if (traits.words?.game !== rules.vocabulary) {
    const own = Array.from(traits.byKey.values(), ({ name, key }): VocabularyEntry => ({ name, key, role: 'trait' }));
    traits.words = { game: rules.vocabulary, all: new Vocabulary(own, rules.vocabulary) };
  }
  return traits.words.all;
}
