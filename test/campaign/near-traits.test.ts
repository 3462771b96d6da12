import { describe, expect, test } from 'vitest';
import { parseExpression } from '../../src/engine/formula/parse';
import { characterState } from '../../src/engine/sheet/meters';
import { calledRoll, meantRoll } from '../../src/engine/sheet/named-roll';
import { planCheck } from '../../src/engine/sheet/plan';
import { campaignOf } from '../support/campaign';
import { fixed, underlined } from './aethys';

const PATH = 'a.character.yaml';
const HEADS = {
  'forum-d100': 'life: 20',
  saga: 'life: 20',
  'saint-seiya': 'rank: 1\nlife: 20\ncosmos: 9\nactions: 1',
  scion: 'legend: 3\nwillpower: 5',
};

function open(system, lines, others = {}) {
  const files = campaignOf({
    'paravent.yaml': `system: ${system}`,
    [PATH]: `name: Noa\n${HEADS[system]}\n${lines}\n`,
    ...others,
  });
  const rules = files.campaign.rules(system);
  const character = files.campaign.character(files.sheet('Noa'));
  const state = character && characterState(rules, character);
  const pool = (expression) => planCheck(rules, state, { expression }).dice[0].count;
  return {
    ...files,
    score: (key) => rules.prepare(character).score(key),
    derived: (key) => rules.system.derive(rules, state).find((value) => value.key === key).value,
    pool: (roll) => pool(parseExpression(roll, { vocabulary: rules.prepare(character).vocabulary })),
    openPool: (roll) => pool(rules.parse(roll)),
  };
}

const BODY = 'attributes: { Strength: 3, Dexterity: 4, Stamina: 3, Wits: 3 }';

describe('The only entry with a note or a mark is the trait itself', () => {
  test.each([
    'Melee (Swords)',
    'Mêlée [épées]',
    'Melee*',
    '* Melee',
    '☒ Melee',
    '(x) Melee',
    'Melee: Swords',
    'Melee - Swords',
  ])('%s', (name) => {
    const noa = open('scion', `${BODY}\nskills: { "${name}": 4 }`);
    expect(noa.findings()).toEqual([]);
    expect(noa.pool('Dexterity + Melee')).toBe(8);
  });

  test.each([
    ['saint-seiya', 'attributes: { Psychisme (7e sens): 6 }', 'psyche'],
    ['saga', 'attributes: { Force: 1 }\nskills: { Esquive†: 6 }', 'dodge'],
    ['forum-d100', 'skills: { Parade (épée): 6 }', 'counter'],
  ])('in %s', (system, lines, key) => {
    const noa = open(system, lines);
    expect([noa.findings(), noa.score(key)]).toEqual([[], 6]);
  });

  test.each(['Melee', 'Melee (Swords)'])('for a weapon, a parry and a modifier that say %s', (skill) => {
    const noa = open(
      'scion',
      `${BODY}
skills: { Melee (Swords): 4, Athletics (Running): 3 }
weapons: [{ name: Sword, skill: ${skill}, accuracy: 1, damage: 3, defense: 1, speed: 4 }]
modifiers: [{ name: Relic, value: 2, to: ${skill} }]`,
    );
    expect(noa.findings()).toEqual([]);
    // Parry is (4 + 4 + 1) / 2 and Dodge (4 + 3 + 3) / 2, rounded up.
    expect([noa.derived('parryDv'), noa.derived('dodgeDv')]).toEqual([5, 5]);
    expect([noa.pool('Dexterity + Melee'), noa.pool('Dexterity + Melee (Swords)')]).toEqual([10, 10]);
  });

  test('and takes the Epic dots that are written under either name', () => {
    for (const name of ['Dexterity', 'Dexterity*']) {
      const noa = open('scion', `attributes: { Dexterity*: 4 }\nepic: { ${name}: 2 }`);
      // (4 + 0 + 3) / 2, rounded up, and 2 successes.
      expect([noa.findings(), noa.derived('dodgeDv')]).toEqual([[], 6]);
    }
  });

  test('but not beside the plain trait', () => {
    const noa = open('scion', `${BODY}\nskills: { Melee (Swords): 4, Melee: 2 }`);
    expect([noa.findings(), noa.pool('Melee'), noa.pool('Melee (Swords)')]).toEqual([[], 2, 4]);
  });

  test('and a script that counted it as 0 gets a warning, not an error', () => {
    const encounter = `name: e
sides: { A: [Noa], B: [{ character: Noa, name: Bo }] }
script: [{ do: check, by: Noa, roll: Dexterity + Melee, dice: [1, 2, 3, 4] }]`;
    const { findings } = open('scion', `${BODY}\nskills: { Melee (Swords): 4 }`, { 'e.encounter.yaml': encounter });
    expect(findings()).toMatchObject([{ code: 'refused-step', severity: 'warning' }]);
    const wrong = { 'e.encounter.yaml': encounter.replace('[1, 2, 3, 4]', '[1]') };
    expect(open('scion', `${BODY}\nskills: { Melee (Swords): 4 }`, wrong).findings()).toMatchObject([
      { code: 'refused-step', severity: 'error' },
    ]);
  });
});

