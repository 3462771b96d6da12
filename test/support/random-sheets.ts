import { expect } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice';
import { anyOf } from '../../src/engine/fight/random-command';
import { carried } from '../../src/engine/systems';
import { campaignOf } from './campaign';

/**
 * What sets each game apart. `blow` is the life that a fair hit takes, and `edge` a fair bonus to a roll. `own` gives a
 * technique's keys that are the game's own, and `gauges` those that a cost can take from beside life and a counter.
 */
const GAMES = {
  'saint-seiya': {
    blow: 60,
    edge: 3,
    traits: ['Vigueur', 'Agilité', 'Psychisme'],
    gauges: ['cosmos'],
    sheet: {
      rank: 3,
      attributes: { Vigueur: 6, Agilité: 6, Intelligence: 4, Psychisme: 6 },
      skills: { 'Arts martiaux': 6, 'Armes blanches': 6, 'Technique spéciale': 7, Médecine: 5 },
      life: 240,
      cosmos: 200,
      actions: 2,
      damage: 60,
    },
    armor: { protection: 20, 'extra-actions': 1 },
    weapon: {},
    own: ({ maybe }) => ({ ...maybe({ bonus: 4 }), ...maybe({ type: 'feu' }) }),
  },
  scion: {
    blow: 2,
    edge: 2,
    traits: ['Force', 'Dextérité', 'Vigueur', 'Légende'],
    gauges: ['legend', 'willpower'],
    uses: ['boost'],
    sheet: {
      legend: 3,
      willpower: 5,
      attributes: { Force: 4, Dextérité: 4, Vigueur: 2, Astuce: 3 },
      epic: { Force: 1 },
      skills: { Sports: 1, Mêlée: 4, Bagarre: 3, Vigilance: 3 },
    },
    armor: { soak: { bashing: 2, lethal: 1 } },
    weapon: { skill: 'Mêlée', accuracy: 2, type: 'lethal', speed: 5, damage: 4 },
    own: ({ maybe }, use) =>
      ({
        attack: { roll: 'Dextérité + Mêlée', accuracy: 2, ...maybe({ speed: 3 }) },
        boost: { accuracy: 1 },
        defense: maybe({ defense: 2, soak: 1 }),
        support: maybe({ roll: 'Astuce + Vigilance' }),
      })[use],
  },
  saga: {
    blow: 6,
    edge: 2,
    traits: ['Force', 'Esquive', 'Épée'],
    gauges: [],
    sheet: {
      attributes: { Force: 3, Réaction: 2, Encaissement: 2, Stress: 3 },
      skills: { Épée: 4, Esquive: 3, Bagarre: 3 },
      life: 24,
    },
    armor: { protection: 2, encumbrance: 1 },
    weapon: { skill: 'Épée', attack: 2 },
    ranged: { range: 'ranged' },
    own: ({ maybe }, use) =>
      ({
        attack: { ...maybe({ dice: 1 }), ...maybe({ weapon: false, skill: 'Épée' }) },
        defense: { defense: 4, ...maybe({ skill: 'Esquive' }) },
        support: maybe({ skill: 'Épée' }),
      })[use],
  },
  'forum-d100': {
    blow: 5,
    edge: 15,
    traits: ['Escrime', 'Emprise'],
    gauges: [],
    sheet: { life: 20, dodge: 30, counter: 20, skills: { Escrime: 70, Emprise: 65 } },
    armor: { protection: 2 },
    weapon: { skill: 'Escrime' },
    ranged: { range: 'ranged' },
    own: ({ maybe, pick }, use) =>
      use !== 'passive' && {
        skill: 'Emprise',
        ...maybe({ range: pick(['melee', 'ranged']) }),
        ...(use === 'attack' && maybe({ inflicts: pick(['poison', 'paralysis']) })),
      },
  },
  generic: {
    blow: 5,
    edge: 3,
    traits: ['Force', 'Ruse'],
    gauges: [],
    sheet: { life: 20, attributes: { Force: 3 }, skills: { Ruse: -1 } },
    armor: { modifiers: [{ name: 'Cuir', value: 2, to: 'soak' }] },
    own: ({ maybe }, use) =>
      use !== 'passive' && (use === 'attack' ? { roll: 'Force vs 9' } : maybe({ roll: 'Force' }, 2)),
  },
  enquete: {
    blow: 5,
    edge: 15,
    traits: ['Bagarre', 'Force', 'Impact'],
    gauges: ['raison'],
    sheet: { life: 20, raison: 30, attributes: { Force: 60, Dextérité: 50 }, skills: { Bagarre: 65, Esquive: 30 } },
    armor: { protection: '1d2' },
    weapon: { skill: 'Bagarre + 1d6' },
    own: ({ maybe }, use) => use !== 'passive' && maybe({ roll: 'Bagarre' }, 2),
  },
};

const DEEDS = ['act', 'attack', 'defend', 'technique', 'move'];
/** Few enough names for effects to replace each other. */
const EFFECTS = ['Givre', 'Élan', 'Torpeur', 'Filet'];

