import { t } from '../../../../text/translate';
import type { Templates } from '../../../system';

export const templates: Templates = {
  character: () => `rank: 3 # ${t('From 0 to 8. Rank 7 requires the Seventh Sense.')}
attributes:
  Vigueur: 5
  Agilité: 5
  Intelligence: 5
  Psychisme: 5
skills: # ${t('Add any other skill under its own name.')}
  Arts martiaux: 5
  Technique spéciale: 4
  Esquive: 3
life: 400 # ${t('When hurt: { max: 400, current: 250 }')}
cosmos: 200
actions: 2 # ${t('In each turn, without armor.')}
damage: 70 # ${t('The damage of an ordinary blow.')}
seventh-sense: false
rolls: # ${t('Each is one click above its line.')}
  ${t('Lift a boulder')}: Vigueur vs 15
`,
  armor: () => `protection: 20 # ${t('Taken off the damage of each blow.')}
extra-actions: 1 # ${t('More actions in each turn for its wearer.')}
# life: 200 # ${t('With this, it loses what it stops, and breaks at 0.')}
# regenerates: 20
# modifiers: [{ name: ${t('Shield')}, value: 3, to: defense }]
`,
  technique: () => `use: attack # ${t('attack, defense, support or passive')}
type: physique # ${t('Only attacks of one type can clash.')}
cost: 30% # ${t('Of maximum Cosmos, paid when the roll succeeds.')}
damage: 180 # ${t('Or a formula, such as 100 + Vigueur * 10.')}
# targets: all
# weak-point: 3
# effect: { value: -5, to: attack, turns: 2 }
# heals: 100 + 2d10 # ${t('For a support technique.')}
# protects: allies # ${t('For a defense.')}
`,
};
