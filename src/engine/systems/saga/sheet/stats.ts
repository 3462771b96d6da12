import { msg } from '../../../../text/translate';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { reserve, type GaugeSpec } from '../../../sheet/state';
import type { KnownTrait } from '../../../sheet/known-traits';
import { maxOf } from '../../../sheet/values';
import type { Saga } from '../game';

export const TRAITS: readonly KnownTrait[] = [
  { kind: 'attribute', english: 'Strength', french: 'Force' },
  { kind: 'attribute', english: 'Reaction', french: 'Réaction' },
  { kind: 'attribute', english: 'Toughness', french: 'Encaissement', aliases: ['Soak'] },
  { kind: 'attribute', english: 'Stress', french: 'Stress', aliases: ['Courage'] },
  { kind: 'skill', english: 'Dodge', french: 'Esquive' },
  { kind: 'skill', english: 'Brawl', french: 'Bagarre' },
];

export function meters({ sheet }: PreparedCharacter<Saga>): GaugeSpec[] {
  return [reserve('life', msg('Life'), maxOf(sheet.life) ?? 0, sheet.life)];
}
