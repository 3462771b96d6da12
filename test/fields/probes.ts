import { GAMES } from './campaigns';

// A probe is a list of trials, and each must show. A trial sets its field to `value`, and may have:
//   shows   the place where it must show (see results.ts). Left out, the field is a rule: a fight must come out
//           otherwise, or the game must say in a finding that it cannot use the field
//   beside  other keys of the same map, before and after the change
//   set     other fields of the campaign, by path, before and after
//   script  commands that open each fight
//   from    the field's value before the change
//   key     the key beside it that changes in its place
// A trial with no `value` stands for one with each value that the schema suggests.

const prose = (value = 'Autre chose') => [{ value, shows: 'view' }];
const reference = (value) => [{ value, shows: 'findings' }];
const values = (...list) => list.map((value) => ({ value }));
const given = (set, more = {}) => [{ set, ...more }];
const after = (...script) => [{ script }];
const checking = (roll, more = {}) => [{ script: [{ do: 'check', by: 'Héros', roll }], ...more }];
const under = (effect) => ({ 'character.conditions': [{ name: 'Sort', ...effect }] });
const rule = (system, name, value) => ({ [`settings.house-rules.${system}.${name}`]: value });

const EFFECT = { name: 'Marque', value: -2 };

/** What a map starts from when a probe reaches into one that the campaign lacks, by the end of its path. */
export function holdersOf(system) {
  const { trait, weapon } = GAMES[system];
  return {
    willpower: { max: 6 },
    'character.armor': { name: 'Cotte' },
    'weapons.[]': { ...weapon, name: 'Pique' },
    'modifiers.[]': EFFECT,
    'conditions.[]': EFFECT,
    effect: EFFECT,
    traits: { [trait]: 1 },
    'each-turn': { life: -3 },
    cost: { life: 1 },
    uses: { Botte: 0 },
    counters: { Souffle: 0 },
    'counters.*': { max: 3, current: 0 },
    'virtues.*': { max: 3, current: 0 },
    virtues: { Courage: 1 },
    'items.[]': { name: 'Fiole', heals: 1 },
    rolls: { Essai: trait },
    details: { Signe: 'Lion' },
    'details.*': { Ascendant: 'Lion' },
    tactics: { Bleus: 'random' },
    groups: { Troupe: ['Héros'] },
    severity: { 'unknown-key': 'error' },
    'sides.*.[]': { character: 'Héros' },
    'script.[]': { do: 'check', by: 'Héros', roll: '1d6', dice: [1] },
  };
}

/** What every field under a path needs in order to matter. */
export const SETTINGS = {
  'settings.groups': { 'settings.groups.Troupe': ['Héros'] },
  'encounter.auto': { 'encounter.auto': ['Sbire', 'Rouges'] },
  'settings.conditions': { 'technique.effect': 'Marque' },
  'character.counters': { 'technique.cost': { Souffle: 1 } },
  'character.uses': { 'technique.uses': 3 },
  'character.armor.life': { 'armor.life': 50 },
  'armor.regenerates': { 'armor.life': 50 },
};

