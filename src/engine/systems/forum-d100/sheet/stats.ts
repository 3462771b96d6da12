import { msg } from '../../../../text/translate';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { gauge, reserve, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import type { KnownTrait } from '../../../sheet/known-traits';
import { maxOf } from '../../../sheet/values';
import type { Forum } from '../game';

export const TRAITS: readonly KnownTrait[] = [
  { kind: 'other', english: 'Dodge', french: 'Esquive', field: 'dodge' },
  { kind: 'other', english: 'Counter', french: 'Contre-attaque', aliases: ['Parade', 'Parry'], field: 'counter' },
];

export const CONDITIONS = {
  poison: ['poisoned', 'empoisonné', 'empoisonnée'],
  paralysis: ['paralyzed', 'paralysed', 'paralysie', 'paralysé', 'paralysée'],
};

export const COMA_UNDER = 4;

export type Item = NonNullable<Forum['character']['items']>[number];

export function keyOf({ name }: Item): string {
  return `item:${name}`;
}

export function countOf(holder: CharacterState<Forum>, item: Item): number {
  return gauge(holder, keyOf(item));
}

export function itemsOf({ character }: CharacterState<Forum>): readonly Item[] {
  return character.sheet.items ?? [];
}

export function meters({ sheet }: PreparedCharacter<Forum>): GaugeSpec[] {
  return [reserve('life', msg('Life'), maxOf(sheet.life) ?? 0, sheet.life)];
}
