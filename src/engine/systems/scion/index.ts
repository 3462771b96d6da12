import schema from '../../../../schemas/scion/house-rules.schema.json';
import type { GameSystem } from '../../system';
import { derive } from './derive';
import { describeArmor, describeEquipment, describeTechnique } from './describe';
import { fight } from './fight';
import type { Scion } from './game';
import { healthLevels, healthTrack, levelsLeft } from './health';
import { inspectCharacter, inspectTechnique } from './inspect';
import { BOOSTS, meters } from './points';
import { check } from './pool';
import { techniqueRoll } from './powers';
import { templates } from './templates';
import { TRAITS } from './traits';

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
  rolling: {
    skillTakesAttribute: true,
    difficulties: () => ({ offered: [1, 2, 3, 4, 5], usual: 1 }),
    boosts: BOOSTS,
    rules: [],
  },
  fight,
  templates,
  conditions: { dead: ['Mort', 'Morte'] },
  check,
  techniqueRoll,
  meters,
  derive,
  vitality: (rules, state) => levelsLeft(rules, state) / healthLevels(rules, state.character),
  healthTrack,
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