function sharedProbes(system) {
  const { trait, character, uses } = GAMES[system];
  const { damage } = uses.attack;
  const secondTechnique = { 'character.techniques': ['Botte', 'Feinte'] };
  const condition = given({ 'settings.conditions': [{ name: 'Gel', value: -2 }] }, { value: 'Gel' });
  const scopes = ['attack', 'defense', 'initiative', 'damage', 'soak', trait];
  // Narrowing any effect changes a fight, so it is the value that must be seen to count under each `to`.
  const scoped = (to) => ({ beside: { to }, key: 'value', value: -9 });
  return {
    // Words for people. Nothing else may pass on a view alone.
    ...{ name: prose(), description: prose(), notes: prose(), secrets: prose(), player: prose(), xp: prose(7) },
    ...{ 'details.*': prose(), 'details.*.*': prose() },

    portrait: [{ value: 'héros.png', shows: 'cards' }],

    // What ties the files together.
    system: reference('other'),
    format: reference(2),
    ...Object.fromEntries(['character', 'armor', 'technique'].map((kind) => [`${kind}.name`, reference('Autre')])),
    'ignore.[]': reference('*.armor.yaml'),
    'severity.*': given({ 'armor.protetcion': 1 }, { shows: 'findings' }),

    // Characters and their gear.
    extends: values('Modèle'),
    'character.armor': values('Haillons'),
    'character.armor.name': values('Haillons'),
    'techniques.[]': values('Feinte'),
    'attributes.*': checking(Object.keys(character.attributes)[0]),
    'rolls.*': checking('Essai', { value: `${trait} + 2` }),
    'life.max': after({ do: 'heal', target: 'Héros', amount: 999 }),
    skill: values(Object.keys(character.skills).at(-1)),
    'counters.*.max': after({ do: 'set-gauge', target: 'Héros', gauge: 'Souffle', value: 5 }),
    'items.[]': values('Corde'),
    'xp-cost': [{ shows: 'prices' }],

    // Techniques.
    roll: values(`${trait} + 2`),
    'resisted-by': values(trait),
    targets: values(2, 'all'),
    uses: values(1),
    revives: [{ beside: { heals: 9 }, script: [{ do: 'damage', target: 'Ami', amount: 999 }] }],
    'defense ignores-armor': [{ beside: { damage } }],
    'defense damage': values(damage + 9),
    'armor-wear': given({ 'armor.life': 50 }),

    // Effects.
    ...{ effect: condition, 'modifiers.[]': condition, 'conditions.[]': condition },
    to: scopes.map(scoped),
    'settings.conditions.[].to': scopes.map((to) => ({ ...scoped(to), set: { 'character.conditions': ['Marque'] } })),
    turns: values(1),
    'prevents.[]': given(secondTechnique),
    'character.conditions.[].stacks': [
      { script: [{ do: 'effect', target: 'Héros', name: 'Marque', value: -1 }, ...checking(trait)[0].script] },
    ],
    'items.[].effect.stacks': given({ 'character.items.[].count': 9 }),
    'settings.conditions.[].name': reference('Autre'),
    when: values('life < 0'),
    on: [{ from: 'target', value: 'self' }],
    lasting: [{ from: false, value: true, shows: 'sheets' }],
    secret: [{ shows: 'players' }],

    // Encounters.
    'sides.*.[]': values('Modèle'),
    'sides.*.[].character': values('Modèle'),
    armored: values(false),
    rested: given(under({ value: -2 })),
    hidden: [{ shows: 'players' }],
    tactic: [{ value: 'random', shows: 'simulation' }],
    'tactics.*': [{ from: undefined, value: 'random', shows: 'simulation' }],
    'auto.[]': values('Bleus'),
    'sides.*.[].with': values({
      attributes: { [Object.keys(character.attributes)[0]]: 1 },
      skills: Object.fromEntries(Object.keys(character.skills).map((skill) => [skill, 1])),
    }),
    'groups.*.[]': given({ 'encounter.sides.Bleus': ['Troupe'] }, { value: 'Modèle' }),
    'shared-initiative': given({ 'encounter.sides.Rouges': [{ character: 'Rival', count: 2 }] }),
    'script.[].do': reference('other'),
    'script.[].by': values('Rival'),
  };
}

const paralyzing = { 'character.weapons.[].inflicts': 'paralysis' };
const dying = [
  { do: 'set-gauge', target: 'Ami', gauge: 'life', value: 3 },
  { do: 'deadline', target: 'Ami' },
];
const shooting = { 'character.weapons.[].range': 'ranged' };
const working = { do: 'task', by: 'Héros', goal: 'Ouvrir', boxes: 3 };

