import { parse, stringify } from 'yaml';
import { campaignOf } from '../support/campaign';

/**
 * For each game, the sheets that a probe changes. `uses` holds a technique of each use, with what it needs to show
 * anything. `weapon` is what a list of weapons starts from.
 */
export const GAMES = parse(`
saint-seiya:
  trait: Agilité
  character:
    rank: 3
    attributes: { Agilité: 7, Vigueur: 6, Intelligence: 6, Psychisme: 7 }
    skills: { Arts martiaux: 6, Technique spéciale: 6, Armes blanches: 6, Esquive: 3, Médecine: 6, Prière: 5 }
    life: { max: 400, current: 300 }
    cosmos: { max: 200, current: 180 }
    actions: 2
    damage: 70
  weapon: { name: Chaîne, damage: 20 }
  armor: { protection: 20 }
  uses:
    attack: { use: attack, cost: 10%, damage: 120 }
    defense: { use: defense, cost: 10%, bonus: 5 }
    support: { use: support, cost: 10%, heals: 20 }
    passive: { use: passive }
scion:
  trait: Dextérité
  character:
    legend: 3
    wounds: { bashing: 1 }
    willpower: 6
    attributes: { Dextérité: 4, Force: 3, Vigueur: 3, Astuce: 3 }
    epic: { Dextérité: 1 }
    skills: { Mêlée: 5, Sports: 1, Bagarre: 3, Vigilance: 2 }
  weapon: { name: Lance, skill: Mêlée, accuracy: 2, damage: 5, speed: 5 }
  armor: { soak: { bashing: 2, lethal: 2 } }
  uses:
    attack: { use: attack, cost: { legend: 1 }, roll: Dextérité + Mêlée, damage: 6 }
    boost: { use: boost, cost: { legend: 1 }, accuracy: 1 }
    defense: { use: defense, cost: { legend: 1 }, defense: 3 }
    action: { use: action, cost: { legend: 1 }, roll: Force, effect: { value: 1 } }
    support: { use: support, cost: { legend: 1 }, roll: Force, effect: { value: 1 } }
    passive: { use: passive }
saga:
  trait: Épée
  character:
    attributes: { Force: 3, Réaction: 3, Encaissement: 2, Stress: 3 }
    skills: { Épée: 5, Esquive: 3, Bagarre: 4 }
    life: { max: 30, current: 24 }
  weapon: { name: Épée courte, skill: Épée, damage: 2 }
  armor: { protection: 1 }
  uses:
    attack: { skill: Épée, attack: 9, damage: 2 }
    defense: { use: defense, skill: Épée, defense: 9 }
    support: { use: support, skill: Épée, heals: 2 }
    passive: { use: passive }
forum-d100:
  trait: Escrime
  character:
    life: { max: 20, current: 16 }
    dodge: 40
    counter: 40
    attributes: { Force: 50 }
    skills: { Escrime: 75, Emprise: 70, Tir: 30 }
  weapon: { name: Sabre, skill: Escrime, damage: 7 }
  armor: { protection: 2 }
  uses:
    attack: { skill: Emprise, damage: 5 }
    defense: { use: defense, skill: Emprise }
    support: { use: support, skill: Emprise, heals: 2 }
    passive: { use: passive }
`);

/** The data of a campaign in which Héros and Ami fight Rival and Sbire. All three take their values from her. */
export function campaignData(system, use = 'attack') {
  const { character, weapon, armor, uses } = GAMES[system];
  return structuredClone({
    settings: { system },
    character: { name: 'Héros', ...character, weapons: [weapon], armor: 'Cotte', techniques: ['Botte'] },
    armor: { name: 'Cotte', ...armor },
    technique: { name: 'Botte', ...uses[use] },
    encounter: { name: 'Duel', sides: { Bleus: ['Héros', 'Ami'], Rouges: ['Rival', 'Sbire'] } },
  });
}

/** The campaign that holds this data, beside a spare sheet of each kind for a probe to name. */
export function campaignFrom(system, { settings, character, armor, technique, encounter }) {
  const game = GAMES[system];
  const modifiers = [{ name: 'Doué', value: 1 }];
  const variants = ['Ami', 'Rival', 'Sbire'].map((name) => ({ name, extends: 'Héros' }));
  const sheets = {
    character: [character, ...variants, { name: 'Modèle', ...game.character, modifiers }],
    armor: [armor, { name: 'Haillons' }],
    technique: [technique, { name: 'Feinte', ...game.uses.attack }],
    encounter: [encounter],
  };
  const text = (data) => stringify(data, { aliasDuplicateObjects: false });
  return campaignOf({
    'paravent.yaml': text(settings),
    ...Object.fromEntries(
      Object.entries(sheets).map(([kind, list]) => [`all.${kind}.yaml`, list.map(text).join('---\n')]),
    ),
  });
}
