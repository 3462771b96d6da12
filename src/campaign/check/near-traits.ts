import { closest, distance } from 'fastest-levenshtein';
import { firstFew } from '../../engine/first-few';
import type { Ruleset } from '../../engine/ruleset';
import type { Character } from '../../engine/game';
import { keyOfKnown, knownTrait, languageOfTraits, traitsLike, type KnownTrait } from '../../engine/sheet/known-traits';
import { fieldValue, type Trait } from '../../engine/sheet/traits';
import type { GameSystem } from '../../engine/system';
import { normalizeName } from '../../text/names';
import { bareName } from '../../text/resemblance';
import { t } from '../../text/translate';
import { fieldAt } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace, type Range } from '../ranges';
import { isData } from '../read/stand-ins';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';

// The lists of traits are open, so `Dex` and `Psychism` are accepted. But the rules do not find them.

/** Shorter words are often one letter apart by chance: `Forge` is not a typo for `Force`. */
const SHORTEST = 6;
/** No name of a game's trait, notes and all, is longer. */
const LONGEST = 80;

interface Search {
  readonly system: GameSystem;
  readonly character: Character;
  readonly traits: ReadonlyMap<string, Trait>;
  /** The game's traits that this sheet does not state itself. */
  lacking(): readonly KnownTrait[];
  /** Its name in the sheet's language or, failing that, the one that is closest to `typed`. */
  nameOf(known: KnownTrait, typed: string): string;
}

type Report = (range: Range) => Finding;

function renaming(code: 'unread-trait' | 'likely-typo', message: string, meant: string): Report {
  return (range) => finding(code, range, message, changeTo(meant, replace(range, yamlText(meant))));
}

/** `Esquive` among the skills is rolled in the place of `dodge`. */
function shadowedField({ system, character }: Search, { name, value }: Trait): Report | undefined {
  const field = knownTrait(system, name)?.field;
  if (field === undefined || (fieldValue(character, field) ?? value) === value) return undefined;
  const message = t('“{name}” and “{field}” are one trait, with two values. Rolls use this one. Keep only “{field}”.', {
    name: brief(name),
    field,
  });
  return (range) => finding('unread-trait', range, message);
}

/** `Melee (Swords)` beside `Melee (Axes)`, with no plain `Melee`. */
function oneOfSeveral(search: Search, { name }: Trait, known: KnownTrait): Report | undefined {
  if (known.byField || search.traits.has(keyOfKnown(known))) return undefined;
  const message = t(
    'The rules count “{meant}” as 0: they do not take “{name}” for it. Give “{meant}” a line of its own.',
    {
      meant: bareName(name),
      name: brief(name),
    },
  );
  return (range) => finding('unread-trait', range, message);
}

/** One letter off, or two neighbors swapped, as in `Froce`. */
function isSlipOf(key: string, spelling: string): boolean {
  if (Math.abs(spelling.length - key.length) > 1) return false;
  const meant = normalizeName(spelling);
  const at = key.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped = key.slice(0, at) + key.charAt(at + 1) + key.charAt(at) + key.slice(at + 2);
  return (at >= 0 && swapped === meant) || (key.length >= SHORTEST && distance(meant, key) === 1);
}

function nearMiss(search: Search, { key, name, kind }: Trait): Report | undefined {
  const near = traitsLike(search.system, name, kind).find((known) => search.lacking().includes(known));
  if (near) {
    const meant = search.nameOf(near, name);
    const words = { meant, name: brief(name) };
    const message = t('The rules look for “{meant}”, and do not find it under “{name}”. Write “{meant}”.', words);
    return renaming('unread-trait', message, meant);
  }
  const slipped = search
    .lacking()
    .find(
      (known) => (isSlipOf(key, known.french) || isSlipOf(key, known.english)) && !search.traits.has(keyOfKnown(known)),
    );
  if (!slipped) return undefined;
  const meant = search.nameOf(slipped, name);
  const words = { meant, name };
  const message = t('The rules look for “{meant}”, and will not find it under “{name}”. Is this a slip?', words);
  return renaming('likely-typo', message, meant);
}

function reportOn(search: Search, trait: Trait): Report | undefined {
  const known = knownTrait(search.system, trait.name);
  if (!known) return nearMiss(search, trait);
  return trait.key === keyOfKnown(known) ? shadowedField(search, trait) : oneOfSeveral(search, trait, known);
}

function writtenNames(traits: ReadonlyMap<string, Trait>): string[] {
  return [...traits.values()].flatMap(({ kind, name }) => (kind === 'other' ? [] : name));
}

function lackingTraits(system: GameSystem, { data }: Sheet): KnownTrait[] {
  const own = [data.attributes, data.skills].flatMap((map) => (isData(map) ? Object.keys(map) : []));
  const stated = new Set(own.map((name) => knownTrait(system, name)));
  return system.traits.filter(
    (known) => known.kind !== 'derived' && !stated.has(known) && !(known.field && known.field in data),
  );
}

export function nearTraitFindings(sheet: Sheet, rules: Ruleset, character: Character): Finding[] {
  const { system } = rules;
  const { traits } = rules.prepare(character);
  let lacking: KnownTrait[] | undefined;
  let language: { readonly side?: 'french' | 'english' } | undefined;
  const search: Search = {
    system,
    character,
    traits,
    lacking: () => (lacking ??= lackingTraits(system, sheet)),
    nameOf(known, typed) {
      language ??= { side: languageOfTraits(system, writtenNames(traits)) };
      return language.side ? known[language.side] : closest(typed, [known.french, known.english]);
    },
  };
  return firstFew(traits.values(), (trait) => {
    const report = trait.kind === 'other' || trait.name.length > LONGEST ? undefined : reportOn(search, trait);
    const range = report && fieldAt(fieldsOf(sheet), [`${trait.kind}s`, trait.name])?.key;
    return range ? [report(range)] : [];
  });
}
