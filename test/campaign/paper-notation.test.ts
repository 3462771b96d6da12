import { describe, expect, test } from 'vitest';
import { setValues } from '../../src/campaign/edit';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf } from '../support/campaign';
import { fixed, underlined } from './aethys';

const BASES = {
  'forum-d100': 'name: Ana\nlife: 20\nskills: { Tir: 40 }',
  saga: 'name: Ana\nlife: 20\nattributes: { Force: 3 }',
  'saint-seiya': 'name: Ana\nrank: 1\nlife: 20\ncosmos: 9\nactions: 1\nattributes: { Vigueur: 3 }',
  scion: 'name: Ana\nlegend: 3\nattributes: { Strength: 3 }\nskills: { Melee: 2 }',
};
const GAMES = Object.keys(BASES);

/** A sheet of this game, in which each of `lines` takes the place of the line that has its key. */
function sheetWith(system, lines) {
  const keys = lines.split('\n').map((line) => line.split(':')[0]);
  return [...BASES[system].split('\n').filter((line) => !keys.includes(line.split(':')[0])), lines, ''].join('\n');
}

function open(system, lines, others = {}) {
  return campaignOf({ 'paravent.yaml': `system: ${system}`, 'a.character.yaml': sheetWith(system, lines), ...others });
}

function read(system, lines, others = {}) {
  const { campaign, sheet, findings } = open(system, lines, others);
  expect(findings()).toEqual([]);
  return campaign.character(sheet('Ana'));
}

function dataOf(system, kind, lines) {
  const { sheet, findings } = campaignOf({ [`a.${kind}.yaml`]: `system: ${system}\nname: A\n${lines}\n` });
  expect(findings()).toEqual([]);
  return sheet('A').data;
}

describe('A gauge', () => {
  test.each(['14/20', '14 / 20', '"14/20"', '14 sur 20', '14 of 20', '14/20 PV'])('may be written %s', (written) => {
    for (const system of ['forum-d100', 'saga', 'saint-seiya'])
      expect(read(system, `life: ${written}`).sheet.life).toEqual({ max: 20, current: 14 });
    expect(read('scion', `willpower: ${written}`).sheet.willpower).toEqual({ max: 20, current: 14 });
  });

  test('the wrong way round is above its maximum', () => {
    expect(underlined(open('saga', 'life: 20/14').findings())).toEqual(['above-maximum: 20/14']);
  });

  test.each(['14/20/30', '14/', '-1/20', '1,5/20'])('is refused as %s, with the forms that it takes', (written) => {
    const [found, ...more] = open('saga', `life: ${written}`).findings();
    expect(more).toEqual([]);
    expect(found).toMatchObject({ code: 'invalid-value', text: written, message: expect.stringContaining('14/20') });
  });

  test('passes on only its maximum', () => {
    const { campaign, sheet } = open('saga', 'life: 14/20', { 'b.character.yaml': 'name: Bo\nextends: Ana' });
    expect(campaign.character(sheet('Bo')).sheet.life).toBe(20);
  });

  test.each([
    ['14/20', '9/20'],
    ['14 sur 20 # blessée', '9 sur 20 # blessée'],
    ['"14 / 20"', '"9 / 20"'],
    ['1 200/1 500 PV', '9/1500 PV'],
  ])('written %s keeps that form when a fight is applied', (before, after) => {
    const { file, sheet } = open('saga', `life: ${before}`);
    const edits = setValues(file('a.character.yaml'), [{ sheet: sheet('Ana'), path: ['life', 'current'], value: 9 }]);
    expect(applyEdits(file('a.character.yaml').text, edits)).toBe(sheetWith('saga', `life: ${after}`));
  });
});

describe('Dots', () => {
  test.each([
    ['●●●○○', 3],
    ['•••', 3],
    ['●●●●● ●○○○○', 6],
    ['★★☆', 2],
    ['○○○○○', 0],
  ])('%s is a rating of %i', (dots, rating) => {
    for (const system of ['saga', 'saint-seiya', 'scion'])
      expect(read(system, `attributes: { Chance: ${dots} }`).sheet.attributes).toEqual({ Chance: rating });
  });

  test('are the rating of Willpower, and what is left of any other gauge', () => {
    expect(read('scion', 'willpower: ●●●●○○○○○○').sheet.willpower).toBe(4);
    expect(read('saga', 'life: ●●●○○').sheet.life).toEqual({ max: 5, current: 3 });
  });

  test('are refused when they are out of order, and as a chance', () => {
    expect(underlined(open('scion', 'attributes: { Wits: ●○● }').findings())).toEqual(['invalid-value: ●○●']);
    expect(underlined(open('forum-d100', 'dodge: ●●○').findings())).toEqual(['invalid-value: ●●○']);
  });
});

