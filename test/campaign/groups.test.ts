import { describe, expect, test } from 'vitest';
import { startFight } from '../../src/engine/fight/decide';
import { campaignOf } from '../support/campaign';
import { exampleFiles } from '../support/crowds';

const SHEETS = {
  'paravent.yaml': 'system: forum-d100\ngroups:\n  Équipe: [Ana, Bob]\n',
  'a.character.yaml':
    'name: Ana\nlife: { max: 20, current: 15 }\nskills: { Tir: 60, Nage: 30 }\nconditions: [Poison]\n',
  'b.character.yaml': 'name: Bob\nlife: 12\nskills: { Tir: 40 }\n',
  'g.character.yaml': 'name: Garde\nlife: 10\n',
  'c.armor.yaml': 'name: Cotte\nprotection: 3\n',
};

function campaignWith(encounter, more = {}) {
  const files = campaignOf({ ...SHEETS, 'e.encounter.yaml': `name: E\n${encounter}\n`, ...more });
  const fighters = () => {
    const { rules, entrants } = files.campaign.encounter(files.sheet('E'));
    return startFight(rules, entrants).fight.fighters;
  };
  return {
    ...files,
    fighters,
    found: () => files.findings().map(({ code, severity, text }) => [code, severity, text]),
  };
}

const sides = (ours, theirs = 'Garde') => `sides: { PJ: [${ours}], Foes: [${theirs}] }`;

test('the temple, with its group, its sergeant and its latecomer, has no finding', () => {
  expect(campaignOf(exampleFiles('saint-seiya')).findings()).toEqual([]);
});

