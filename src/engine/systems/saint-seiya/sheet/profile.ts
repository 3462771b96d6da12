import type { PreparedCharacter } from '../../../sheet/prepared';
import type { Profile, SaintSeiya } from '../game';

export const PARRIES = [
  { value: 'vigor', label: 'Vigueur + Arts martiaux', item: 'parry-vigor', traits: ['vigor', 'martial arts'] },
  { value: 'agility', label: 'Agilité + Arts martiaux', item: 'parry-agility', traits: ['agility', 'martial arts'] },
  { value: 'weapon', label: 'Agilité + Armes blanches', item: 'parry-weapon', traits: ['agility', 'melee weapons'] },
] as const;

export function prepare(hero: PreparedCharacter<SaintSeiya>): Profile {
  const worth = ({ traits: [attribute, skill] }: (typeof PARRIES)[number]): number =>
    hero.score(attribute) + hero.score(skill);
  const best = PARRIES.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  return { bestParry: best.item, edges: new Map() };
}