describe('Scion’s letters', () => {
  const weapon = (fields) => `weapons: [{ name: Blade, skill: Melee, speed: 4, ${fields} }]`;

  test.each([
    ['damage: +6L', 6, 'lethal'],
    ['damage: 2B', 2, 'bashing'],
    ['damage: 2 C', 2, 'bashing'],
    ['damage: -1 contondant', -1, 'bashing'],
    ['damage: 3A, type: aggravé', 3, 'aggravated'],
  ])('read %s', (fields, damage, type) => {
    expect(read('scion', weapon(fields)).sheet.weapons[0]).toMatchObject({ damage, type });
    expect(dataOf('scion', 'technique', `roll: Wits\n${fields.replace(', ', '\n')}`)).toMatchObject({ damage, type });
  });

  test.each(['damage: 6L, type: bashing', 'damage: 6X'])('refuse %s', (fields) => {
    expect(open('scion', weapon(fields)).findings()).toMatchObject([{ code: 'invalid-value' }]);
  });

  test.each(['2L, 3B', '+2L/+3B', '3C 2L', '2 lethal and 3 bashing'])('read the soak %s', (soak) => {
    expect(dataOf('scion', 'armor', `soak: ${soak}`).soak).toEqual({ lethal: 2, bashing: 3 });
  });

  test('read wounds and costs', () => {
    expect(read('scion', 'wounds: 1A, 2B').sheet.wounds).toEqual({ aggravated: 1, bashing: 2 });
    expect(dataOf('scion', 'technique', 'cost: 2 Légende + 1 Volonté').cost).toEqual({ legend: 2, willpower: 1 });
  });

  test.each(['2L, 3L', '2A', '2L, 3'])('refuse the soak %s', (soak) => {
    const { findings } = campaignOf({ 'a.armor.yaml': `system: scion\nname: A\nsoak: ${soak}` });
    expect(underlined(findings())).toEqual([`invalid-value: ${soak}`]);
  });
});

describe('What has two readings is given the form to write', () => {
  test.each([
    ['attributes: { Stamina: 3/1 }', 'write “Stamina: 3” here and “epic: { Stamina: 1 }”'],
    ['attributes: { Vigueur: 3 (1) }', 'write “Vigueur: 3” here and “epic: { Vigueur: 1 }”'],
    ['legend: 3/7', 'write “legend: 3” here and “legend-points: { current: 7 }”'],
    ['wounds: 2/1', 'Write “{ bashing: 2, lethal: 1 }”, or the other way round'],
    ['legend-points: 2/6', '“{ current: 2 }”'],
    ['wounds: 2L, 1X', 'Those here are: bashing, lethal, aggravated.'],
    ['weapons: [{ name: A, skill: Melee, speed: 4, damage: Str+5L }]', 'as in “+5L”'],
    ['skills: { Control: { Car: 4 } }', '“Control (Car): 4”'],
  ])('%s', (lines, advice) => {
    expect(open('scion', lines).findings()).toMatchObject([{ message: expect.stringContaining(advice) }]);
  });
});

test('A penalty is taken off with or without its sign', () => {
  expect(dataOf('scion', 'armor', 'mobility-penalty: -1')['mobility-penalty']).toBe(1);
  expect(dataOf('saga', 'armor', 'encumbrance: −2').encumbrance).toBe(2);
  expect(dataOf('forum-d100', 'technique', 'skill: Dodge\neffect: { penalty: -20% }').effect.penalty).toBe(20);
});

describe('A percent sign', () => {
  test('may follow a bonus in the percentage game', () => {
    const { sheet } = read(
      'forum-d100',
      'modifiers: [{ name: Peur, value: -10% }]\nitems: [{ name: Implant, effect: { bonus: +20 % } }]',
    );
    expect([sheet.modifiers[0].value, sheet.items[0].effect.bonus]).toEqual([-10, 20]);
  });

  test.each([
    ['saga', 'modifiers: [{ name: Peur, value: -10% }]', 'invalid-value'],
    ['forum-d100', 'items: [{ name: Potion, heals: 50% }]', 'bad-expression'],
    ['forum-d100', 'life: 50%', 'invalid-value'],
  ])('is refused where it would be a share of something: %s, %s', (system, lines, code) => {
    expect(open(system, lines).findings()).toMatchObject([{ code }]);
  });

  test.each([
    'modifiers: [{ name: Rage, value: 10%, to: damage }]',
    'items: [{ name: Baume, effect: { to: absorption, bonus: 10% } }]',
    'conditions: [{ name: Repos, each-turn: { life: 10% } }]',
  ])('is warned of where it counts as points: %s', (lines) => {
    expect(underlined(open('forum-d100', lines).findings())).toEqual(['doubtful-value: 10%']);
  });

  test('is warned of in a script too', () => {
    const script = '[{ do: effect, target: Ana, name: Rage, value: 10%, to: damage }]';
    const others = {
      'e.encounter.yaml': `name: E\nsides: { A: [Ana], B: [{ character: Ana, name: Bo }] }\nscript: ${script}`,
    };
    expect(underlined(open('forum-d100', '', others).findings())).toEqual(['doubtful-value: 10%']);
  });
});

