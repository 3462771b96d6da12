import { expect, test } from 'vitest';
import { campaignOf, sampleFiles } from '../support/campaign';
import { AETHYS, altered, underlined, withAethys } from './aethys';

function variant(lines, base = AETHYS) {
  const made = withAethys(base, {
    'variant.character.yaml': `system: saint-seiya\nname: Ombre\nextends: aethys\n${lines}`,
  });
  return { ...made, character: made.campaign.character(made.sheet('Ombre')) };
}

test('A variant takes what it leaves out. Maps merge trait by trait, and a list replaces.', () => {
  const { character, findings } = variant('rank: 5\nattributes: { Agility: 9, Charme: 2 }\ntechniques: []');
  expect(findings()).toEqual([]);
  expect(character).toMatchObject({
    sheet: { name: 'Ombre', rank: 5, cosmos: 228 },
    armor: { protection: 20 },
    techniques: [],
  });
  expect(character.sheet.attributes).toEqual({ Vigueur: 5, Agility: 9, Intelligence: 4, Psychisme: 7, Charme: 2 });
});

test('A variant has the maximum of a gauge, but neither the wounds nor the conditions of its model.', () => {
  const { character } = variant(
    'cosmos: { current: 28 }',
    altered(['current: 400 }', 'current: 12 }\nconditions: [Blessé]']),
  );
  expect(character.sheet).toMatchObject({ life: 400, cosmos: { max: 228, current: 28 } });
  expect(character.sheet.conditions).toBeUndefined();

  const files = sampleFiles('scion');
  const { campaign, sheet } = campaignOf({
    ...files,
    'maelle.character.yaml': `${files['maelle.character.yaml']}wounds: { lethal: 2 }\n---\nsystem: scion\nname: Double\nextends: Maëlle`,
  });
  expect(['Maëlle', 'Double'].map((name) => campaign.character(sheet(name)).sheet.wounds)).toEqual([
    { lethal: 2 },
    undefined,
  ]);
});

test('Rules across fields see the inherited values.', () => {
  expect(underlined(variant('rank: 8\nlife: { current: 401 }').findings())).toEqual([
    'seventh-sense-required: 8',
    'above-maximum: 401',
  ]);
  const awakened = altered(['rank: 3', 'rank: 7'], ['false', 'true']);
  expect(underlined(variant('seventh-sense: non', awakened).findings())).toEqual(['seventh-sense-required: aethys']);
});

test.each([
  ['rank: 3', 'rank: 7'],
  ['rank: 3\n', ''],
  ['Colombe', 'Corneille'],
  ['cosmos: 228\n', ''],
])('A fault of the model, at %j, is reported there alone, and breaks the variant.', (before, after) => {
  const { findings, character } = variant('damage: 1', altered([before, after]));
  expect([findings().map(({ file }) => file), character]).toEqual([['aethys.character.yaml'], undefined]);
});

test('A variant of nobody is not blamed for what it may inherit, and still is for a roll that cannot parse.', () => {
  const { findings } = campaignOf({
    'a.character.yaml': 'system: saga\nname: A\nextends: Nobody\nrolls: { R: Cuisine, S: 1d1! }',
  });
  expect(underlined(findings())).toEqual(['unknown-reference: Nobody', 'bad-expression: 1d1!']);
});

function chain(links) {
  const sheets = links.map(([name, base]) => `system: saga\nname: ${name}\nextends: ${base}\n`);
  return campaignOf({ ...sampleFiles('saga'), 'chain.character.yaml': sheets.join('---\n') });
}

test('Each character of a cycle is told the way round, and one that only leads into it is not.', () => {
  const { findings, campaign, sheet } = chain([
    ['A', 'B'],
    ['B', 'A'],
    ['C', 'A'],
    ['D', 'D'],
  ]);
  expect(findings().map(({ code, message }) => [code, /: (.*?)\./.exec(message)[1]])).toEqual([
    ['extends-cycle', 'A → B → A'],
    ['extends-cycle', 'B → A → B'],
    ['extends-cycle', 'D → D'],
  ]);
  expect(campaign.character(sheet('C'))).toBeUndefined();
});

test('A chain holds 32 characters, and no more.', () => {
  const links = (count) => Array.from({ length: count }, (_, n) => [`V${n + 1}`, n === 0 ? 'Ilan' : `V${n}`]);
  expect(chain(links(31)).findings()).toEqual([]);
  expect(underlined(chain(links(32)).findings())).toEqual(['limit-exceeded: V31']);
});
