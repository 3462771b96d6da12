import { offers } from '../../../src/engine/fight/decide';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { character } from '../../support/table';
import { fairFaces } from './enumerate';

// Small pools and small dice, so that every face can be gone through. Each game has two heroes against two foes, one
// in an armor that a blow can break, and every kind of technique.

const open = (fight) => offers(fight).filter(({ refusal, aside }) => refusal === undefined && !aside);
const firstOf = (fight, { name }, ...names) => {
  const offered = open(fight).flatMap(({ command }) => (command.by === name ? command.do : []));
  return { do: names.find((one) => offered.includes(one)), by: name };
};

function sides(system, sheet, techniques, armor) {
  const all = techniques.map((technique) => ({ system, ...technique }));
  const items = [{ name: 'Baume', count: 9, heals: '1d2 + 1' }];
  const one = (name, more = {}) => character({ system, name, items, ...sheet }, { techniques: all, ...more });
  const armored = { armor: { system, name: 'Plastron', ...armor } };
  return { Heroes: [one('Ana'), one('Béa', armored)], Foes: [one('Cid', armored), one('Dag')] };
}

const net = { name: 'Filet', effect: { name: 'Pris', held: true, turns: 9 } };
const frozen = { name: 'Figé', prevents: ['defend'], turns: 9 };
const fury = { name: 'Furie', use: 'support', effect: { name: 'Furie', on: 'self', value: 2, to: 'damage', rolls: 1 } };

export const GAMES = [
  {
    system: saintSeiya,
    sides: sides(
      'saint-seiya',
      {
        rank: 3,
        attributes: { Vigueur: 5, Agilité: 6, Intelligence: 4, Psychisme: 7 },
        skills: { 'Arts martiaux': 5, 'Technique spéciale': 3, Prière: 2, Médecine: 4 },
        life: 900,
        cosmos: 900,
        actions: 2,
        damage: 20,
      },
      [
        { name: 'Pluie', use: 'attack', cost: 1, damage: 'Vigueur * 4', targets: 'all' },
        {
          name: 'Mirage',
          use: 'attack',
          cost: 1,
          damage: '1d2 * 10',
          'resisted-by': 'Psychisme + Intelligence',
          effect: frozen,
        },
        { ...net, use: 'attack', cost: 1, damage: 5 },
        { name: 'Ronde', use: 'defense', cost: 1, bonus: 2, damage: 9, protects: 'allies' },
        { name: 'Source', use: 'support', cost: 1, heals: '20 + 2d4', targets: 'all' },
        { ...fury, cost: 1 },
      ],
      { protection: 8, life: 12 },
    ),
    wound: 25,
    blows: { hits: 'damage', 'gets-hold': null },
    // An exploding die has no end. It stops at a third 10 in one command, which is out by less than this.
    tolerance: 2e-3,
    facesOf: (sides, thrown) => fairFaces(sides === 10 && thrown.filter((face) => face === 10).length >= 3 ? 9 : sides),
    answer: (fight, fighter) =>
      fight.board.heard === null
        ? firstOf(fight, fighter, 'resist', 'parry', 'dodge', 'take')
        : { do: 'grant', by: fighter.name, gift: 'other' },
  },
  {
    system: scion,
    sides: sides(
      'scion',
      {
        legend: 1,
        willpower: 3,
        attributes: { Force: 1, Dextérité: 2, Vigueur: 1, Astuce: 1, Apparence: 1 },
        skills: { Mêlée: 4, Vigilance: 1, Présence: 2 },
        weapons: [{ name: 'Dague', skill: 'Mêlée', damage: 0, type: 'lethal', defense: -3, speed: 4 }],
      },
      [
        { name: 'Éclair', use: 'attack', roll: 'Apparence + Présence', damage: '1d2', targets: 'all' },
        { name: 'Regard', use: 'attack', roll: 'Apparence + Présence', 'resisted-by': 'Astuce', effect: frozen },
        { ...net, use: 'attack', roll: 'Apparence + Présence' },
        { name: 'Égide', use: 'defense', defense: 1, damage: 1, protects: 'allies' },
        { name: 'Chair', use: 'support', roll: 'Astuce + Présence vs 1', heals: '1d2' },
        fury,
      ],
      { soak: { bashing: 1, lethal: 1 }, life: 1 },
    ),
    wound: 2,
    blows: { hits: 'levels', soaked: 'levels', reaches: null },
    // Blows come one at a time, and an answer is to the first. Whoever covers an ally takes it.
    misses: ['misses', 'botches'],
    // A 7 to 9 is one success and a 10 is two.
    facesOf: (sides) =>
      sides === 10
        ? [
            [2, 0.6],
            [7, 0.3],
            [10, 0.1],
          ]
        : fairFaces(sides),
    answer(fight, fighter) {
      const dv = ({ variant }) => Number(variant.match(/-?\d+/)[0]);
      const [best] = open(fight)
        .filter(({ command }) => ['dodge', 'parry', 'resist'].includes(command.do))
        .sort((one, other) => dv(other) - dv(one));
      return best?.command ?? firstOf(fight, fighter, 'accept', 'take');
    },
  },
  {
    system: saga,
    sides: sides(
      'saga',
      {
        life: 60,
        attributes: { Force: 1, Réaction: 1, Encaissement: 1, Stress: 2 },
        skills: { Épée: 2, Esquive: 2, Bagarre: 2, Magie: 2 },
        weapons: [{ name: 'Épée', skill: 'Épée', attack: 1, damage: 2 }],
      },
      [
        { name: 'Moulinet', targets: 'all' },
        { name: 'Mirage', weapon: false, skill: 'Magie', damage: '1d2 + 3', 'resisted-by': 'Stress + Magie' },
        net,
        { name: 'Garde', use: 'defense', defense: 2, damage: 4, protects: 'allies' },
        { name: 'Soin', use: 'support', skill: 'Magie', difficulty: 6, heals: '1d4 + Force' },
        { ...fury, skill: 'Magie', difficulty: 3 },
      ],
      { protection: 2, life: 3 },
    ),
    wound: 3,
    houseRules: { 'escape-difficulty': 4 },
    setup: [{ do: 'task', by: 'Ana', goal: 'Serrure', difficulty: 7 }],
    blows: { wounded: 'wounds', soaked: 'wounds', reaches: null },
    answer: (_fight, { name }) => ({ do: 'defend', by: name }),
  },
  {
    system: forumD100,
    sides: sides(
      'forum-d100',
      {
        life: 60,
        dodge: 35,
        counter: 20,
        skills: { Épée: 70, Emprise: 55, Volonté: 40 },
        weapons: [{ name: 'Épée', skill: 'Épée', damage: '1d4 + 2' }],
      },
      [
        { name: 'Onde', skill: 'Emprise', damage: '1d2 * 3', targets: 'all' },
        { name: 'Mirage', skill: 'Emprise', damage: 2, 'resisted-by': 'Volonté' },
        { ...net, skill: 'Emprise', damage: 1 },
        { name: 'Écran', use: 'defense', skill: 'Emprise', damage: 2, protects: 'allies' },
        { name: 'Soin', use: 'support', skill: 'Emprise', heals: '1d4 + 1' },
        { ...fury, skill: 'Emprise' },
      ],
      { protection: 2, life: 3 },
    ),
    wound: 3,
    blows: { hurt: 'damage', touched: 'damage' },
    answer: (_fight, { name }) => ({ do: 'take', by: name }),
  },
];
