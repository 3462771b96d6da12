import { t } from '../../../../text/translate';
import type { Templates } from '../../../system';
import { localName } from './stats';

export const templates: Templates = {
  character: () => `# ${t('Legend squared gives the Legend points. A mortal has 0.')}
legend: 2
willpower: 5
# ${t('A Willpower point can channel a Virtue, for as many dice as its rating.')}
virtues: { Courage: 3, Expression: 2 }
attributes:
  ${localName('Strength')}: 3
  ${localName('Dexterity')}: 3
  ${localName('Stamina')}: 2
  ${localName('Wits')}: 2
# ${t('Epic dots may pass neither the attribute nor Legend − 1.')}
epic:
  ${localName('Strength')}: 1
skills:
  ${localName('Athletics')}: 2
  ${localName('Brawl')}: 2
  ${localName('Melee')}: 3
  ${localName('Awareness')}: 2
# ${t('The kind of damage: `bashing`, `lethal` or `aggravated`.')}
weapons:
  - { name: ${t('Sword')}, skill: ${localName('Melee')}, accuracy: 1, damage: 4, type: lethal, defense: 1, speed: 5 }
# ${t('Rolls that you make often, under names of your choice. Each is one click in the editor.')}
rolls:
  ${t('Leap')}: ${localName('Strength')} + ${localName('Athletics')} vs 2
`,
  armor: () => `# ${t("What the armor adds to its wearer's soak.")}
soak: { bashing: 2, lethal: 1 }
# ${t('What the armor takes off the Dodge DV, as a positive number.')}
mobility-penalty: 0
bulletproof: false
# ${t('With `life`, the armor loses the damage that it stops, and breaks at 0.')}
# life: 10
`,
  technique: () => `# ${t('How the power is used: attack, boost, defense, support or passive.')}
use: attack
# ${t('What each use costs, whether it succeeds or not.')}
cost: { legend: 1 }
roll: ${localName('Wits')} + ${localName('Awareness')}
speed: 5
damage: 4
type: lethal
# ${t('What a hit leaves on its target. `turns` counts ticks.')}
# effect: { name: ${t('Dazzled')}, value: -2, turns: 5 }
`,
};
