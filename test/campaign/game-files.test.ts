import { describe, expect, it } from 'vitest';
import { wanted } from '../engine/systems/custom/support';
import { campaignOf } from '../support/campaign';

const GAME = 'donjon.game.yaml';

/** Donjon, with the first `before` of one of its files changed. */
function changed(before, after, file = GAME, more = {}) {
  const files = wanted('donjon');
  expect(files[file]).toContain(before);
  return campaignOf({ ...files, [file]: files[file].replace(before, after), ...more });
}

const told = ({ findings }) =>
  findings().map(({ file, severity, code, text }) => `${file} ${severity} ${code}: ${text}`);

it.each(['donjon', 'enquete', 'serments'])('%s has no finding as it is written', (id) => {
  expect(campaignOf(wanted(id)).findings()).toEqual([]);
});

describe('a fault in a game file is reported once, on its line', () => {
  it.each([
    ['floor((Force - 10) / 2)', 'Mod Force + 1', 'game-rule: Mod Force + 1', 'Mod Force → Mod Force'],
    [
      'armor: { bonus: 0 }',
      'armor: { bonus: Défense }',
      'game-rule: CA + armor.bonus',
      'Défense → armor.bonus → Défense',
    ],
    ['(Force - 10)', '(Forse - 10)', 'unknown-trait: Forse', '“Force”'],
    ['1d20 + weapon.bonus', '1d20 + weapon.bonsu', 'unknown-trait: weapon.bonsu', '“weapon.bonus”'],
    ['target.Défense', 'target.Defence', 'unknown-trait: target.Defence', '“target.Défense”'],
    ['CA + armor.bonus', 'CA + weapon.bonus', 'unknown-trait: weapon.bonus', 'cannot read “weapon.bonus”'],
    ['1d20 + weapon.bonus', '1d20 + score', 'unknown-trait: score', 'cannot read “score”'],
    ['CA + armor.bonus', 'CA + Maîtrise', 'unknown-trait: Maîtrise', 'add it to “attributes”'],
    ['natural = 1 or', 'natural = 1 ou', 'unknown-trait: ou total', '“or” for “ou”'],
    ['1d20 + weapon.bonus', '1d20 + weapon.bonus vs target.Défense', 'bad-expression', 'one whole number'],
    ['CA + armor.bonus', 'CA + 1d4', 'bad-expression: 1d4', 'cannot roll'],
    ['1d20 + score', '3d + score', 'bad-expression: 3d', 'sides'],
    ['1d20 + score', '1d6r<7 + score', 'bad-expression', 'again'],
    [
      '- name: Touché',
      '- name: Touché\n        when: total > target.Défense',
      'game-rule: outcomes',
      'No outcome holds for total = ',
    ],
    ['{ life: PV }', '{ life: PV, skills: Talents }', 'game-rule: skills', 'already have a key'],
    ['{ life: PV }', '{ life: PV, force: Force }', 'game-rule: force', 'already has something called'],
    ['{ life: PV }', '{ mana: Mana, life: PV }', 'game-rule: life', 'Put it first'],
    ['plus: 0 }', 'plus: 0, cost: 1 }', 'game-rule: cost', 'already have a key'],
    ['Charisme, CA]', 'Charisme, CA, total]', 'game-rule: total', 'already has a meaning'],
    ['Charisme, CA]', 'Charisme, CA, constructor]', 'game-rule: constructor', 'could not read'],
    ['armor: { bonus: 0 }', 'armor: { bonus: 1d4 }', 'game-rule: 1d4', 'takes no dice'],
    ['{ life: PV }', '{ life: PV, mana: }', 'missing-field: mana', 'no value'],
    [
      '- name: Touché',
      '- name: Touché\n        effect: { name: X, to: Froce, value: 1 }',
      'unknown-trait: Froce',
      '“Force”',
    ],
    [
      '- name: Touché',
      '- name: Touché\n        effect: { name: X, each-turn: { mana: -1 } }',
      'unknown-gauge: mana',
      'No gauge',
    ],
    ['derived:', 'derives:', 'unknown-key: derives', '“derived”'],
    ['[10, 15, 20]', 'facile', 'invalid-value: facile', 'whole number'],
    ['  roll: 1d20 + score\n', '', 'missing-field', '“roll”'],
    ['id: donjon\n', '', 'missing-field', '“id”'],
    ['Charisme, CA]', 'Charisme, CA', 'syntax', ''],
  ])('%j as %j', (before, after, finding, message) => {
    const made = changed(before, after);
    const errors = made.findings().filter(({ severity }) => severity === 'error');
    expect(errors.map(({ file, code, text }) => `${file} ${code}: ${text}`)).toEqual([
      expect.stringContaining(`${GAME} ${finding}`),
    ]);
    expect(errors[0].message).toContain(message);
    expect(made.findings().filter(({ file }) => file !== GAME)).toEqual([]);
    const problems = made.campaign.sheets().map((sheet) => made.campaign.problems(sheet).map(({ file }) => file.path));
    expect(problems).toEqual(Array(4).fill([`/campaign/${GAME}`]));
  });

  it.each(['', '- a\n- b\n', '\0'])('even if it is only %j', (text) => {
    const made = campaignOf({ ...wanted('donjon'), [GAME]: text, 'n.md': '`roll: Brunehaut: Mod Force`' });
    expect(made.findings().map(({ file, severity }) => [file, severity])).toEqual([[GAME, 'error']]);
  });

  it('but tests that cover every result need no last resort', () => {
    expect(told(changed('- name: Touché', '- name: Touché\n        when: total >= target.Défense'))).toEqual([]);
  });

  it.each([
    ['plus: 0 }', 'plus: 0, portée: 1 }', 'unused-field: portée'],
    ['1d20 + score', '1d20', 'game-rule: 1d20'],
    ['1d20 + weapon.bonus', '(weapon.bonus)d20>=9', 'game-rule: (weapon.bonus)d20>=9'],
    ['life <= 0', 'life < 0', 'game-rule: life < 0'],
    ['out: life <= 0', 'actions: 0', 'game-rule: 0'],
    ['        when: natural = 1 or total < target.Défense\n', '', 'game-rule: Touché'],
    ['- name: Touché', '- name: Touché\n        effect: Sonné', 'unknown-condition: Sonné'],
  ])('and what does nothing is a warning: %j as %j', (before, after, finding) => {
    const made = changed(before, after);
    expect(told(made)).toEqual([`${GAME} warning ${finding}`]);
    expect(made.campaign.encounter(made.sheet('Le gué'))).toBeDefined();
  });
});

