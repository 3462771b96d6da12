import type { TechniqueSheet } from '../../../../generated/sheets/forum-d100';
import { t } from '../../../../text/translate';
import { firstFew } from '../../../first-few';
import type { Character, Path } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import {
  missingMaximumLife,
  repeatedNames,
  techniqueSkillFaults,
  weaponFaults,
  type Fault,
} from '../../../sheet/inspect';
import type { Forum } from '../game';

function idleParalysisTurns(source: Pick<Forum['technique'], 'inflicts' | 'paralysis-turns'>, at: Path): Fault[] {
  if (source['paralysis-turns'] === undefined || source.inflicts === 'paralysis') return [];
  const message = t('This has no effect without “inflicts: paralysis”. Add that, or remove this.');
  return [{ code: 'game-rule', path: [...at, 'paralysis-turns'], onKey: true, message }];
}

export function inspectCharacter(rules: Ruleset<Forum>, character: Character<Forum>): Fault[] {
  const { life, weapons = [], items } = character.sheet;
  return [
    ...missingMaximumLife(life),
    ...weaponFaults(rules, character, weapons),
    ...firstFew(weapons, (weapon, index) => idleParalysisTurns(weapon, ['weapons', index])),
    ...repeatedNames('items', items),
    ...techniqueSkillFaults(rules, character),
  ];
}

export function inspectTechnique(_rules: Ruleset<Forum>, technique: TechniqueSheet): Fault[] {
  return idleParalysisTurns(technique, []);
}
