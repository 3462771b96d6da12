import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t } from '../../../../text/translate';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { formulaValue } from '../../../sheet/plan';
import type { PreparedCharacter } from '../../../sheet/prepared';
import {
  effectOfKind,
  gauge,
  maximum,
  reserve,
  wornArmor,
  type CharacterState,
  type GaugeSpec,
} from '../../../sheet/state';
import type { KnownTrait } from '../../../sheet/known-traits';
import { score } from '../../../sheet/traits';
import { maxOf, numberOf } from '../../../sheet/values';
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
  { kind: 'other', english: 'Rank', french: 'Rang', field: 'rank' },
];

export const CONDITIONS = { 'seventh-sense': ['Septième Sens'] };

export const LIFE = msg('Life');
export const COSMOS = msg('Cosmos');
const MAX_ACTIONS = 20;
const LIFE_NEEDED_TO_HEAL = 100;

/** What a house rule gives a sheet that leaves the value out. */
function fromHouseRule(
  rules: Ruleset<SaintSeiya>,
  name: 'max-life' | 'max-cosmos' | 'actions',
  character: Character<SaintSeiya>,
): number {
  return rules.has(name) ? Math.max(0, formulaValue(rules, name, character)) : 0;
}

export function meters({ rules, character }: PreparedCharacter<SaintSeiya>): GaugeSpec[] {
  const { life, cosmos } = character.sheet;
  return [
    reserve('life', LIFE, maxOf(life) ?? fromHouseRule(rules, 'max-life', character), life),
    reserve('cosmos', COSMOS, maxOf(cosmos) ?? fromHouseRule(rules, 'max-cosmos', character), cosmos),
  ];
}

export function hasSeventhSense(saint: CharacterState<SaintSeiya>): boolean {
  return saint.character.sheet['seventh-sense'] === true || effectOfKind(saint, 'seventh-sense') !== undefined;
}

/** The Cosmos that can go into ranks and rolls together. `Infinity` with the Seventh Sense. */
export function cosmosCap(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return hasSeventhSense(saint) ? Infinity : (score(rules, saint.character, 'psyche') + saint.character.sheet.rank) * 5;
}

export function ownActions(rules: Ruleset<SaintSeiya>, character: Character<SaintSeiya>): number {
  return character.sheet.actions ?? Math.max(1, Math.min(MAX_ACTIONS, fromHouseRule(rules, 'actions', character)));
}

export function actionsPerTurn(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return ownActions(rules, saint.character) + (wornArmor(saint)?.['extra-actions'] ?? 0);
}

export function protection(saint: CharacterState<SaintSeiya>): number {
  return wornArmor(saint)?.protection ?? 0;
}

export function cosmosPerRest(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  return score(rules, saint.character, 'psyche') * (hasSeventhSense(saint) ? 10 : 5);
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
  return healsByItself(saint) ? score(rules, saint.character, 'vigor') * 10 : 0;
}

/** The life at which a fighter is out. */
export function outAt(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): number {
  const written = rules.get('out-at');
  // Life stops at 0, so a lower threshold would never be reached.
  if (typeof written === 'number') return Math.max(0, written);
  return Math.max(0, formulaValue(rules, 'out-at', saint.character, { 'max-life': maximum(saint, 'life') }));
}

const ROUNDINGS = { nearest: Math.round, up: Math.ceil, down: Math.floor };

export function techniqueCost(
  rules: Ruleset<SaintSeiya>,
  saint: CharacterState<SaintSeiya>,
  { cost }: TechniqueSheet,
): number {
  // Binary fractions would otherwise round 1.1% of 1000 up to 12.
  const exact = Math.round(numberOf(cost) * maximum(saint, 'cosmos') * 1e4) / 1e6;
  return ROUNDINGS[rules.get('cost-rounding')](exact);
}
