import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf, sampleFiles } from '../support/campaign';

const SAINT = 'rank: 1\nattributes: { Vigueur: 4, Psychisme: 0 }\nlife: 100\ncosmos: 50\nactions: 1\n';
const GELE = '{ name: Gelé, each-turn: { life: -30 }, turns: 3 }';

/** A has the technique T and the armor R. B alone has the skill Ruse and the counter Sens. */
function temple({ character = '', technique = 'use: attack', armor = '', condition = GELE }) {
  const gear =
    (character.includes('armor:') ? '' : 'armor: R\n') + (character.includes('techniques:') ? '' : 'techniques: [T]\n');
  const files = {
    'paravent.yaml': `system: saint-seiya\nconditions:\n  - ${condition}\n`,
    'a.character.yaml': `name: A\n${SAINT}${gear}${character}\n`,
    'b.character.yaml': `name: B\n${SAINT}skills: { Ruse: 2 }\ncounters: { Sens: 5 }\n`,
    't.technique.yaml': `name: T\n${/cost|passive/.test(technique) ? '' : 'cost: 10\n'}${technique}\n`,
    'r.armor.yaml': `name: R\nprotection: 5\n${armor}\n`,
  };
  return { files, ...campaignOf(files) };
}

const told = (findings) => findings.map(({ file, severity, code, text }) => `${file[0]} ${severity} ${code} ${text}`);
const attack = (lines) => ({ technique: `use: attack\n${lines}` });

describe('A slip is reported once, on its word, and its first fix mends it', () => {
  test.each([
    [attack('damage: 100 + Vigeur * 10'), 't error unknown-trait Vigeur', 'Vigueur'],
    [attack('damage: 2d6 + Senz'), 't error unknown-trait Senz', 'Sens'],
    [attack('resisted-by: Psychisme + Rusee'), 't error unknown-trait Rusee', 'Ruse'],
    [attack('cost: { cosmo: 50% }'), 't error unknown-gauge cosmo', 'cosmos'],
    [attack('effect: { value: 1, when: lfe < 100 }'), 't error unknown-trait lfe', 'life'],
    [attack('effect: { value: 1, when: life == 100 }'), 't error bad-expression ==', '='],
    [attack('effect: [{ traits: { Rusee: -1 } }]'), 't error unknown-trait Rusee', 'Ruse'],
    [attack('effect: { each-turn: { Senss: -1 } }'), 't error unknown-gauge Senss', 'Sens'],
    [attack('effect: Gellé'), 't warning unknown-condition Gellé', 'Gelé'],
    [attack('effect: { name: Gelée, turns: 1 }'), 't warning unknown-condition Gelée', 'Gelé'],
    [{ armor: 'weapons: [{ name: W, damage: Vigeur }]' }, 'r error unknown-trait Vigeur', 'Vigueur'],
    [{ armor: 'modifiers: [{ name: M, value: 1, to: defence }]' }, 'r error unknown-trait defence', 'defense'],
    [{ armor: 'modifiers: [Gellé]' }, 'r warning unknown-condition Gellé', 'Gelé'],
    [{ armor: 'techniques: [TT]' }, 'r error unknown-reference TT', 'T'],
    [{ character: 'armor: { name: RR }' }, 'a error unknown-reference RR', 'R'],
    [{ character: 'items: [{ name: I, heals: 2 * Vigeur }]' }, 'a error unknown-trait Vigeur', 'Vigueur'],
    [{ character: 'modifiers: [{ name: M, traits: { Vigeur: 1 } }]' }, 'a error unknown-trait Vigeur', 'Vigueur'],
    [{ character: 'conditions: [{ name: C, value: 1, to: Rusee }]' }, 'a warning unknown-trait Rusee', 'Ruse'],
    [{ character: 'conditions: [Gellé]' }, 'a warning unknown-condition Gellé', 'Gelé'],
    [{ character: 'uses: { TT: 0 }', ...attack('uses: 1') }, 'a warning unused-field TT', 'T'],
    [{ condition: '{ name: C, each-turn: { lfe: -1 } }', ...attack('effect: C') }, 'p error unknown-gauge lfe', 'life'],
    [
      { condition: '{ name: C, value: 1, to: Rusee }', character: 'modifiers: [C]' },
      'p error unknown-trait Rusee',
      'Ruse',
    ],
  ])('%j', (sheets, fault, meant) => {
    const { files, findings } = temple(sheets);
    expect(told(findings())).toEqual([fault]);
    const [{ file, fixes }] = findings();
    expect(fixes[0].edits).toMatchObject([{ text: meant }]);
    expect(campaignOf({ ...files, [file]: applyEdits(files[file], fixes[0].edits) }).findings()).toEqual([]);
  });
});

