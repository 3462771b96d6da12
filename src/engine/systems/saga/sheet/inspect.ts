import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { missingMaximumLife, techniqueSkillFaults, weaponFaults, type Fault } from '../../../sheet/inspect';
import type { Saga } from '../game';

export function inspectCharacter(rules: Ruleset<Saga>, character: Character<Saga>): Fault[] {
  return [
    ...missingMaximumLife(character.sheet.life),
    ...weaponFaults(rules, character, character.sheet.weapons),
    ...techniqueSkillFaults(rules, character),
  ];
}
