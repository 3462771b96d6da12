import { sameName } from '../../text/names';
import { language, t } from '../../text/translate';
import { expressionRefusal } from '../formula/evaluate';
import type { Game, Path } from '../game';
import type { HouseRulesSpec } from '../system';
import { entryKey, keyOfKnown, languageOfTraits, type KnownTrait } from './known-traits';
import type { PreparedCharacter } from './prepared';
import { fieldValue } from './traits';

/** The house rule that prices one point. It has no default, since no game's costs are known. */
export const XP_COST = 'xp-cost';

/** Something that experience can raise, at the score that its sheet gives it. */
export interface Rating {
  /** `attribute`, `skill`, the field that holds it, or a kind of the game's own. The price reads it as `is-skill`. */
  readonly kind: string;
  /** Translated, when it is not the sheet's own word. */
  readonly name: string;
  readonly score: number;
  readonly path: Path;
  /** The key of the trait, if it is one. */
  readonly trait?: string;
}

export interface RatingGroup {
  /** Translated. */
  readonly title: string;
  readonly ratings: readonly Rating[];
}

/** `ownKinds` are those of the game's `ratings`. */
export function xpFormula(traits: readonly KnownTrait[], ...ownKinds: string[]): HouseRulesSpec['formulas'][string] {
  const kinds = ['attribute', 'skill', ...traits.flatMap(({ field }) => field ?? []), ...ownKinds];
  return { variables: ['score', 'new-score', ...kinds.map((kind) => `is-${kind}`)], outsideFights: true };
}

/** The sheet's traits, then those of the game that it lacks, named in the language of the others. */
function traitRatings(hero: PreparedCharacter): Rating[] {
  const { system } = hero.rules;
  const listed = [...hero.traits.values()].filter(({ kind }) => kind !== 'other');
  const reader = language() === 'fr' ? 'french' : 'english';
  const names = listed.map(({ name }) => name);
  const writer = languageOfTraits(system, names) ?? reader;
  const held = listed.map(({ kind, name, key, value }) => ({ kind, name, trait: key, score: value }));
  const lacking = system.traits
    .filter((known) => (known.kind === 'attribute' || known.kind === 'skill') && !hero.traits.has(keyOfKnown(known)))
    .map((known) => ({ kind: known.kind, name: known[writer], trait: keyOfKnown(known), score: 0 }));
  const inFields = system.traits.flatMap(({ field, ...known }): Rating | [] => {
    if (field === undefined) return [];
    const score = fieldValue(hero.character, field) ?? 0;
    return { kind: field, name: known[reader], trait: keyOfKnown(known), score, path: [field] };
  });
  return [
    ...[...held, ...lacking].map((rating) => ({ ...rating, path: [`${rating.kind}s`, rating.name] })),
    ...inFields,
  ];
}

/** All that a character can raise or learn, but for a skill that neither its sheet nor its game names. */
export function ratingsOf(hero: PreparedCharacter): RatingGroup[] {
  const traits = traitRatings(hero);
  return [
    { title: t('Attributes'), ratings: traits.filter(({ kind }) => kind === 'attribute') },
    { title: t('Skills'), ratings: traits.filter(({ kind }) => kind === 'skill') },
    ...(hero.rules.system.ratings?.(hero) ?? []),
    { title: t('Other traits'), ratings: traits.filter(({ path }) => path.length === 1) },
  ].filter(({ ratings }) => ratings.length > 0);
}

/** A skill's name may be typed. It is then the trait that has this name in any spelling, or else a new skill. */
export function ratingNamed(hero: PreparedCharacter, kind: string, name: string): Rating | undefined {
  const all = ratingsOf(hero).flatMap(({ ratings }) => ratings);
  const exact = all.find((rating) => rating.kind === kind && sameName(rating.name, name));
  if (exact || kind !== 'skill') return exact;
  const key = entryKey(hero.rules.system, name);
  return all.find(({ trait }) => trait === key) ?? { kind, name, score: 0, path: ['skills', name] };
}

type WithCost = Game & { readonly houseRules: { readonly [XP_COST]?: number | string } };

/**
 * What the house rule asks for these points, each at its own price. `undefined` when the table has set none. Throws a
 * `Refusal` when its formula fails.
 */
export function priceOf(
  hero: PreparedCharacter<WithCost>,
  { kind, score }: Rating,
  points: number,
): number | undefined {
  if (!hero.rules.has(XP_COST)) return undefined;
  let total = 0;
  for (let from = score; from < score + points; from++) {
    const price = hero.formula(XP_COST, { score: from, 'new-score': from + 1, [`is-${kind}`]: 1 });
    if (price < 0) {
      const cause = t('It gives {price}, and a price cannot be under 0.', { price });
      throw expressionRefusal(hero.rules.expression(XP_COST), hero.sheet.name, cause);
    }
    total += price;
  }
  return total;
}
