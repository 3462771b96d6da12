import { t } from '../../../../text/translate';
import { unusedKeys } from '../../../effects/faults';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { missingMaximumLife, techniqueSkillFaults, weaponFaults, type Fault } from '../../../sheet/inspect';
import { techniqueFaults } from '../../../techniques/faults';
import type { Saga } from '../game';

export function inspectCharacter(rules: Ruleset<Saga>, character: Character<Saga>): Fault[] {
  return [
    ...missingMaximumLife(character.sheet.life),
    ...weaponFaults(rules, character, character.sheet.weapons),
    ...techniqueSkillFaults(rules, character),
  ];
}

const UNUSED = {
  attack: ['defense', 'difficulty'],
  defense: ['weapon', 'dice', 'attack', 'difficulty'],
  support: ['weapon', 'attack', 'defense'],
  passive: ['skill', 'weapon', 'dice', 'attack', 'defense', 'difficulty'],
};

export function inspectTechnique(rules: Ruleset<Saga>, technique: Saga['technique']): Fault[] {
  const { use = 'attack', skill, weapon, damage } = technique;
  return [
    ...techniqueFaults(rules, technique, UNUSED),
    ...(use === 'support' && skill === undefined
      ? unusedKeys(technique, ['dice', 'difficulty'], [], t('With no “skill”, this technique is not rolled.'))
      : []),
    ...(use === 'attack' && weapon === false && damage === undefined
      ? unusedKeys(technique, ['ignores-armor'], [], t('With no weapon and no “damage”, this attack does not wound.'))
      : []),
  ];
}