describe('A trait that the rules do not find gets a warning, in the language of the sheet', () => {
  test.each([
    ['saint-seiya', 'attributes: { Vigueur: 3, Psy: 6 }', 'Psy', 'Psychisme'],
    ['saint-seiya', 'attributes: { Vigor: 3, PSY: 6 }', 'PSY', 'Psyche'],
    ['saint-seiya', 'attributes: { Vigueur: 3 }\nskills: { Art martial: 6 }', 'Art martial', 'Arts martiaux'],
    ['saint-seiya', 'attributes: { Vigueur: 3 }\nskills: { Prières: 6 }', 'Prières', 'Prière'],
    ['saint-seiya', 'attributes: { Vigueur: 3 }\nskills: { Tech. spé.: 6 }', 'Tech. spé.', 'Technique spéciale'],
    ['saint-seiya', 'attributes: { Vigueur: 3 }\nskills: { A.M.: 6 }', 'A.M.', 'Arts martiaux'],
    ['saint-seiya', 'attributes: { Vigor: 3 }\nskills: { MartialArts: 6 }', 'MartialArts', 'Martial arts'],
    ['scion', 'attributes: { Force: 3, Dex: 6 }', 'Dex', 'Dextérité'],
    ['scion', 'attributes: { Strength: 3, Dex (agile): 6 }', 'Dex (agile)', 'Dexterity'],
    ['scion', 'attributes: { Force: 3 }\nskills: { Vig: 6 }', 'Vig', 'Vigilance'],
    ['scion', 'attributes: { Force: 3 }\nskills: { Sport: 6 }', 'Sport', 'Sports'],
    ['scion', 'attributes: { Wits: 3 }\nskills: { X Brawl: 6 }', 'X Brawl', 'Brawl'],
    ['saga', 'attributes: { Force: 3, Réactions: 6 }', 'Réactions', 'Réaction'],
    ['forum-d100', 'skills: { Dodges: 6 }', 'Dodges', 'Dodge'],
    ['forum-d100', 'skills: { Esquives: 6 }', 'Esquives', 'Esquive'],
  ])('%s: %j', (system, lines, name, meant) => {
    const { findings, file } = open(system, lines);
    expect(findings()).toMatchObject([
      { code: 'unread-trait', severity: 'warning', text: name, message: expect.stringContaining(`Write “${meant}”`) },
    ]);
    const mended = open(system, '', { [PATH]: fixed(file(PATH).text, findings()[0]) });
    expect([mended.findings(), mended.score(meant)]).toEqual([[], 6]);
  });

  test('in a variant that means to change what it inherits', () => {
    const others = { 'b.character.yaml': 'name: Bo\nextends: Noa\nattributes: { Dex: 5 }' };
    expect(underlined(open('scion', BODY, others).findings())).toEqual(['unread-trait: Dex']);
  });

  test('for each of two specialties', () => {
    const noa = open('scion', `${BODY}\nskills: { Melee (Swords): 4, Melee (Axes): 2 }`);
    expect(underlined(noa.findings())).toEqual(['unread-trait: Melee (Swords)', 'unread-trait: Melee (Axes)']);
    expect([noa.score('melee'), noa.pool('Melee (Axes)')]).toEqual([0, 2]);
  });

  test('for a skill that hides the field of the same trait', () => {
    expect(underlined(open('forum-d100', 'dodge: 40\nskills: { Esquive: 30 }').findings())).toEqual([
      'unread-trait: Esquive',
    ]);
  });

  test.each([
    ['Epic Stamina: 2', 'epic: { Stamina: 2 }'],
    ['Vigueur épique: 2', 'epic: { Stamina: 2 }'],
    ['Stamina (Epic): 2', 'epic: { Stamina: 2 }'],
    ['Epic Sta: 2', 'epic: { Stamina: 2 }'],
    ['Charisma (Epic): 2', 'epic: { Charisma: 2 }'],
  ])('for %s among the attributes', (entry, advice) => {
    const noa = open('scion', `attributes: { Stamina: 3, ${entry} }`);
    expect(noa.findings()).toMatchObject([{ code: 'unread-trait', message: expect.stringContaining(advice) }]);
    expect(noa.score('charisma')).toBe(0);
  });

  test('for Legend among the attributes', () => {
    const { findings } = campaignOf({ [PATH]: 'system: scion\nname: Noa\nattributes: { Legend: 3 }' });
    expect(findings()).toMatchObject([{ code: 'unread-trait', message: expect.stringContaining('“legend: 3”') }]);
  });
});

