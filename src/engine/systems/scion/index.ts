import schema from '../../../../schemas/scion/house-rules.schema.json';
import { WEAR_FORMULA } from '../../effects/wear';
import { XP_COST, xpFormula } from '../../sheet/experience';
import type { GameSystem } from '../../system';
import { fight } from './fight';
import type { Scion } from './game';
import { derive } from './sheet/derive';
import { describeArmor, describeEquipment, describeTechnique } from './sheet/describe';
import { dots } from './sheet/dots';
import { healthTrack, life } from './sheet/health';
import { inspectCharacter } from './sheet/inspect';
import { inspectTechnique } from './sheet/inspect-power';
import { useOf } from './sheet/powers';
import { profileOf } from './sheet/profile';
import { RATING_KINDS, ratings } from './sheet/ratings';
import { check, rolling, techniqueRoll } from './sheet/rolls';
import { CONDITIONS, GAUGES, meters, TRAITS, vitality } from './sheet/stats';
import { templates } from './sheet/templates';

export const scion: GameSystem<Scion> = {
  id: 'scion',
  family: 'scion',
  title: 'Scion',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      'late-join-place': { variables: ['successes', 'best'] },
      'damage-dice': { variables: ['weapon', 'strength', 'successes', 'dv'] },
      'defense-stunt': { variables: ['stunt'] },
      'resistance-dv': { variables: ['pool', 'epic'] },
      'several-targets': { variables: ['targets'] },
      'armor-wear': WEAR_FORMULA,
      'held-dv': { variables: ['dv'] },
      [XP_COST]: xpFormula(TRAITS, ...RATING_KINDS),
    },
  },
  rolling,
  fight,
  templates,
  dots,
  conditions: CONDITIONS,
  gauges: GAUGES,
  prepare: profileOf,
  useOf,
  life,
  initiative: 'once',
  check,
  techniqueRoll,
  meters,
  derive,
  vitality,
  healthTrack,
  ratings,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
