import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t } from '../../../../text/translate';
import { effectsOf, extraActions, prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { LIFE } from '../../../sheet/gauge-names';
import type { KnownTrait } from '../../../sheet/known-traits';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { gauge, maximum, reserve, wornArmor, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import { costOf } from '../../../techniques/cost';
import type { SaintSeiya } from '../game';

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
  { kind: 'other', english: 'Rank', french: 'Rang', field: 'rank', headline: true },
];

export const CONDITIONS = { 'seventh-sense': ['Septième Sens'] };

export const COSMOS = msg('Cosmos');
const MAX_ACTIONS = 20;
const LIFE_NEEDED_TO_HEAL = 100;

/** What a house rule gives a sheet that leaves the value out. */
function fromHouseRule(hero: PreparedCharacter<SaintSeiya>, name: 'max-life' | 'max-cosmos' | 'actions'): number {
  return hero.rules.has(name) ? Math.max(0, hero.formula(name)) : 0;
}

export function meters(hero: PreparedCharacter<SaintSeiya>): GaugeSpec[] {
  const { life, cosmos } = hero.sheet;
  return [
    reserve('life', LIFE, maxOf(life) ?? fromHouseRule(hero, 'max-life'), life),
    reserve('cosmos', COSMOS, maxOf(cosmos) ?? fromHouseRule(hero, 'max-cosmos'), cosmos),
  ];
}

export function hasSeventhSense(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): boolean {
  return (
    saint.character.sheet['seventh-sense'] === true ||
    effectsOf(rules, saint).some(({ kind }) => kind === 'seventh-sense')
  );
}

/** The Cosmos that can go into ranks and rolls together. `Infinity` with the Seventh Sense. */
export function cosmosCap(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  const hero = prepared(rules, saint);
  return hasSeventhSense(rules, saint) ? Infinity : (hero.score('psyche') + hero.score('rank')) * 5;
}

export function ownActions(hero: PreparedCharacter<SaintSeiya>): number {
  return hero.sheet.actions ?? Math.max(1, Math.min(MAX_ACTIONS, fromHouseRule(hero, 'actions')));
}

/** Effects can take every action away. However they stack, they add no more than a sheet could hold. */
export function actionsFromEffects(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return Math.min(MAX_ACTIONS, extraActions(rules, saint));
}

export function actionsPerTurn(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  const inArmor = wornArmor(saint)?.['extra-actions'] ?? 0;
  return Math.max(0, ownActions(prepared(rules, saint)) + inArmor + actionsFromEffects(rules, saint));
}

export function protection(saint: CharacterState<SaintSeiya>): number {
  return wornArmor(saint)?.protection ?? 0;
}

export function cosmosPerRest(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return prepared(rules, saint).score('psyche') * (hasSeventhSense(rules, saint) ? 10 : 5);
}

export function healsByItself(saint: CharacterState<SaintSeiya>): boolean {
  return gauge(saint, 'life') >= LIFE_NEEDED_TO_HEAL;
}

export function restObstacle(
  _rules: Ruleset<SaintSeiya>,
  saint: CharacterState<SaintSeiya>,
  key: string,
): string | undefined {
  return key === 'life' && !healsByItself(saint) ? t('Under 100 life, rest restores no life.') : undefined;
}

export function lifePerRest(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return healsByItself(saint) ? prepared(rules, saint).score('vigor') * 10 : 0;
}

/** The life at which a fighter is out. */
export function outAt(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  const written = rules.get('out-at');
  // Life stops at 0, so a lower threshold would never be reached.
  if (typeof written === 'number') return Math.max(0, written);
  return Math.max(0, prepared(rules, saint).formula('out-at', { 'max-life': maximum(saint, 'life') }));
}

const ROUNDINGS = { nearest: Math.round, up: Math.ceil, down: Math.floor };

export function roundCost(rules: Ruleset<SaintSeiya>, exact: number): number {
  return ROUNDINGS[rules.get('cost-rounding')](exact);
}

/** The Cosmos that one use takes. */
export function techniqueCost(
  rules: Ruleset<SaintSeiya>,
  saint: CharacterState<SaintSeiya>,
  technique: TechniqueSheet,
): number {
  return costOf(rules, saint, technique).cosmos ?? 0;
}
