import { ownLanguage, msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import type { KnownGauge } from '../../../sheet/gauge-names';
import type { KnownTrait } from '../../../sheet/known-traits';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { reserve, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import type { Scion } from '../game';
import { DAMAGE_KINDS, healthLevels, levelsLeft, WOUND_LABELS } from './health';
import { virtueGauges } from './virtues';

/** The words that make an attribute an Epic one. */
export const EPIC_WORDS = ['epic', 'epique', 'epiques'];

type Names = Omit<KnownTrait, 'kind'>;

const ATTRIBUTES: readonly Names[] = [
  { english: 'Strength', french: 'Force' },
  { english: 'Dexterity', french: 'Dextérité' },
  { english: 'Stamina', french: 'Vigueur' },
  { english: 'Charisma', french: 'Charisme' },
  { english: 'Manipulation', french: 'Manipulation' },
  { english: 'Appearance', french: 'Apparence' },
  { english: 'Perception', french: 'Perception' },
  { english: 'Intelligence', french: 'Intelligence' },
  { english: 'Wits', french: 'Astuce' },
];

const COMBAT_ABILITIES: readonly Names[] = [
  { english: 'Athletics', french: 'Sports', aliases: ['Athlétisme'] },
  { english: 'Brawl', french: 'Bagarre' },
  { english: 'Melee', french: 'Mêlée' },
  { english: 'Marksmanship', french: 'Tir' },
  { english: 'Thrown', french: 'Lancer' },
  { english: 'Awareness', french: 'Vigilance' },
];

/** Their French names are plain translations: those of the French edition are not confirmed. */
const OTHER_ABILITIES: readonly Names[] = [
  { english: 'Academics', french: 'Érudition', aliases: ['Culture générale'] },
  { english: 'Animal Ken', french: 'Animaux', aliases: ['Dressage', 'Connaissance des animaux'] },
  { english: 'Art', french: 'Art', aliases: ['Arts'], byField: true },
  { english: 'Command', french: 'Commandement' },
  { english: 'Control', french: 'Contrôle', aliases: ['Conduite', 'Pilotage'], byField: true },
  { english: 'Craft', french: 'Artisanat', byField: true },
  { english: 'Empathy', french: 'Empathie' },
  { english: 'Fortitude', french: 'Résistance', aliases: ['Endurance'] },
  { english: 'Integrity', french: 'Intégrité' },
  { english: 'Investigation', french: 'Investigation', aliases: ['Enquête'] },
  { english: 'Larceny', french: 'Larcin' },
  { english: 'Medicine', french: 'Médecine' },
  { english: 'Occult', french: 'Occultisme', aliases: ['Occulte'] },
  { english: 'Politics', french: 'Politique' },
  { english: 'Presence', french: 'Présence' },
  { english: 'Science', french: 'Science', aliases: ['Sciences'], byField: true },
  { english: 'Stealth', french: 'Discrétion', aliases: ['Furtivité'] },
  { english: 'Survival', french: 'Survie' },
];

export const TRAITS: readonly KnownTrait[] = [
  ...ATTRIBUTES.map((names): KnownTrait => ({ kind: 'attribute', unlike: EPIC_WORDS, ...names })),
  ...COMBAT_ABILITIES.map((names): KnownTrait => ({ kind: 'skill', ...names })),
  ...OTHER_ABILITIES.map((names): KnownTrait => ({ kind: 'skill', rolledOnly: true, ...names })),
  { kind: 'other', english: 'Legend', french: 'Légende', field: 'legend', headline: true },
  { kind: 'other', english: 'Willpower', french: 'Volonté', field: 'willpower' },
];

/** What to call one of these traits when no sheet names it. */
export function localName(english: string): string {
  return (ownLanguage() === 'fr' ? TRAITS.find((trait) => trait.english === english)?.french : undefined) ?? english;
}

/** One of these traits as a term, under the sheet's own name for it if it has the trait. */
export function namedTerm(hero: PreparedCharacter<Scion>, english: string): Term {
  return hero.term(localName(english));
}

export const CONDITIONS = { dead: ['Mort', 'Morte'] };

export const LEGEND_POINTS = msg('Legend points');
export const WILLPOWER = msg('Willpower');
export const DEEDS = msg('Legendary deeds');

export const WILLPOWER_SUCCESS: Term = { label: WILLPOWER, value: 1, unit: 'result' };
export const DEED = msg('Legendary deed');
export const REROLL = msg('Reroll (1 Legend)');

const LEGEND = msg('Legend');

export const GAUGES: readonly KnownGauge[] = [
  { key: 'legend-points', label: LEGEND, names: ['legend', 'légende'] },
  { key: 'willpower', label: WILLPOWER, names: ['volonté'] },
  { key: 'deeds', label: DEEDS },
  ...DAMAGE_KINDS.map((key) => ({ key, label: WOUND_LABELS[key] })),
];

/** Legend or Willpower as its own field has it, with what effects change. A namesake among the traits gives no points. */
function rating(hero: PreparedCharacter<Scion>, field: 'legend' | 'willpower'): number {
  const change = hero.score(field) - hero.rules.prepare(hero.character).score(field);
  return Math.max(0, (maxOf(hero.sheet[field]) ?? 0) + change);
}

export function legendOf(hero: PreparedCharacter<Scion>): number {
  return rating(hero, 'legend');
}

/** What one Legend point adds to a roll. */
export function deedTerm(rules: Ruleset<Scion>, state: CharacterState<Scion>): Term {
  return { label: DEED, value: legendOf(prepared(rules, state)), unit: 'result' };
}

/** A mortal has no gauge for Legend, unless its sheet writes one, which is then a fault to report. */
export function meters(hero: PreparedCharacter<Scion>): GaugeSpec[] {
  const { rules, character, sheet } = hero;
  const legend = legendOf(hero);
  const max = healthLevels(rules, character);
  const wounds = (['bashing', 'lethal', 'aggravated'] as const).map((key): GaugeSpec => ({
    key,
    label: WOUND_LABELS[key],
    kind: 'wounds',
    max,
    initial: sheet.wounds?.[key] ?? 0,
    path: ['wounds', key],
  }));
  const reserves = [
    reserve('legend-points', LEGEND_POINTS, legend ** 2, sheet['legend-points']),
    reserve('deeds', DEEDS, legend, sheet.deeds),
    reserve('willpower', WILLPOWER, rating(hero, 'willpower'), sheet.willpower),
    ...virtueGauges(sheet),
  ];
  return [...wounds, ...reserves.filter((spec) => spec.max > 0 || spec.initial > 0)];
}

export function vitality(rules: Ruleset<Scion>, state: CharacterState<Scion>): number {
  return levelsLeft(rules, state) / healthLevels(rules, state.character);
}