describe('a group', () => {
  test('stands for its members on a side, each with the options of the line', () => {
    const { fighters, found } = campaignWith(sides('{ character: equipe, hidden: true }'));
    expect(found()).toEqual([]);
    expect(fighters().map(({ name, hidden }) => [name, hidden])).toEqual([
      ['Ana', true],
      ['Bob', true],
      ['Garde', false],
    ]);
    expect(
      campaignWith(sides('Équipe x2'))
        .fighters()
        .map(({ name }) => name),
    ).toEqual(['Ana 1', 'Ana 2', 'Bob 1', 'Bob 2', 'Garde']);
  });

  test('whose player character is listed again gets a warning', () => {
    const player = { 'b.character.yaml': `player: Place 1\n${SHEETS['b.character.yaml']}` };
    const found = (ours) => campaignWith(sides(ours), player).found();
    expect(found('Équipe, Bob')).toEqual([['doubtful-value', 'warning', 'Bob']]);
    expect([found('Équipe, Ana'), found('Bob, Bob'), found('Équipe, { character: Bob, name: Reflet }')]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test('follows paravent.yaml as it changes', () => {
    const { fighters, library } = campaignWith(sides('Équipe'));
    expect(fighters()).toHaveLength(3);
    library.set('/campaign/paravent.yaml', 'system: forum-d100\ngroups: { Équipe: [Bob] }\n');
    expect(fighters().map(({ name }) => name)).toEqual(['Bob', 'Garde']);
  });

  test('with an unknown member is a finding with a fix, and its encounter cannot start', () => {
    const files = campaignWith(sides('Équipe'), {
      'paravent.yaml': 'system: forum-d100\ngroups: { Équipe: [Ana, Bobb] }\n',
    });
    expect(files.found().sort()).toEqual([
      ['unknown-reference', 'error', 'Bobb'],
      ['unknown-reference', 'error', 'Équipe'],
    ]);
    expect(files.findings('paravent.yaml')[0].fixes[0].title).toBe('Change to “Bob”');
    expect(files.campaign.encounter(files.sheet('E'))).toBeUndefined();
    files.library.set('/campaign/new.character.yaml', 'name: Bobb\nlife: 3\n');
    expect(files.found()).toEqual([]);
  });

  test.each([
    ['{ Ana: [Bob] }', ['duplicate-name', 'error', 'Ana']],
    ['{ Tous: [Ana, ana] }', ['duplicate-name', 'warning', 'ana']],
    ['{ Un: [Ana], Tous: [Un] }', ['unknown-reference', 'error', 'Un']],
    ['{ Tous: [] }', ['invalid-value', 'error', 'Tous']],
  ])('written as %s gets one finding', (groups, finding) => {
    expect(campaignWith(sides('Ana'), { 'paravent.yaml': `system: forum-d100\ngroups: ${groups}\n` }).found()).toEqual([
      finding,
    ]);
  });

  test('that is misspelled on a side is suggested', () => {
    expect(campaignWith(sides('Equippe')).findings()[0].fixes[0].title).toBe('Change to “Équipe”');
  });

  test("in a note's roll is checked for each member", () => {
    const found = (roll) => campaignWith(sides('Ana'), { 'n.md': `\`roll: ${roll}\`` }).found();
    expect(found('Équipe: Tir')).toEqual([]);
    expect(found('Équipe: Nage')).toEqual([['unknown-trait', 'error', 'Nage']]);
    expect(found('Équippe: Tir')).toEqual([['unknown-reference', 'error', 'Équippe']]);
  });
});

describe('auto', () => {
  const automatic = (names) =>
    campaignWith(
      `${sides('Équipe', '{ character: Garde, count: 3 }, { character: Garde, name: Chef }')}\nauto: ${names}`,
    );

  test.each([
    ['[Foes]', ['Garde 1', 'Garde 2', 'Garde 3', 'Chef']],
    ['[Garde]', ['Garde 1', 'Garde 2', 'Garde 3']],
    ['[garde 2, Chef]', ['Garde 2', 'Chef']],
    ['Équipe', ['Ana', 'Bob']],
  ])('%s leaves these to their tactic', (names, expected) => {
    expect(
      automatic(names)
        .fighters()
        .flatMap(({ name, auto }) => (auto === 'plays' ? name : [])),
    ).toEqual(expected);
  });

  test('with an unknown name is a finding that lists the choices', () => {
    const [found, ...others] = automatic('[Foez, Chef]').findings();
    expect([found.code, found.text, found.fixes[0].title, others]).toEqual([
      'unknown-reference',
      'Foez',
      'Change to “Foes”',
      [],
    ]);
    expect(found.message).toContain('PJ, Foes, Ana, Bob, Garde, Chef');
  });

  test('a script is checked up to the first automatic move', () => {
    const script = (steps) => campaignWith(`${sides('Bob')}\nauto: [Garde]\nscript: ${steps}`).found();
    expect(script('[{ do: pass, by: Bob }, { do: pass, by: Bob }]')).toEqual([]);
    expect(script('[{ do: pas, by: Bob }]').map(([code]) => code)).toEqual(['refused-step']);
  });

  test('the steps that set the scene come before any move, and are all checked', () => {
    const script = 'script: [{ do: auto, target: PJ }, { do: heal, target: Nobody, amount: 3 }]';
    const { found } = campaignWith(`${sides('Bob')}\nauto: [Garde]\n${script}`);
    expect(found().map(([code]) => code)).toEqual(['refused-step']);
  });
});

describe('with', () => {
  const line = (values) => campaignWith(sides(`Ana, { character: Ana, name: Double, with: ${values} }`));

  test('replaces values for its line alone, and keeps the rest of the sheet with its wounds', () => {
    const [ana, double] = line('{ skills: { tir: 90% }, armor: Cotte }').fighters();
    expect([ana.character.sheet.skills, ana.character.armor]).toEqual([{ Tir: 60, Nage: 30 }, undefined]);
    expect(double.character.sheet.skills).toEqual({ tir: '90%', Nage: 30 });
    expect([double.character.armor.protection, double.gauges.life, double.effects.length]).toEqual([3, 15, 1]);
  });

  test('a trait that is nearly one of the sheet’s gets a warning', () => {
    const found = (skill) => campaignWith(sides(`{ character: Ana, with: { skills: { ${skill}: 50 } } }`)).found();
    expect([found('Nagge'), found('Escalade')]).toEqual([[['doubtful-value', 'warning', 'Nagge']], []]);
  });

  test('a gauge starts full, unless only what is left of it is given', () => {
    const life = (values) =>
      line(values)
        .fighters()
        .map(({ gauges, meters }) => [gauges.life, meters[0].max])[1];
    expect([life('{ life: 100 }'), life('{ life: { current: 4 } }')]).toEqual([
      [100, 100],
      [4, 20],
    ]);
  });

  test.each([
    ['{ lif: 100 }', ['unknown-key', 'error', 'lif']],
    ['{ life: beaucoup }', ['invalid-value', 'error', 'beaucoup']],
    ['{ life: { current: 50 } }', ['above-maximum', 'error', '50']],
    ['{ armor: Cote }', ['unknown-reference', 'error', 'Cote']],
    ['{ weapons: [{ name: Arc, skill: Tire, damage: 2 }] }', ['unknown-trait', 'error', 'Tire']],
    ['{ notes: Rien }', ['unused-field', 'warning', 'notes']],
    ['12', ['invalid-value', 'error', '12']],
  ])('%s is checked as on a sheet', (values, finding) => {
    const files = line(values);
    expect(files.found()).toEqual([finding]);
    expect(files.campaign.encounter(files.sheet('E')) !== undefined).toBe(finding[1] === 'warning');
  });
});
