import type { KnownTrait } from '../../sheet/traits';

export const TRAITS: readonly KnownTrait[] = [
  { kind: 'attribute', english: 'Vigor', french: 'Vigueur', aliases: ['Vigour'] },
  { kind: 'attribute', english: 'Agility', french: 'Agilité' },
  { kind: 'attribute', english: 'Intelligence', french: 'Intelligence' },
  { kind: 'attribute', english: 'Psyche', french: 'Psychisme' },
  { kind: 'skill', english: 'Martial arts', french: 'Arts martiaux' },
  { kind: 'skill', english: 'Melee weapons', french: 'Armes blanches' },
  { kind: 'skill', english: 'Special technique', french: 'Technique spéciale' },
  { kind: 'skill', english: 'Prayer', french: 'Prière' },
  { kind: 'skill', english: 'Mythology', french: 'Mythologie' },
  { kind: 'skill', english: 'Medicine', french: 'Médecine' },
  { kind: 'skill', english: 'Dodge', french: 'Esquive' },
  { kind: 'other', english: 'Rank', french: 'Rang', field: 'rank' },
];
