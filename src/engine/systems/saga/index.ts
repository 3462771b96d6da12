import schema from '../../../../schemas/saga/house-rules.schema.json';
import { WEAR_FORMULA } from '../../effects/wear';
import { XP_COST, xpFormula } from '../../sheet/experience';
import { shareOfLife } from '../../sheet/state';
import type { GameSystem } from '../../system';
import { fight } from './fight';
import type { Saga } from './game';
import { derive } from './sheet/derive';
import { describeArmor, describeEquipment, describeTechnique } from './sheet/describe';
import { inspectCharacter, inspectTechnique } from './sheet/inspect';
import { check, rolling, taskRules, techniqueRoll } from './sheet/rolls';
import { meters, TRAITS } from './sheet/stats';
import { templates } from './sheet/templates';
import { arsenalOf } from './sheet/weapons';

export const saga: GameSystem<Saga> = {
  id: 'saga',
  family: 'saga',
  title: 'SAGA',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      attack: { variables: ['skill', 'weapon'] },
      defense: { variables: ['skill', 'weapon', 'shield', 'encumbrance'] },
      damage: { variables: ['weapon', 'margin'] },
      soak: { variables: ['armor'] },
      wounds: { variables: ['damage', 'soak', 'margin'] },
      'armor-wear': WEAR_FORMULA,
      'helpless-defense': { variables: ['defense'] },
      'out-at': { variables: ['max-life'] },
      'task-progress': { variables: ['success', 'margin'] },
      'task-time': { variables: ['success', 'margin'] },
      [XP_COST]: xpFormula(TRAITS),
    },
  },
  rolling,
  fight,
  severalActions: true,
  templates,
  tasks: taskRules,
  prepare: (hero) => ({ weapons: arsenalOf(hero), plans: new WeakMap() }),
  check,
  techniqueRoll,
  meters,
  derive,
  vitality: shareOfLife,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
