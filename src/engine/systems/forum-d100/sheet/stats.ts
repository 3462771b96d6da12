import { msg } from '../../../../text/translate';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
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

function itemGauges({ items = [] }: Forum['character']): GaugeSpec[] {
  return items.map((item, index) => {
    const { name, count = 1 } = item;
    return { key: keyOf(item), label: name, kind: 'item', max: count, initial: count, path: ['items', index, 'count'] };
  });
}

export function countOf(holder: CharacterState<Forum>, item: Item): number {
  return gauge(holder, keyOf(item));
}

export function itemsOf({ character }: CharacterState<Forum>): readonly Item[] {
  return character.sheet.items ?? [];
}

export function meters(_rules: Ruleset<Forum>, { sheet }: Character<Forum>): GaugeSpec[] {
  return [reserve('life', msg('Life'), maxOf(sheet.life) ?? 0, sheet.life), ...itemGauges(sheet)];
}
