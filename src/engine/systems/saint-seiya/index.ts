import schema from '../../../../schemas/saint-seiya/house-rules.schema.json';
import { WEAR_FORMULA } from '../../effects/wear';
import { XP_COST, xpFormula } from '../../sheet/experience';
import { shareOfLife } from '../../sheet/state';
import type { GameSystem } from '../../system';
import { fight } from './fight';
import { RESTS } from './fight/rests';
import type { SaintSeiya } from './game';
import { derive } from './sheet/derive';
import { describeArmor, describeEquipment, describeTechnique } from './sheet/describe';
import { inspectCharacter, inspectTechnique } from './sheet/inspect';
import { prepare } from './sheet/profile';
import { check, rolling, techniqueRoll } from './sheet/rolls';
import { CONDITIONS, COSMOS, meters, restObstacle, roundCost, TRAITS } from './sheet/stats';
import { templates } from './sheet/templates';

export const saintSeiya: GameSystem<SaintSeiya> = {
  id: 'saint-seiya',
  family: 'saint-seiya',
  title: 'Saint Seiya Legend',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      damage: { variables: ['base', 'margin', 'protection'], dice: true },
      'armor-wear': WEAR_FORMULA,
      'analysis-bonus': { variables: ['margin'], dice: true },
      'medicine-healing': { variables: ['margin'], dice: true },
      'out-at': { variables: ['max-life'] },
      [XP_COST]: xpFormula(TRAITS),
    },
  },
  rolling,
  fight,
  gauges: [{ key: 'cosmos', label: COSMOS }],
  costGauge: 'cosmos',
  roundCost,
  severalActions: true,
  templates,
  conditions: CONDITIONS,
  prepare,
  check,
  techniqueRoll,
  meters,
  derive,
  rests: RESTS,
  restObstacle,
  vitality: shareOfLife,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
