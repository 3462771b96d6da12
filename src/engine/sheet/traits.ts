import { normalizeName } from '../../text/names';
import { ownLanguage } from '../../text/translate';
import type { Character } from '../game';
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

export interface SheetTraits {
  readonly byKey: ReadonlyMap<string, Trait>;
  /** The keys that do not follow from their trait's name, by that name once normalized. */
  readonly byName: ReadonlyMap<string, string>;
  /** What effects add to derived traits, by key. */
  readonly offsets?: ReadonlyMap<string, number>;
}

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
    if (field !== undefined) add('other', ownLanguage() === 'fr' ? french : english, fieldValue(character, field));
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

export function readTraits(system: Knowing, character: Character): SheetTraits {
  const written = writtenTraits(system, character);
  const sole = soleEntries(system, written);
  const [byKey, byName] = [new Map<string, Trait>(), new Map<string, string>()];
  for (const entry of written) {
    const first = byKey.get(entry.key);
    if (first && entryKey(system, first.name) === entryKey(system, entry.name)) continue;
    // The second of two names for one ability, such as Pilotage after Conduite, is a trait of its own.
    const key = first ? `${entry.key} (${normalizeName(entry.name)})` : (sole.get(entry) ?? entry.key);
    const trait = key === entry.key ? entry : { ...entry, key, noted: !first };
    byKey.set(key, trait);
    if (trait !== entry) byName.set(normalizeName(entry.name), key);
  }
  return { byKey, byName };
}
