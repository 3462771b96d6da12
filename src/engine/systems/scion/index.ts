import schema from '../../../../schemas/scion/house-rules.schema.json';
import type { GameSystem } from '../../system';
import { fight } from './fight';
import type { Scion } from './game';
import { derive } from './sheet/derive';
import { describeArmor, describeEquipment, describeTechnique } from './sheet/describe';
import { healthTrack } from './sheet/health';
import { inspectCharacter, inspectTechnique } from './sheet/inspect';
import { check, rolling, techniqueRoll } from './sheet/rolls';
import { CONDITIONS, meters, TRAITS, vitality } from './sheet/stats';
import { templates } from './sheet/templates';

export const scion: GameSystem<Scion> = {
  id: 'scion',
  title: 'Scion',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      'late-join-place': { variables: ['successes', 'best'] },
      'damage-dice': { variables: ['weapon', 'strength', 'successes', 'dv'] },
      'defense-stunt': { variables: ['stunt'] },
    },
  },
  rolling,
  fight,
  templates,
  conditions: CONDITIONS,
  check,
  techniqueRoll,
  meters,
  derive,
  vitality,
  healthTrack,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