describe('A key that can do nothing is a warning, and its fix removes it', () => {
  test.each([
    ...['turns: 2', 'rolls: 2', 'lasting: true', 'on: self', 'stacks: true', 'held: true'].flatMap((pair) => [
      [{ character: `modifiers: [{ name: M, value: 1, ${pair} }]` }, 'a', pair.split(':')[0]],
      [{ armor: `modifiers: [{ name: M, value: 1, ${pair} }]` }, 'r', pair.split(':')[0]],
      [{ technique: `use: passive\neffect: { value: 1, ${pair} }` }, 't', pair.split(':')[0]],
    ]),
    [attack('effect: { to: attack, turns: 1 }'), 't', 'to'],
    [{ character: 'items: [{ name: I, effect: { actions: 1, rolls: 2 } }]' }, 'a', 'rolls'],
    [{ condition: '{ name: C, to: attack }', ...attack('effect: C') }, 'p', 'to'],
    [{ character: 'conditions: [{ name: C, value: 1, on: self }]' }, 'a', 'on'],
    [{ armor: 'regenerates: 5' }, 'r', 'regenerates'],
    [{ character: 'armor: { name: R, life: 5 }' }, 'a', 'life'],
    [{ character: 'uses: { T: 1 }' }, 'a', 'T'],
    [{ character: 'uses:\n  Comète: 1' }, 'a', 'Comète'],
    [{ character: 'counters: { Vie: 3, Foi: 1 }' }, 'a', 'Vie'],
  ])('%j', (sheets, where, key) => {
    const { files, findings } = temple(sheets);
    expect(told(findings())).toEqual([`${where} warning unused-field ${key}`]);
    const [{ file, fixes }] = findings();
    expect(campaignOf({ ...files, [file]: applyEdits(files[file], fixes.at(-1).edits) }).findings()).toEqual([]);
  });
});

test.each([
  [attack('damage: 100 / Psychisme'), 'a warning formula-fails T'],
  [attack('cost: { Sens: 1 }'), 'a warning unknown-gauge T'],
  [attack('effect: { on: self, each-turn: { Sens: 1 } }'), 'a warning unknown-gauge T'],
  [{ armor: 'modifiers: [{ name: M, value: 1, when: life / Psychisme > 1 }]' }, 'a warning formula-fails R'],
  [
    { armor: 'techniques: [T]', character: 'techniques: []', ...attack('cost: { Sens: 1 }') },
    'a warning unknown-gauge R',
  ],
  [{ character: 'weapons: [{ name: W, damage: 9 / Psychisme }]' }, 'a warning formula-fails 9 / Psychisme'],
  [attack('effect: Vertige'), 't warning unknown-condition Vertige'],
])('%j leaves the character playable, with a warning.', (sheets, fault) => {
  const { findings, campaign, sheet } = temple(sheets);
  expect(told(findings())).toEqual([fault]);
  expect(campaign.character(sheet('A'))).toBeDefined();
});

test.each([
  [attack('resisted-by: Psychisme vs 10'), 't error game-rule'],
  [attack('damage: 10 +'), 't error bad-expression'],
  [attack('effect: { value: 1, when: 1d6 > 3 }'), 't error bad-expression'],
  [{ character: 'weapons: [{ name: W, damage: 1d0 }]' }, 'a error formula-fails'],
  [{ character: 'modifiers: [{ name: M, value: 1, when: Sens > 1 }]' }, 'a error unknown-trait'],
])('%j breaks the character.', (sheets, fault) => {
  const { findings, campaign, sheet } = temple(sheets);
  expect(told(findings())).toEqual([expect.stringContaining(fault)]);
  expect(campaign.character(sheet('A'))).toBeUndefined();
});