/** What is a game's own, or needs a situation that random fights seldom reach. */
const GAME_PROBES = {
  'saint-seiya': {
    'technique.type': prose(),
    'cosmos.max': values(300),
    'technique.cost': values('30%'),
    rank: given({ 'character.attributes.Psychisme': 0 }, { value: 0 }),
    'cosmos-cap-per': given({ 'character.rank': 0, 'character.attributes.Psychisme': 2 }),
    'cosmos-to-succeed': after({ do: 'check', by: 'Héros', roll: 'Agilité vs 15', dice: [5] }, { do: 'succeed' }),
    'burn-life': after({ do: 'burn', by: 'Héros', cosmos: 1 }),
    'psychic-limit': [
      {
        value: 0,
        script: [{ do: 'initiative' }, { do: 'no-raises' }, { do: 'psychic', power: 'telepathy', cosmos: 5 }],
      },
    ],
    'cost-rounding': [
      { value: 'up', set: { 'technique.cost': '10.1%' } },
      { value: 'down', set: { 'technique.cost': '10.4%' } },
    ],
    'several-targets': given({ 'technique.targets': 'all' }),
    'defense-damage': given({ 'technique.use': 'defense', 'technique.bonus': 9 }),
    'max-life': given({ 'character.life': undefined }, { from: 100, value: 200 }),
    'max-cosmos': given({ 'character.cosmos': undefined }, { from: 100, value: 200 }),
    'saint-seiya.actions': given({ 'character.actions': undefined }, { from: 1, value: 2 }),
    'out-at': values(200),
  },
  scion: {
    kind: [{ shows: 'view' }],
    level: [{ shows: 'view' }],
    // `action` and `support` are one use under two names.
    'action use': values('attack', 'boost', 'defense', 'passive'),
    'support use': values('attack', 'boost', 'defense', 'passive'),
    'epic.*': values(2),
    ...{ 'legend-points': values(2), 'legend-points.max': values(2), deeds: values(1), 'deeds.max': values(1) },
    'technique.type': values('bashing', 'aggravated'),
    'unarmed.type': values('lethal', 'aggravated'),
    bulletproof: given({
      'character.weapons.[].firearm': true,
      'character.weapons.[].piercing': true,
      'armor.soak': { lethal: 6 },
    }),
    'wounds-lower-checks': checking('Force', { set: { 'character.wounds': { lethal: 4 } } }),
    overflow: [
      { value: 'lethal-only', script: [{ do: 'damage', target: 'Ami', amount: 9, type: 'bashing' }] },
      { value: 'ignored', script: [{ do: 'damage', target: 'Ami', amount: 9, type: 'bashing' }] },
    ],
    'late-join-place': after({ do: 'join-battle' }, { do: 'add', character: 'Modèle', side: 'Bleus' }),
    'resistance-dv': given({ 'technique.resisted-by': 'Force' }),
    'several-targets': given({ 'technique.targets': 'all' }),
    ...Object.fromEntries(
      ['held-dv', 'held-can-attack', 'escape-roll', 'escape-difficulty'].map((name) => [
        name,
        given(under({ held: true })),
      ]),
    ),
    'life-wounds': given({ 'technique.cost': { life: 1 } }),
    'healing-order': given({
      'character.wounds': { bashing: 1, lethal: 1 },
      'character.items': [{ name: 'Fiole', heals: 1 }],
    }),
  },
  saga: {
    'success-at': given(rule('saga', 'reading', 'successes')),
    'ranged-difficulty': given(shooting),
    'segment-order': given({ 'character.life': 1 }),
    'unarmed-skill': values('Esquive'),
    'out-at': values(20),
    'defense-weapon': given({ 'armor.weapons': [{ name: 'Dague', skill: 'Épée', defense: 5 }] }),
    'defense-cost': given({ 'technique.use': 'defense' }),
    'helpless-defense': given(under({ prevents: ['defend'] })),
    'effect-actions': given(under({ actions: -1 })),
    'support-difficulty': given({ technique: { name: 'Botte', ...GAMES.saga.uses.support } }),
    ...{ 'escape-roll': given(under({ held: true })), 'escape-difficulty': given(under({ held: true })) },
    ...{
      'task-progress': [{ script: [working], shows: 'tasks' }],
      'task-time': [{ script: [working], shows: 'tasks' }],
    },
  },
  'forum-d100': {
    cures: [
      { value: 'poison', set: under({ name: 'Poison' }) },
      { value: 'paralysis', script: [{ do: 'paralyze', target: 'Ami', turns: 9 }] },
      { value: 'psychic', set: { 'technique.effect': { value: -9 } } },
    ],
    'weapons.[].paralysis-turns': [{ beside: { inflicts: 'paralysis' }, value: 3 }],
    'technique.paralysis-turns': [{ beside: { inflicts: 'paralysis' }, value: 3 }],
    'technique.range': given({
      'settings.house-rules.forum-d100.start-distance': 1,
      'encounter.sides.Bleus': ['Héros', { character: 'Ami', position: -1 }],
    }),
    'move-length': values(0),
    'minimum-damage': values(9),
    'dodge-bonuses': given({ 'character.dodge': 100, 'technique.targets': 'all' }),
    'item-reach': given({ 'character.items': ['Corde'], ...rule('forum-d100', 'start-distance', 1) }),
    'poison-first-tick': given({ 'character.weapons.[].inflicts': 'poison' }),
    'inflicts-on': given({ ...paralyzing, 'armor.protection': 9 }),
    ...{ 'paralysis-turns': given(paralyzing), 'paralyzed-reaction': given(paralyzing) },
    'psychic-rolls': given({ 'technique.effect': { penalty: 9 } }),
    'coma-deadline': [{ value: 1, script: dying }],
    'coma-ends': after(...dying, { do: 'heal', target: 'Ami', amount: 9 }),
    'failed-defense': given({ 'technique.use': 'defense' }),
    'failed-cover': given({ 'technique.use': 'defense', 'technique.protects': 'allies' }),
    ...{ 'forum-d100.held': given(under({ held: true })), 'escape-roll': given(under({ held: true })) },
  },
};

/**
 * The probes of one game, by the end of a field's path, which a `use` may come before. The longest that fits is taken.
 * A number, a formula, a flag or a choice needs none, since its schema says what else it could be.
 */
export function probesOf(system) {
  return { ...sharedProbes(system), ...GAME_PROBES[system] };
}
