import schema from '../../../../schemas/saga/house-rules.schema.json';
import { msg } from '../../../text/translate';
import { missingMaximumLife, techniqueSkillFaults, weaponFaults } from '../../sheet/inspect-gear';
import { gauge, maximum, reserve } from '../../sheet/state';
import { maxOf } from '../../sheet/values';
import type { GameSystem } from '../../system';
import { difficulties } from './actions';
import { attackRoll } from './blow';
import { derive, describeArmor, describeEquipment, describeTechnique } from './describe';
import { fight } from './fight';
import type { Saga } from './game';
import { DIE_RULES, poolCheck } from './pool';
import { taskRules } from './tasks';
import { templates } from './templates';
import { weaponsOf } from './weapons';

export const saga: GameSystem<Saga> = {
  id: 'saga',
  title: 'SAGA',
  traits: [
    { kind: 'attribute', english: 'Strength', french: 'Force' },
    { kind: 'attribute', english: 'Reaction', french: 'Réaction' },
    { kind: 'attribute', english: 'Toughness', french: 'Encaissement', aliases: ['Soak'] },
    { kind: 'attribute', english: 'Stress', french: 'Stress', aliases: ['Courage'] },
    { kind: 'skill', english: 'Dodge', french: 'Esquive' },
    { kind: 'skill', english: 'Brawl', french: 'Bagarre' },
  ],
  houseRules: {
    schema,
    formulas: {
      attack: { variables: ['skill', 'weapon'] },
      defense: { variables: ['skill', 'weapon', 'shield', 'encumbrance'] },
      damage: { variables: ['weapon', 'margin'] },
      soak: { variables: ['armor'] },
      wounds: { variables: ['damage', 'soak', 'margin'] },
      'out-at': { variables: ['max-life'] },
      'task-progress': { variables: ['success', 'margin'] },
      'task-time': { variables: ['success', 'margin'] },
    },
  },
  rolling: {
    skillTakesAttribute: false,
    difficulties,
    boosts: [],
    rules: DIE_RULES,
  },
  fight,
  templates,
  tasks: taskRules,

  check: (rules, _state, input) => poolCheck(rules, input),
  techniqueRoll(rules, { character }, technique) {
    const [weapon] = weaponsOf(rules, character);
    return { request: attackRoll(rules, character, { weapon, technique }, null), cost: {}, paid: 'always' };
  },

  meters: (_rules, { sheet }) => [reserve('life', msg('Life'), maxOf(sheet.life) ?? 0, sheet.life)],
  derive,
  vitality: (_rules, state) => gauge(state, 'life') / (maximum(state, 'life') || 1),

  inspectCharacter: (rules, character) => [
    ...missingMaximumLife(character.sheet.life),
    ...weaponFaults(rules, character, character.sheet.weapons),
    ...techniqueSkillFaults(rules, character),
  ],

  describeArmor,
  describeTechnique: (_rules, technique) => describeTechnique(technique),
  describeEquipment,
};