describe('“None”', () => {
  test.each(GAMES)('is no armor, no technique, no weapon and no condition in %s', (system) => {
    const ana = read(system, 'armor: aucune\ntechniques: Aucune\nweapons: néant\nconditions: none');
    expect(ana.sheet).toMatchObject({ techniques: [], weapons: [], conditions: [] });
    expect(ana.sheet.armor ?? ana.armor).toBeUndefined();
  });

  test('takes off what a variant inherits', () => {
    const others = {
      'cuir.armor.yaml': 'name: Cuir',
      'b.character.yaml': 'name: Bo\nextends: Ana\narmor: sans\nshield: aucun',
    };
    const { campaign, sheet } = open('saga', 'armor: Cuir\nshield: 2', others);
    expect(campaign.character(sheet('Bo')).armor).toBeUndefined();
    expect(campaign.character(sheet('Bo')).sheet.shield).toBe(0);
  });

  test('gives way to a sheet of that name', () => {
    const ana = read('saint-seiya', 'armor: Aucune\ntechniques: Néant', {
      'a.armor.yaml': 'name: Aucune\nprotection: 1',
      'n.technique.yaml': 'name: Néant\nuse: attack\ncost: 5%',
    });
    expect([ana.armor.name, ana.techniques[0].name]).toEqual(['Aucune', 'Néant']);
  });

  test('is not a setting', () => {
    const { findings } = campaignOf({ 'paravent.yaml': 'severity: { syntax: none }' });
    expect(underlined(findings())).toEqual(['invalid-value: none']);
  });
});

test.each([
  ['distance', 'ranged'],
  ['À distance', 'ranged'],
  ['corps à corps', 'melee'],
])('The range “%s” is %s', (written, range) => {
  const weapons = `weapons: [{ name: Arc, skill: Esquive, damage: 3, range: ${written} }]`;
  for (const system of ['forum-d100', 'saga']) expect(read(system, weapons).sheet.weapons[0].range).toBe(range);
});

test('An item may be a bare name, with a count after an x', () => {
  expect(read('forum-d100', 'items: [Corde, Potion x3, 10 m de fil]').sheet.items).toEqual([
    { name: 'Corde' },
    { name: 'Potion', count: 3 },
    { name: '10 m de fil' },
  ]);
});

test.each(['{ name: Potion x3, heals: 2 }', '3 Potion', 'Potion (3)'])(
  'The item %s counts as one, with a warning',
  (item) => {
    expect(open('forum-d100', `items: [${item}]`).findings()).toMatchObject([
      { code: 'doubtful-value', message: expect.stringContaining('name: Potion, count: 3') },
    ]);
  },
);

describe('In an encounter', () => {
  const encounter = (line, names = ['Loup']) =>
    campaignOf({
      'paravent.yaml': 'system: forum-d100',
      'a.character.yaml': ['Ana', ...names].map((name) => `- { name: ${name}, life: 9 }`).join('\n'),
      'e.encounter.yaml': `name: e\nsides:\n  A: [Ana]\n  B:\n    - ${line}\n`,
    });
  const foes = ({ campaign, sheet }) =>
    campaign
      .encounter(sheet('e'))
      .entrants.slice(1)
      .map(({ character, count = 1 }) => [character.sheet.name, count]);

  test.each(['Loup x3', 'loup X 3', 'Loup ×3', 'Loup (3)', 'Loup (x3)', '3 Loup', '3x Loup'])('%s is three', (line) => {
    const played = encounter(line);
    expect(foes(played)).toEqual([['Loup', 3]]);
    expect(played.campaign.referrers(played.sheet('Loup'))).toHaveLength(1);
  });

  test('a character whose name ends in a count comes first', () => {
    const played = encounter('Droïde X3', ['Droïde', 'Droïde X3']);
    expect(foes(played)).toEqual([['Droïde X3', 1]]);
    expect(played.campaign.referrers(played.sheet('Droïde'))).toEqual([]);
  });

  test.each([
    ['3 Loups', '3 Loup'],
    ['3: Loup', '{ character: Loup, count: 3 }'],
    ['Loup: 3', '{ character: Loup, count: 3 }'],
  ])('%s gets one finding, whose fix writes %s', (line, mended) => {
    const { findings, file } = encounter(line);
    expect(findings()).toMatchObject([{ text: line, message: expect.stringContaining(mended) }]);
    expect(fixed(file('e.encounter.yaml').text, findings()[0])).toContain(`- ${mended}\n`);
    expect(foes(encounter(mended))).toEqual([['Loup', 3]]);
  });
});