it.each([
  ['{ life: PV, f: Force }', ['Force']],
  ['{ life: athletisme }', ['athletisme']],
  ['{ life: PV, d: Défense }', ['Défense']],
  ['{ life: PV, mana: pv }', ['pv']],
  ['{ life: Mana, mana: Magie }', ['Mana']],
  ['{ corps: PV, esprit: Vie }', ['Vie']],
  ['{ life: PV, plaques: Armure }', ['Armure']],
  ['{ life: Damage }', ['Damage']],
  ['{ corps: Vie, mana: Mana }', []],
])('the gauges %s get a warning on each label that is taken: %j', (gauges, labels) => {
  const game = `id: g\nattributes: [Force]\nskills: [Athlétisme]\nderived: { Défense: Force }\ngauges: ${gauges}`;
  expect(told(campaignOf({ 'paravent.yaml': 'system: g', 'g.game.yaml': game }))).toEqual(
    labels.map((label) => `g.game.yaml warning game-rule: ${label}`),
  );
});

it('an attack that no outcome makes a hit is a warning', () => {
  const game = 'id: g\nfight:\n  attack: { roll: 1d6, outcomes: [{ name: Hit, when: total > 3 }, { name: Miss }] }';
  const toldOf = (text) => told(campaignOf({ 'paravent.yaml': 'system: g', 'g.game.yaml': text }));
  expect(toldOf(game)).toEqual(['g.game.yaml warning game-rule: outcomes']);
  expect(toldOf(game.replace('name: Hit', 'name: Hit, success: true'))).toEqual([]);
});