test.each([
  [{ character: 'armor: { name: R, life: 51 }', armor: 'life: 50' }, 'a warning above-maximum 51'],
  [{ character: 'uses: { T: 3 }', ...attack('uses: 2') }, 'a warning above-maximum 3'],
])('%j leaves the character playable.', (sheets, fault) => {
  const { findings, campaign, sheet } = temple(sheets);
  expect(told(findings())).toEqual([expect.stringContaining(fault)]);
  expect(campaign.character(sheet('A'))).toBeDefined();
});

test.each([
  attack('damage: if(life < max-life / 2, 2d6, Ruse) + max-Sens\ncost: { vie: 10, Cosmos: "12,5 %" }'),
  attack('effect: [Gelé, { name: Marqué }, { name: Gelée, value: -1 }, { traits: { Ruse: -1 }, when: Sens > 0 }]'),
  { character: 'conditions: [Trempé, Gelé]\nmodifiers: [Gelé]\nweapons: [{ name: W, damage: +1d6 }]' },
  { condition: '{ name: C, value: 2 }', ...attack('effect: { name: C, to: attack }') },
])('%j has no finding.', (sheets) => {
  expect(temple(sheets).findings()).toEqual([]);
});

test.each([
  ['saint-seiya', []],
  ['saga', []],
  ['scion', ['actions']],
  ['forum-d100', ['actions']],
])('In %s, the keys that an effect cannot use are %j.', (system, keys) => {
  const settings = `system: ${system}\nconditions: [{ name: Lent, actions: -1 }]`;
  const { findings } = campaignOf({ ...sampleFiles(system), 'paravent.yaml': settings });
  expect(findings().map(({ text }) => text)).toEqual(keys);
});

describe('An edit reaches those who depend on it', () => {
  test('from a technique, through the armor, to its wearer.', () => {
    const { library, files, campaign, sheet } = temple({
      armor: 'techniques: [T]',
      character: 'techniques: []',
      ...attack('damage: 5\neffect: Gelé'),
    });
    const given = () => campaign.character(sheet('A'))?.armorTechniques;
    expect(given()).toMatchObject([{ damage: 5, effect: { name: 'Gelé', turns: 3 } }]);
    library.edit('/campaign/t.technique.yaml', files['t.technique.yaml'].replace('damage: 5', 'damage: 7'));
    library.edit('/campaign/paravent.yaml', files['paravent.yaml'].replace('turns: 3', 'turns: 2'));
    expect(given()).toMatchObject([{ damage: 7, effect: { turns: 2 } }]);
    library.edit('/campaign/t.technique.yaml', files['t.technique.yaml'].replace('damage: 5', 'damage: 8'));
    expect(given()).toMatchObject([{ damage: 8 }]);
    library.edit('/campaign/t.technique.yaml', files['t.technique.yaml'].replace('damage: 5', 'damage: 5 +'));
    expect(campaign.problems(sheet('A')).map(({ file }) => file.path)).toEqual(['/campaign/t.technique.yaml']);
  });

  test('from a counter to the conditions that name it.', () => {
    const { library, files, findings } = temple({ condition: '{ name: C, each-turn: { Sens: -1 } }' });
    expect(library.takeChanges()).toEqual([]);
    library.edit('/campaign/b.character.yaml', files['b.character.yaml'].replace('Sens', 'Foi'));
    expect(library.takeChanges()).toEqual(['/campaign/paravent.yaml']);
    expect(told(findings())).toEqual(['p error unknown-gauge Sens']);
  });
});

test('A variant wears a whole copy of the armor, unless it says what is left.', () => {
  const variants = '\n---\nname: C\nextends: A\n---\nname: D\nextends: A\narmor: { life: 5 }';
  for (const worn of ['R', '{ name: R, life: 20 }']) {
    const { campaign, sheet } = temple({ armor: 'life: 50', character: `armor: ${worn}${variants}` });
    expect(campaign.character(sheet('C')).sheet.armor).not.toHaveProperty('life');
    expect(campaign.character(sheet('D')).sheet.armor).toEqual({ name: 'R', life: 5 });
  }
});
