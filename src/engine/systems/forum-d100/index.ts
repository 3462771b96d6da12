import schema from '../../../../schemas/forum-d100/house-rules.schema.json';
import { t, msg } from '../../../text/translate';
import type { Path } from '../../game';
import type { Fault } from '../../sheet/inspect';
import { missingMaximumLife, repeatedNames, techniqueSkillFaults, weaponFaults } from '../../sheet/inspect-gear';
import { gauge, maximum, reserve } from '../../sheet/state';
import { maxOf } from '../../sheet/values';
import type { GameSystem } from '../../system';
import { CONDITIONS } from './afflictions';
import { derive, describeArmor, describeEquipment, describeTechnique } from './describe';
import { fight } from './fight';
import type { Forum } from './game';
import { itemGauges } from './items';
import { percentCheck } from './percent';
import { attackRoll, psychicStrike } from './strikes';
import { templates } from './templates';

function idleParalysisTurns(source: Pick<Forum['technique'], 'inflicts' | 'paralysis-turns'>, at: Path): Fault[] {
  if (source['paralysis-turns'] === undefined || source.inflicts === 'paralysis') return [];
  const message = t('This has no effect without “inflicts: paralysis”. Add that, or remove this.');
  return [{ code: 'game-rule', path: [...at, 'paralysis-turns'], onKey: true, message }];
}

export const forumD100: GameSystem<Forum> = {
  id: 'forum-d100',
  title: 'Forum d100',
  traits: [
    { kind: 'other', english: 'Dodge', french: 'Esquive', field: 'dodge' },
    { kind: 'other', english: 'Counter', french: 'Contre-attaque', aliases: ['Parade', 'Parry'], field: 'counter' },
  ],
  houseRules: {
    schema,
    formulas: { 'attack-roll': { variables: ['skill'] }, 'minimum-damage': { variables: ['damage', 'protection'] } },
  },
  rolling: { skillTakesAttribute: false, boosts: [], rules: [] },
  fight,
  templates,
  conditions: CONDITIONS,

  check: (_rules, _state, input) => percentCheck(input),
  techniqueRoll: (rules, { character }, technique) => ({
    request: attackRoll(rules, psychicStrike(rules, character, technique)),
    cost: {},
    paid: 'always',
    rules: ['attack-roll'],
  }),

  meters: (_rules, { sheet }) => [
    reserve('life', msg('Life'), maxOf(sheet.life) ?? 0, sheet.life),
    ...itemGauges(sheet),
  ],
  derive: (_rules, state) => derive(state),
  vitality: (_rules, state) => gauge(state, 'life') / (maximum(state, 'life') || 1),

  inspectCharacter(rules, character) {
    const { life, weapons = [], items } = character.sheet;
    return [
      ...missingMaximumLife(life),
      ...weaponFaults(rules, character, weapons),
      ...weapons.flatMap((weapon, index) => idleParalysisTurns(weapon, ['weapons', index])),
      ...repeatedNames('items', items),
      ...techniqueSkillFaults(rules, character),
    ];
  },
  inspectTechnique: (_rules, technique) => idleParalysisTurns(technique, []),

  describeArmor,
  describeTechnique,
  describeEquipment,
};