it.each([
  ['donjon.yaml', GAME],
  ['game.yaml', GAME],
  ['donjon.jeu.yml', GAME],
  ['donjon.game.yaml.txt', GAME],
  ['donjon.game copy.yaml', 'donjon copy.game.yaml'],
])('a game in %s is told to become %s', (name, renamed) => {
  const { [GAME]: game, ...others } = wanted('donjon');
  const found = campaignOf({ ...others, [name]: game, 'job.yaml': 'id: job\ncheck: weekly' }).findings();
  expect(found.filter(({ code }) => code === 'wrong-suffix').map(({ file, fixes }) => [file, fixes[0].rename])).toEqual(
    [[name, renamed]],
  );
});

it('a note cannot roll a technique that has no roll, and says why', () => {
  const more = { 'a.technique.yaml': 'name: Trait\ndice: 1d10', 'n.md': '`roll: Pillard: Trait`' };
  const made = changed('life: 9', 'life: 9\ntechniques: [Trait]', 'troupe.character.yaml', more);
  expect(made.findings().map(({ message }) => message)).toEqual(['“Trait” has no roll of its own.']);
});

describe('an id that is taken', () => {
  it('by another file is an error in the copy, and the campaign still plays', () => {
    const made = campaignOf({ ...wanted('donjon'), 'donjon copy.game.yaml': 'id: donjon' });
    expect(told(made)).toEqual(['donjon copy.game.yaml error duplicate-name: donjon']);
    expect(made.campaign.encounter(made.sheet('Le gué'))).toBeDefined();
  });

  it('by one of Paravent’s games leaves that game as it is', () => {
    const made = campaignOf({ 'paravent.yaml': 'system: scion', 'scion.game.yaml': 'id: Scion' });
    expect(told(made)).toEqual(['scion.game.yaml warning duplicate-name: Scion']);
    expect(made.campaign.rules('scion').system.family).toBe('scion');
  });
});

it('a file that nothing plays may be another tool’s: it gets no error, and no fix is applied to it', () => {
  const made = campaignOf({ 'paravent.yaml': 'system: saga', 'level.game.yaml': 'nom: Niveau 1\ntiles: 3' });
  expect(new Set(made.findings().map(({ severity }) => severity))).toEqual(new Set(['warning']));
  expect(made.library.sureFixes('/campaign/level.game.yaml')).toEqual([]);
  made.library.takeChanges();
  made.library.set('/campaign/a.character.yaml', 'system: level\nname: A');
  expect(made.library.takeChanges()).toEqual(['/campaign/level.game.yaml']);
  expect(made.findings()[0].severity).toBe('error');
});

describe('sheets are checked against their game', () => {
  const TROUPE = 'troupe.character.yaml';

  it.each([
    ['life: 9', 'lief: 9', 'unknown-key: lief'],
    ['life: 9\n', '', 'missing-field: name'],
    ['life: 9', 'life: beaucoup', 'invalid-value: beaucoup'],
    ['life: 9', 'life: { max: 9, current: 12 }', 'above-maximum: 12'],
    ['plus: 2', 'damage: 2', 'unknown-key: damage'],
    ['bonus: Mod Force + 2', 'bonus: Mod Forse + 2', 'unknown-trait: Mod Forse'],
    ['Mod Force + Athlétisme', 'Mod Sagesse + Athlétisme', 'unknown-trait: Mod Sagesse'],
    ['name: Pillard', 'name: Pillard\nsystem: donjom', 'invalid-value: donjom'],
  ])('%j as %j', (before, after, finding) => {
    expect(told(changed(before, after, TROUPE))).toEqual([`${TROUPE} error ${finding}`]);
  });

  it.each([
    ['Force: 10', 'Froce: 10', 'Froce'],
    ['CA: 13', 'AC: 13', 'AC'],
  ])('%j as %j gets a hint, since the rules would count 0', (before, after, name) => {
    expect(told(changed(before, after, TROUPE))).toEqual([`${TROUPE} hint likely-typo: ${name}`]);
  });

  it('whose formula may fail for one of them', () => {
    const [{ message }] = changed('CA + armor.bonus', 'CA + armor.bonus / Athlétisme').findings();
    expect(message).toMatch(/game file.*divides by zero/);
    expect(told(changed('CA + armor.bonus', 'CA + armor.bonus / Athlétisme'))).toEqual([
      `${TROUPE} error formula-fails: Pillard`,
    ]);
  });

  it.each([
    ['bonus: Défense', 'worked out from itself'],
    ['bonus: 1d4', 'takes no dice'],
  ])('and an armor with %s cannot give a derived value', (field, message) => {
    const found = changed('bonus: 5', field, 'haubert.armor.yaml').findings();
    expect(found).toMatchObject([{ file: TROUPE, code: 'formula-fails', message: expect.stringContaining(message) }]);
  });

  it.each([
    ['roll: Force, damage: 2', 'warning game-rule: Force'],
    ['roll: Force vs 9, bonus: 2', 'warning unused-field: bonus'],
    ['damage: 2, damage-to: mana', 'error unknown-gauge: mana'],
  ])('and so is a technique with %s', (keys, finding) => {
    const made = campaignOf({ ...wanted('donjon'), 't.technique.yaml': `{ name: T, ${keys} }` });
    expect(told(made)).toEqual([`t.technique.yaml ${finding}`]);
  });

  it('an encounter’s own values and the house rules too', () => {
    const more = {
      'paravent.yaml': 'system: donjon\nhouse-rules: { donjon: { armor-wear: damage, check-roll: 1d6 } }',
    };
    expect(told(changed('count: 2', 'with: { life: 3, mana: 1 }', 'gue.encounter.yaml', more))).toEqual([
      'gue.encounter.yaml error unknown-key: mana',
      'paravent.yaml error unknown-house-rule: check-roll',
    ]);
  });

  it('a gauge’s key may have capitals and accents, and be typed without', () => {
    const files = {
      'g.game.yaml': 'id: g\ngauges: { Santé: Santé }',
      'a.character.yaml': 'system: g\nname: A\nsante: 3/5',
    };
    const made = campaignOf(files);
    expect([told(made), made.sheet('A').data.Santé]).toEqual([[], { max: 5, current: 3 }]);
  });
});