test.each([
  ['scion', `${BODY}\nskills: { Lance: 2, Arts martiaux: 1, Epic Poetry: 1, Force d'âme: 2 }`],
  ['scion', `${BODY}\nskills: { Craft (Wood): 2, Craft (Iron): 1, "Art: Song": 1, "Art: Dance": 1 }`],
  ['saint-seiya', 'attributes: { Psychisme: 3, Psy: 1 }\nskills: { Art: 2, Technique: 1, Vig: 1 }'],
  ['forum-d100', 'dodge: 40\nskills: { Esquive: 40, Conduite: 20 }'],
])('A trait of the table’s own is left alone in %s: %j', (system, lines) => {
  expect(open(system, lines).findings()).toEqual([]);
});

describe('Scion’s abilities', () => {
  const ALL =
    'Academics, Animal Ken, Art, Athletics, Awareness, Brawl, Command, Control, Craft, Empathy, Fortitude, Integrity, Investigation, Larceny, Marksmanship, Medicine, Melee, Occult, Politics, Presence, Science, Stealth, Survival, Thrown';

  test('all 24 roll the rest of the pool when untrained', () => {
    const noa = open('scion', BODY);
    expect(ALL.split(', ').map((ability) => noa.pool(`Wits + ${ability}`))).toEqual(Array(24).fill(3));
    expect(noa.pool('Willpower + Integrity + Legend')).toBe(8);
  });

  test('answer to both languages, in a power too', () => {
    const noa = open('scion', `${BODY}\nskills: { Occultisme: 2, Stealth: 1 }`);
    for (const pool of [noa.pool, noa.openPool])
      expect(['Occult', 'Furtivité', 'Occultisme', 'Discrétion'].map(pool)).toEqual([2, 1, 2, 1]);
  });

  test('keep their own values under two names, in a variant too', () => {
    const skills = 'skills: { Conduite: 1, Pilotage: 4 }';
    for (const lines of [`${BODY}\n${skills}`, `extends: Bo\n${skills}`]) {
      const noa = open('scion', lines, { 'b.character.yaml': `name: Bo\n${BODY}` });
      expect([noa.findings(), noa.pool('Conduite'), noa.pool('Pilotage')]).toEqual([[], 1, 4]);
    }
  });

  test('give way to a named roll, unless the sheet has the trait under that very name', () => {
    const rolls = 'rolls: { Discrétion: Dexterity + Stealth, Stealth: Wits }';
    const { campaign, sheet } = open('scion', `${BODY}\nskills: { Stealth: 1 }\n${rolls}`);
    for (const read of [meantRoll, calledRoll]) {
      const roll = (text) => read(campaign.rules('scion'), campaign.character(sheet('Noa')), text).expression;
      expect(['Discrétion', 'Stealth'].map(roll)).toEqual(['Dexterity + Stealth', 'Stealth']);
    }
  });

  test('do not cut a longer name in a power’s roll', () => {
    expect(open('scion', `${BODY}\nskills: { Science-fiction: 2 }`).openPool('Wits + Science-fiction')).toBe(5);
  });
});
