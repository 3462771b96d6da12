import { normalizeName } from '../../text/names';
import { bareName, Lookalikes, wordsIn } from '../../text/resemblance';
import { Vocabulary, type VocabularyEntry } from '../formula/vocabulary';

export type TraitKind = 'attribute' | 'skill' | 'other' | 'derived';

/** A trait that a game names. Its key, which code uses, is its English name once normalized. */
export interface KnownTrait {
  readonly kind: TraitKind;
  readonly english: string;
  readonly french: string;
  readonly aliases?: readonly string[];
  /** The sheet's field that holds it, for one that is neither an attribute nor a skill. */
  readonly field?: string;
  /** It says how mighty a character is, so a sheet shows it beside the name. */
  readonly headline?: boolean;
  /** No rule reads it. It is known so that anyone can roll it, trained or not. */
  readonly rolledOnly?: boolean;
  /** It is learned field by field, so `Craft (Wood)` and `Craft (Iron)` are two traits. */
  readonly byField?: boolean;
  /** The words that make it something else: `Strength (Epic)` is not Strength. */
  readonly unlike?: readonly string[];
}

export interface Knowing {
  readonly traits: readonly KnownTrait[];
}

interface Words {
  readonly all: Vocabulary;
  readonly readByRules: Vocabulary;
  readonly byKey: ReadonlyMap<string, KnownTrait>;
  readonly lookalikes: Lookalikes<KnownTrait>;
  /** By the name as it is written. Most sheets of a campaign write the same few. */
  readonly readings: Map<string, Reading>;
}

/** What a game makes of a trait's name. */
interface Reading {
  readonly key: string;
  readonly entryKey: string;
  readonly known: KnownTrait | undefined;
}

const MOST_READINGS = 10_000;

const words = new WeakMap<Knowing, Words>();

function namesOf({ english, french, aliases = [] }: KnownTrait): string[] {
  return [french, english, ...aliases];
}

export function keyOfKnown({ english }: KnownTrait): string {
  return normalizeName(english);
}

function vocabularyFor(traits: readonly KnownTrait[]): Vocabulary {
  return new Vocabulary(
    traits.flatMap((trait) =>
      namesOf(trait).map((name): VocabularyEntry => ({ name, key: keyOfKnown(trait), role: 'trait' })),
    ),
  );
}

function wordsOf(system: Knowing): Words {
  let found = words.get(system);
  if (!found) {
    found = {
      all: vocabularyFor(system.traits),
      readByRules: vocabularyFor(system.traits.filter(({ rolledOnly }) => !rolledOnly)),
      byKey: new Map(system.traits.map((trait) => [keyOfKnown(trait), trait])),
      lookalikes: new Lookalikes(system.traits, namesOf),
      readings: new Map(),
    };
    words.set(system, found);
  }
  return found;
}

export function gameVocabulary(system: Knowing): Vocabulary {
  return wordsOf(system).all;
}

/** For a roll in which any word may be a trait. Knowing `Science` there would cut `Science-fiction` in two. */
export function ruleVocabulary(system: Knowing): Vocabulary {
  return wordsOf(system).readByRules;
}

function readingOf(system: Knowing, name: string): Reading {
  const { all, readByRules, byKey, readings } = wordsOf(system);
  let reading = readings.get(name);
  if (!reading) {
    const keyIn = (vocabulary: Vocabulary, text: string): string => vocabulary.find(text)?.key ?? normalizeName(text);
    const known = byKey.get(keyIn(all, bareName(name)));
    reading = {
      key: keyIn(all, name),
      entryKey: keyIn(readByRules, name),
      known: known && !isUnlike(known, name) ? known : undefined,
    };
    if (readings.size >= MOST_READINGS) readings.clear();
    readings.set(name, reading);
  }
  return reading;
}

/** One key for all the spellings of a trait, and for its French and English names. */
export function traitKey(system: Knowing, name: string): string {
  return readingOf(system, name).key;
}

/** What makes two lines of a sheet the same trait. A sheet may have both `Conduite` and `Pilotage`. */
export function entryKey(system: Knowing, name: string): string {
  return readingOf(system, name).entryKey;
}

function isUnlike({ unlike }: KnownTrait, name: string): boolean {
  return unlike !== undefined && wordsIn(name).some((word) => unlike.includes(word));
}

export function traitWithKey(system: Knowing, key: string): KnownTrait | undefined {
  return wordsOf(system).byKey.get(key);
}

/** The game's trait that `name` is, under any note or mark. */
export function knownTrait(system: Knowing, name: string): KnownTrait | undefined {
  return readingOf(system, name).known;
}

/** The game's traits of which `name` may be a plural, a run-on spelling or, if they are of its kind, an abbreviation. */
export function traitsLike(system: Knowing, name: string, kind: TraitKind): KnownTrait[] {
  const { lookalikes } = wordsOf(system);
  const abbreviated = lookalikes.abbreviatedBy(name).filter((known) => known.kind === kind || known.kind === 'other');
  return [...lookalikes.spelledLike(name), ...abbreviated].filter((known) => !isUnlike(known, name));
}

/** The language in which a sheet names its traits. `undefined` when they do not tell. */
export function languageOfTraits(system: Knowing, names: Iterable<string>): 'french' | 'english' | undefined {
  const written = new Set(Array.from(names, (name) => normalizeName(bareName(name))));
  const count = (side: 'english' | 'french'): number =>
    system.traits.filter((trait) => written.has(normalizeName(trait[side]))).length;
  const lead = count('french') - count('english');
  return lead === 0 ? undefined : lead > 0 ? 'french' : 'english';
}
