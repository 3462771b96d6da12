import { seededDice } from '../../src/engine/dice/dice';
import { Journal } from '../../src/table/journal/journal';
import { campaignOf } from './campaign';

export const SAINT = `rank: 3
attributes: { Vigueur: 6, Agilité: 6, Intelligence: 3, Psychisme: 7 }
skills: { Arts martiaux: 6, Technique spéciale: 5, Esquive: 4 }
life: 400
cosmos: 200
actions: 2
`;

/** A Saint Seiya campaign with one of each thing that a fight can wear out, and `cast` for its heroes. */
export const shrineFiles = (cast) => ({
  'paravent.yaml': `system: saint-seiya
conditions:
  - { name: Gelé, description: Le givre brûle., actions: -1, each-turn: { life: -30 }, turns: 3 }
`,
  'a.armor.yaml': `name: Tortue
protection: 30
life: 300
techniques: [Cendres]
weapons: [{ name: Chaîne, damage: 20 }]
modifiers: [{ name: Carapace, traits: { Vigueur: 1 } }]
---
name: Salamandre
protection: 20
life: 150
regenerates: 20
`,
  't.technique.yaml': `name: Cendres
description: Il se relève.
use: support
cost: 50%
heals: 200
revives: true
uses: 1
---
name: Pluie
use: attack
cost: 25%
damage: 100 + Vigueur * 10
uses: 3
`,
  'garde.character.yaml': `name: Garde\n${SAINT}armor: { name: Salamandre, life: 70 }\ntechniques: [Pluie]\ncounters: { Rancune: 9 }\n`,
  'cast.character.yaml': cast,
  'e.encounter.yaml': 'name: E\nsides: { Heroes: [Ana], Foes: [Garde] }\n',
});

export const shrine = (cast) => campaignOf(shrineFiles(cast)).campaign;

/** Ana against the guard, after `commands`. */
export function fightIn(campaign, ...commands) {
  const entrant = (side, name) => ({ side, character: campaign.character(campaign.characterNamed(name)) });
  const entrants = [entrant('Heroes', 'Ana'), entrant('Foes', 'Garde')];
  const journal = Journal.start('Test', campaign.rules('saint-seiya'), entrants);
  const context = { dice: seededDice(1), source: campaign.characterSource('saint-seiya') };
  for (const command of commands) journal.play(command, context);
  return journal;
}

export const setGauge = (gauge, value, target = 'Ana') => ({ do: 'set-gauge', target, gauge, value });
