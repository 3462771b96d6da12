import { LIFE } from '../../../sheet/gauge-names';
import type { KnownTrait } from '../../../sheet/known-traits';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { reserve, type GaugeSpec } from '../../../sheet/state';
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

export function meters({ sheet }: PreparedCharacter<Forum>): GaugeSpec[] {
  return [reserve('life', LIFE, maxOf(sheet.life) ?? 0, sheet.life)];
}