/** Draws the parts of one game's sheets. Costs take from the counter Souffle, and some formulas divide by Lune, which may be 0. */
function drawer(system, dice) {
  const game = GAMES[system.id];
  const { blow, edge, traits, gauges } = game;
  const pick = (items) => anyOf(items, dice);
  const maybe = (keys, oneIn = 3) => (dice.roll(1, oneIn)[0] === 1 ? keys : {});
  const signed = (size) => pick([-size, size]);
  const amount = () => pick([blow, 2 * blow, `${blow} + 1d4`, `min(${blow}, ${pick(traits)})`, `${2 * blow} / Lune`]);

  const standing = () => ({
    name: pick(EFFECTS),
    ...maybe({ value: signed(edge), ...maybe({ to: pick(['attack', 'defense', 'initiative', ...traits]) }, 2) }, 2),
    ...maybe({ value: signed(Math.ceil(blow / 3)), to: pick(['damage', 'soak']) }, 6),
    ...maybe({ traits: { [pick(traits)]: signed(edge) } }),
    ...maybe({ 'each-turn': { [pick(['life', 'life', 'Souffle', ...gauges])]: signed(Math.ceil(blow / 3)) } }, 4),
    ...(system.severalActions && maybe({ actions: pick([-5, -1, -1, 1]) }, 5)),
    ...maybe({ when: pick(['life < max-life / 2', 'life = max-life', `${pick(traits)} > 3`, '1 / Souffle > 0']) }, 4),
  });
  const passing = () => ({
    ...standing(),
    ...pick([{ turns: 1 }, { turns: 3 }, { rolls: 2 }, { turns: 2, lasting: true }, {}]),
    ...maybe({ prevents: [...new Set([pick(DEEDS), pick(DEEDS)])] }),
    ...maybe({ held: true }, 5),
    ...maybe({ stacks: true }, 5),
  });
  const given = () => ({ ...passing(), ...maybe({ on: 'self' }, 5) });
  const effect = () => pick([given, given, () => [given(), given()], () => 'Malédiction'])();

  function technique(name, use = pick(['attack', 'attack', 'defense', 'support', 'passive', ...(game.uses ?? [])])) {
    const named = { name, use, ...game.own({ maybe, pick }, use) };
    if (use === 'passive') return { ...named, effect: standing() };
    const targets = maybe({ targets: pick([2, 'all']) });
    const wounding = { damage: amount(), ...maybe({ 'ignores-armor': true }) };
    const keys = {
      attack: { ...wounding, ...targets, ...maybe({ 'resisted-by': pick(traits) }, 4) },
      boost: wounding,
      defense: { ...maybe(wounding, 2), ...maybe({ protects: 'allies' }, 2) },
      support: { ...targets, ...pick([{}, { heals: amount() }, { heals: amount(), revives: true }]) },
    };
    const cost = { [pick(['life', 'Souffle', ...gauges])]: pick([1, 2, '50%', '100%']) };
    const limits = { ...maybe({ cost }, 2), ...maybe({ uses: pick([1, 2]) }) };
    return { ...named, ...keys[use], ...limits, ...pick([{}, { effect: effect() }, { effect: effect() }]) };
  }

  const weapon = (name) => ({ name, damage: amount(), ...game.weapon, ...maybe(game.ranged ?? {}) });
  const armor = (name, gift) => ({
    name,
    ...game.armor,
    ...pick([{}, { life: Math.ceil(blow / 2) }, { life: blow, regenerates: Math.ceil(blow / 4) }]),
    ...maybe({ modifiers: [standing()] }, 2),
    ...(game.weapon && maybe({ weapons: [weapon('Pointes')] })),
    ...maybe({ techniques: [gift] }),
  });
  const character = (name, worn, techniques) => ({
    name,
    ...game.sheet,
    ...(game.weapon && { weapons: [weapon('Lame')] }),
    armor: worn,
    techniques,
    counters: { Souffle: pick([2, { current: 1 }]), Lune: { max: 2, current: pick([0, 1, 2]) } },
    items: [{ name: 'Fiole', count: 2, ...maybe({ heals: amount() }, 2), ...maybe({ effect: effect() }, 2) }],
    ...maybe({ modifiers: [standing()] }),
    ...maybe({ conditions: [passing()] }, 4),
  });
  return { passing, technique, armor, character };
}

/**
 * A campaign of characters with these names, each with random techniques, armor, items and effects. The same seed gives
 * the same sheets, and the validator finds no error in them. `files` is there to be read when a test fails.
 */
export function randomCampaign(system, seed, names, houseRules = {}) {
  const draw = drawer(system, seededDice(seed, 1));
  const kits = names.map((name, index) => {
    const [gift, ...own] = [undefined, 'attack', 'defense', 'support', undefined].map((use, rank) =>
      draw.technique(`Art ${index}${rank}`, use),
    );
    const armor = draw.armor(`Cuirasse ${index}`, gift.name);
    const known = own.map((technique) => technique.name);
    return { techniques: [gift, ...own], armor, sheet: draw.character(name, armor.name, known) };
  });
  const conditions = [{ ...draw.passing(), name: 'Malédiction' }];
  const documents = (sheets) => sheets.map((sheet) => JSON.stringify(sheet)).join('\n---\n');
  const { game } = carried(system);
  const files = {
    ...(game && { 'own.game.yaml': documents([game]) }),
    'paravent.yaml': documents([{ system: system.id, conditions, 'house-rules': { [system.id]: houseRules } }]),
    'all.character.yaml': documents(kits.map(({ sheet }) => sheet)),
    'all.armor.yaml': documents(kits.map(({ armor }) => armor)),
    'all.technique.yaml': documents(kits.flatMap(({ techniques }) => techniques)),
  };
  const { campaign, findings } = campaignOf(files);
  const errors = findings().filter(({ severity }) => severity === 'error');
  expect(errors.map(({ file, text, message }) => `${file}, ${text}: ${message}`)).toEqual([]);
  const source = campaign.characterSource(system.id);
  return { files, source, characters: names.map((name) => source.named(name)) };
}