describe('editing a game file', () => {
  it('rechecks its campaign at each change, and no other', () => {
    const inFolder = (id) => Object.entries(wanted(id)).map(([name, text]) => [`${id}/${name}`, text]);
    const made = campaignOf(Object.fromEntries([...inFolder('donjon'), ...inFolder('serments')]));
    const [path, text] = [`/campaign/donjon/${GAME}`, wanted('donjon')[GAME]];
    const before = [made.sheet('Brunehaut'), made.sheet('La passeuse')];
    const kept = () => [made.sheet('Brunehaut') === before[0], made.sheet('La passeuse') === before[1]];

    made.library.edit(path, `# Un mot\n${text}`);
    expect([kept(), made.library.takeChanges()]).toEqual([[true, true], []]);
    made.library.edit(path, text.replace('life: PV', 'life: PV, mana: Mana'));
    expect([kept(), made.library.takeChanges()]).toEqual([[false, true], ['/campaign/donjon/troupe.character.yaml']]);
    expect(made.findings().map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringContaining('“mana” is missing')),
    );
    made.library.revert(path);
    expect(made.findings()).toEqual([]);
  });

  it('stops play while an effect names a trait that no sheet has', () => {
    const made = changed('- name: Touché', '- name: Touché\n        effect: { name: X, to: Crochetage, value: 1 }');
    const plays = () =>
      [made.campaign.encounter(made.sheet('Le gué')), made.campaign.characterSource('donjon').rules()].map(Boolean);
    expect(plays()).toEqual([false, false]);
    made.library.set('/campaign/b.character.yaml', '{ name: B, life: 1, skills: { Crochetage: 1 } }');
    expect(plays()).toEqual([true, true]);
    made.library.remove('/campaign/b.character.yaml');
    expect(plays()).toEqual([false, false]);
    made.library.set('/campaign/paravent.yaml', 'system: donjon\nseverity: { unknown-trait: warning }');
    expect(plays()).toEqual([true, true]);
  });

  it('leaves one finding when the file is gone, and none when it is back', () => {
    const made = campaignOf(wanted('donjon'));
    made.library.remove(`/campaign/${GAME}`);
    expect(told(made)).toEqual(['paravent.yaml error invalid-value: donjon']);
    made.library.set('/campaign/règles/autre.game.yml', wanted('donjon')[GAME]);
    expect(told(made)).toEqual([]);
  });
});
