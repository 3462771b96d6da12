import schema from '../../../../schemas/saint-seiya/house-rules.schema.json';
import { t, msg } from '../../../text/translate';
import { sumOf } from '../../dice/check';
import { Refusal } from '../../refusal';
import { gauge, maximum } from '../../sheet/state';
import type { GameSystem } from '../../system';
import { isPending } from './actions';
import { commands } from './commands';
import { cosmosTerm } from './cosmos';
import { derive } from './derive';
import { describeArmor, describeEquipment, describeTechnique } from './describe';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import type { SaintSeiya } from './game';
import { inspectCharacter, inspectTechnique } from './inspect';
import { ladder } from './ladder';
import { techniqueRoll } from './moves';
import { notes, prompt, waitingFor } from './prompt';
import { COSMOS, cosmosCap, meters } from './saint';
import { settle } from './settle';
import { tactics } from './tactics';
import { templates } from './templates';
import { TRAITS } from './traits';

const D10 = [{ count: 1, sides: 10, explodes: true }];

export const saintSeiya: GameSystem<SaintSeiya> = {
  id: 'saint-seiya',
  title: 'Saint Seiya Legend',
  traits: TRAITS,
  houseRules: {
    schema,
    formulas: {
      damage: { variables: ['base', 'margin', 'protection'], dice: true },
      'analysis-bonus': { variables: ['margin'], dice: true },
      'medicine-healing': { variables: ['margin'], dice: true },
      'out-at': { variables: ['max-life'] },
    },
  },
  rolling: {
    skillTakesAttribute: true,
    difficulties: () => ({ offered: [10, 15, 20, 25, 30], usual: 15 }),
    boosts: [{ gauge: 'cosmos', label: COSMOS, max: cosmosCap, term: (_rules, _saint, points) => cosmosTerm(points) }],
    rules: [],
  },
  fight: {
    clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
    openingBoard: {
      phase: 'initiative',
      rank: null,
      atOnce: [],
      sequels: [],
      unmet: [],
      strike: null,
      contest: null,
      heard: null,
    },
    commands,
    facts: FACTS,
    tactics,
    forecasts,
    enlist: () => ({ actions: [], cosmosSpent: 0, grappledBy: null, analyzed: [] }),
    settle,
    waitingFor,
    isPending,
    prompt,
    notes,
    timeline: ladder,
  },
  templates,
  conditions: { 'seventh-sense': ['Septième Sens'] },

  check(_rules, _saint, { terms, difficulty }) {
    if (terms.some(({ unit }) => unit === 'dice'))
      throw new Refusal(t('This game rolls one d10, so it has no pool to add dice to.'));
    return { reading: 'sum', dice: D10, bonus: sumOf(terms), difficulty, terms };
  },
  techniqueRoll,
  meters,
  derive,
  vitality: (_rules, saint) => gauge(saint, 'life') / Math.max(1, maximum(saint, 'life')),
  inspectCharacter,
  inspectTechnique,
  describeArmor,
  describeTechnique,
  describeEquipment,
};
