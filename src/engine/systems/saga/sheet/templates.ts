import { t } from '../../../../text/translate';
import type { Templates } from '../../../system';

export const templates: Templates = {
  character: () =>
    `
# ${t('Each score is a number of dice. Rules use these four attributes; add any others.')}
attributes:
  Force: 3
  Réaction: 3
  Encaissement: 2
  Stress: 3
skills:
  Épée: 4
  Esquive: 2
life: 20
# ${t('The first weapon gives the defense score. Add “range: ranged” to a bow or a firearm.')}
weapons:
  - { name: Épée, skill: Épée, attack: 1, defense: 1, damage: 4 }
shield: 0
# ${t('Each named roll is one click. A number adds to the result, and +1d to the dice.')}
rolls:
  Sang-froid: Stress vs 10
`.trimStart(),
  armor: () =>
    `
# ${t('Added to soak rolls.')}
protection: 2
# ${t('Taken off the defense score.')}
encumbrance: 1
# ${t('With “life”, the armor loses what it stops, and breaks at 0.')}
# life: 12
`.trimStart(),
  technique: () =>
    `
# ${t('An attack, a defense, support or passive.')}
use: attack
# ${t('Dice added to the attack roll, or taken off it.')}
dice: -1
# ${t('Added to the damage roll.')}
damage: 4
# ${t('What a hit also does.')}
# effect: { name: À terre, value: -2, turns: 1 }
`.trimStart(),
};
