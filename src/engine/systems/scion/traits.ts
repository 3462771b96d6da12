import { language } from '../../../text/translate';
import type { KnownTrait } from '../../sheet/traits';

export const TRAITS: readonly KnownTrait[] = [
  { kind: 'attribute', english: 'Strength', french: 'Force' },
  { kind: 'attribute', english: 'Dexterity', french: 'Dextérité' },
  { kind: 'attribute', english: 'Stamina', french: 'Vigueur' },
  { kind: 'attribute', english: 'Charisma', french: 'Charisme' },
  { kind: 'attribute', english: 'Manipulation', french: 'Manipulation' },
  { kind: 'attribute', english: 'Appearance', french: 'Apparence' },
  { kind: 'attribute', english: 'Perception', french: 'Perception' },
  { kind: 'attribute', english: 'Intelligence', french: 'Intelligence' },
  { kind: 'attribute', english: 'Wits', french: 'Astuce' },
  { kind: 'skill', english: 'Athletics', french: 'Sports', aliases: ['Athlétisme'] },
  { kind: 'skill', english: 'Brawl', french: 'Bagarre' },
  { kind: 'skill', english: 'Melee', french: 'Mêlée' },
  { kind: 'skill', english: 'Marksmanship', french: 'Tir' },
  { kind: 'skill', english: 'Thrown', french: 'Lancer' },
  { kind: 'skill', english: 'Awareness', french: 'Vigilance' },
  { kind: 'other', english: 'Legend', french: 'Légende', field: 'legend' },
  { kind: 'other', english: 'Willpower', french: 'Volonté', field: 'willpower' },
];

/** What to call one of these traits when no sheet names it. */
export function localName(english: string): string {
  return (language() === 'fr' ? TRAITS.find((trait) => trait.english === english)?.french : undefined) ?? english;
}
