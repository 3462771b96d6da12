import type { TechniqueSheet } from '../../../../generated/sheets/forum-d100';
import { t } from '../../../../text/translate';
import { unusedKeys } from '../../../effects/faults';
import { firstFew } from '../../../first-few';
import type { Character, Path } from '../../../game';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { missingMaximumLife, techniqueSkillFaults, weaponFaults, type Fault } from '../../../sheet/inspect';
import { techniqueFaults } from '../../../techniques/faults';
import type { Forum } from '../game';

function idleParalysisTurns(source: Pick<Forum['technique'], 'inflicts' | 'paralysis-turns'>, at: Path): Fault[] {
  if (source['paralysis-turns'] === undefined || source.inflicts === 'paralysis') return [];
  const message = t('This has no effect without “inflicts: paralysis”. Add that, or remove this.');
  return [{ code: 'game-rule', path: [...at, 'paralysis-turns'], onKey: true, message }];
}

export function inspectCharacter(rules: Ruleset<Forum>, character: Character<Forum>): Fault[] {
  const { life, weapons = [] } = character.sheet;
  return [
    ...missingMaximumLife(life),
    ...weaponFaults(rules, character, weapons),
    ...firstFew(weapons, (weapon, index) => idleParalysisTurns(weapon, ['weapons', index])),
    ...techniqueSkillFaults(rules, character),
  ];
}

const ON_A_HIT = ['inflicts', 'paralysis-turns'];

function resistanceFaults(rules: Ruleset<Forum>, { 'resisted-by': roll }: TechniqueSheet): Fault[] {
  const expression = roll === undefined ? undefined : unlessRefused(() => rules.parse(roll));
  // A difficulty is a fault in every game, and has its own finding.
  if (!expression?.hasDice || expression.difficulty !== null || expression.aim) return [];
  const message = t(
    'The target rolls a d100 under this, so it takes no dice and no difficulty. Write it as Volonté + 10.',
  );
  return [{ code: 'game-rule', path: ['resisted-by'], message }];
}

export function inspectTechnique(rules: Ruleset<Forum>, technique: TechniqueSheet): Fault[] {
  const { use = 'attack', skill, protects } = technique;
  const faults = [
    ...techniqueFaults(rules, technique, { support: ON_A_HIT, passive: [...ON_A_HIT, 'skill', 'bonus', 'range'] }),
    ...(use === 'attack' ? resistanceFaults(rules, technique) : []),
    ...(use === 'attack' || use === 'defense' ? idleParalysisTurns(technique, []) : []),
    ...(use === 'defense' && !protects
      ? unusedKeys(technique, ['range'], [], t('On a defense, it is how far an ally may be. Add “protects: allies”.'))
      : []),
  ];
  if (skill !== undefined || use === 'passive') return faults;
  const message = t('“skill” is missing. Add the skill that this technique rolls.');
  return [{ code: 'missing-field', path: ['skill'], message }, ...faults];
}
