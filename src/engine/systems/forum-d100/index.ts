import schema from '../../../../schemas/forum-d100/house-rules.schema.json';
import { WEAR_FORMULA } from '../../effects/wear';
import { XP_COST, xpFormula } from '../../sheet/experience';
import { shareOfLife } from '../../sheet/state';
import type { GameSystem } from '../../system';
import { fight } from './fight';
import type { Forum } from './game';
import { derive } from './sheet/derive';
import { describeArmor, describeEquipment, describeItem, describeTechnique } from './sheet/describe';
import { inspectCharacter, inspectTechnique } from './sheet/inspect';
import { check, rolling, techniqueRoll } from './sheet/rolls';
import { CONDITIONS, meters, TRAITS } from './sheet/stats';
import { prepare } from './sheet/strikes';
import { templates } from './sheet/templates';

export const forumD100: GameSystem<Forum> = {
  id: 'forum-d100',
  family: 'forum-d100',
  title: 'Forum d100',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      'attack-roll': { variables: ['skill'] },
      'minimum-damage': { variables: ['damage', 'protection'] },
      'armor-wear': WEAR_FORMULA,
      [XP_COST]: xpFormula(TRAITS),
    },
  },
  rolling,
  fight,
  templates,
  conditions: CONDITIONS,
  initiative: 'never',
  hasPositions: true,
  prepare,
  check,
  techniqueRoll,
  meters,
  derive,
  vitality: shareOfLife,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeItem,
  describeEquipment,
};
