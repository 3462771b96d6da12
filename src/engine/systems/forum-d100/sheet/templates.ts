import { t } from '../../../../text/translate';
import type { Templates } from '../../../system';

export const templates: Templates = {
  character: () =>
    `
# ${t('A fighter falls into a coma under 4 life, and dies at 0.')}
life: 20
dodge: 35%
counter: 20%
# ${t('A roll succeeds when a d100 is at or under the percentage.')}
skills:
  Escrime: 60%
  Tir: 45%
  Emprise: 30%
weapons:
  - { name: Sabre, skill: Escrime, damage: 7, range: melee }
  - { name: Pistolet, skill: Tir, damage: 6, range: ranged }
# ${t('Each use takes one off the count.')}
items:
  - { name: Bandage, count: 2, heals: 3 }
rolls:
  Tir posé: Tir + 10
`.trimStart(),
  armor: () =>
    `
# ${t('Taken off the damage of each hit.')}
protection: 2
# ${t('It loses what it stops, and protects no more at 0. Without this, it never wears.')}
# life: 12
`.trimStart(),
  technique: () =>
    `
# ${t('One of attack, defense, support and passive.')}
use: attack
# ${t('The skill that it rolls. Its user must have it.')}
skill: Emprise
damage: 0
# ${t("A penalty on the target's next rolls.")}
effect: { value: -20, rolls: 2 }
`.trimStart(),
};
