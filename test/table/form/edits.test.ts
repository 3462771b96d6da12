import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { SYSTEMS } from '../../../src/engine/systems';
import { idle, tableWith } from '../../support/session';
import { formOf, formOn } from './support';

const ANA = 'name: Ana\nlife: 20\n';
const character = (rest, others = {}) => formOf('forum-d100', { 'a.character.yaml': ANA + rest, ...others });
const set = (text) => ({ do: 'set', text });
const add = (text, key = undefined) => ({ do: 'add', text, key });
const REMOVE = { do: 'remove' };
const CHANGED = 'The sheet has changed since this was shown, so nothing was written.';

describe('what is written', () => {
  test.each([
    ['dodge: 30 # vif\n', 'dodge', set('46 %'), 'dodge: 46 % # vif\n'],
    ['dodge: "30"\n', 'dodge', set('46,5'), 'dodge: "46.5"\n'],
    ['dodge:\nxp: 1\n', 'dodge', set('12'), 'dodge: 12\nxp: 1\n'],
    ['dodge: 30\nxp: 1\n', 'dodge', set(' '), 'xp: 1\n'],
    ["player: 'Zoé'\n", 'player', set("L'autre"), "player: 'L''autre'\n"],
    ['', 'player', set('007'), 'player: "007"\n'],
    ['', 'player', set('Zoé: # la'), 'player: "Zoé: # la"\n'],
    ['description: Vive\n', 'description', set('Vive, et drôle'), 'description: Vive, et drôle\n'],
    ['', 'notes', set('# Un\n\n- deux'), 'notes: |-\n  # Un\n\n  - deux\n'],
    ['notes: un # ici\nxp: 1\n', 'notes', set('a\nb'), 'notes: |- # ici\n  a\n  b\nxp: 1\n'],
    ['notes: > # ici\n    un\nxp: 1\n', 'notes', set('a\nb'), 'notes: | # ici\n    a\n    b\nxp: 1\n'],
    ['notes: un\n  # reste\n', 'notes', set('a\nb'), 'notes: "a\\nb"\n  # reste\n'],
    ['', 'skills', add('60', 'Tir'), 'skills:\n  Tir: 60\n'],
    ['skills: { Tir: 46,5 %, x-a: 1 }\n', 'skills.Tir', set('7'), 'skills: { Tir: 7, x-a: 1 }\n'],
    ['skills: # ici\n  Tir: 60\n', 'skills.Tir', REMOVE, 'skills: {} # ici\n'],
    ['skills: { A: 1, # un\n  B: 2 }\n', 'skills.B', REMOVE, 'skills: { A: 1, # un\n   }\n'],
    ['skills:\n  A: 1 # un\n  B: 2\n', 'skills.A', { do: 'move', by: 1 }, 'skills:\n  B: 2\n  A: 1 # un\n'],
    ['skills:\n  "A": 1\n', 'skills.A', { do: 'rename', key: 'Tir' }, 'skills:\n  "Tir": 1\n'],
    ['', 'weapons', add('Arc'), 'weapons:\n  - { name: Arc }\n'],
    ['weapons:\n  name: Arc\n', 'weapons.0.damage', set('1d6+2'), 'weapons:\n  name: Arc\n  damage: 1d6+2\n'],
    [
      'weapons:\n  name: Arc # un\n  bonus: 1\n',
      'weapons',
      add('Dague'),
      'weapons:\n  - name: Arc # un\n    bonus: 1\n  - { name: Dague }\n',
    ],
    ['items:\n-\n  name: A\n- B\n', 'items.0', REMOVE, 'items:\n- B\n'],
    ['items: [Potion x3]\n', 'items.0.count', set('2'), 'items: [{ name: Potion, count: 2 }]\n'],
    ['items: Corde, longue\n', 'items', add('Clou'), 'items: ["Corde, longue", Clou]\n'],
    ['armor: Cuir\n', 'armor.name', set('Fer'), 'armor: Fer\n'],
    ['armor: Cuir\n', 'armor.life', set('3'), 'armor: { name: Cuir, life: 3 }\n'],
    ['armor: Cuir\n', 'armor.name', set(''), ''],
    ['counters: { Rage: 2/5 }\n', 'counters.Rage.current', set('4'), 'counters: { Rage: 4/5 }\n'],
    ['counters: { Rage: 5 }\n', 'counters.Rage.current', set('4'), 'counters: { Rage: { max: 5, current: 4 } }\n'],
    ['details: { Code: a }\n', 'details.Code', set('007'), 'details: { Code: "007" }\n'],
    ['x-s: &s { A: 1 }\nskills: *s\n', 'skills.A', set('2'), 'x-s: &s { A: 1 }\nskills: { A: 2 }\n'],
    ['x-s: &s { A: 1 }\nskills: { <<: *s }\n', 'skills.A', set('2'), 'x-s: &s { A: 1 }\nskills: { <<: *s, A: 2 }\n'],
  ])('%j, at %s', async (before, path, change, after) => {
    const form = await character(before);
    await form.change(path, change);
    expect(form.text()).toBe(ANA + after);
  });

  test('a cost that stands alone stays a percentage of Cosmos when it becomes a map', async () => {
    const form = await formOf('saint-seiya', { 't.technique.yaml': 'name: T\nuse: attack\ncost: 30\n' });
    await form.set('cost.cosmos', '40 %');
    expect(form.text()).toContain('cost: 40 %\n');
    await form.add('cost', '200', 'life');
    expect(parse(form.text()).cost).toEqual({ cosmos: '40%', life: 200 });
  });

  test('“Ana x3” keeps its count under another name', async () => {
    const form = await formOf('forum-d100', {
      'e.encounter.yaml': 'name: E\nsides: { A: [Ana x3], B: [Ana] }\n',
      'a.character.yaml': ANA,
    });
    await form.set('sides.A.0.name', 'Garde');
    expect(parse(form.text()).sides.A).toEqual([{ character: 'Ana', count: 3, name: 'Garde' }]);
  });

  test.each([
    ['dodge: &d 30\ncounter: *d\n', 'dodge', set('40'), 'YAML anchor'],
    ['skills: { Tir: 1, Épée: 2 }\n', 'skills.Tir', { do: 'rename', key: 'epee' }, '“Épée” is already here.'],
    ['skills: { Tir: 1 }\n', 'skills', add('2', 'TIR'), '“Tir” is already here.'],
    ['', 'skills', add('2', 'x-ray'), 'cannot start with “x-”'],
    ['', ['weapons', 3, 'name'], set('Arc'), CHANGED],
  ])('%j is refused at %s', async (rest, path, change, refusal) => {
    const form = await character(rest);
    expect((await form.send(path, change)).refusal).toContain(refusal);
    expect(form.text()).toBe(ANA + rest);
  });

  test('a letter that the file’s encoding lacks is refused', async () => {
    const form = await character('');
    form.table.session.host.library.set(form.view.file, Buffer.from(`${ANA}# Zoé\n`, 'latin1'));
    expect((await form.send('player', set('星矢'))).refusal).toContain('Save it as UTF-8');
  });
});

describe('a form that is behind its sheet', () => {
  const WEAPONS = 'items:\n  - Corde\n  - Corde\n  - Clou\n';

  test('edits made faster than it is drawn all land where they were meant', async () => {
    const form = await character(`skills: { Tir: 1 }\n${WEAPONS}`);
    const replies = await Promise.all([
      form.send('name', set('Anna')),
      form.send('life.max', set('30')),
      form.send('life.current', set('12')),
      form.send('skills.Tir', { do: 'rename', key: 'Arc' }),
      form.send('skills.Tir', set('60')),
      form.send('items.0', REMOVE),
      form.send('items.2', { do: 'move', by: -1 }),
      form.send('items.2.count', set('9')),
      form.send('items.1.name', set('Fil')),
    ]);
    expect(replies.filter(({ refusal }) => refusal)).toEqual([]);
    expect(parse(form.text())).toEqual({
      name: 'Anna',
      life: { max: 30, current: 12 },
      skills: { Arc: 60 },
      items: [{ name: 'Clou', count: 9 }, 'Fil'],
    });
  });

  test('a double click on Remove takes one item, even beside its twin', async () => {
    const form = await character(WEAPONS);
    const replies = await Promise.all([form.send('items.0', REMOVE), form.send('items.0', REMOVE)]);
    expect(replies.map(({ refusal }) => refusal)).toEqual([undefined, CHANGED]);
    expect(parse(form.text()).items).toEqual(['Corde', 'Clou']);
  });

  test('an edit follows its sheet when another is put above', async () => {
    const form = await character('');
    await form.table.edit('a.character.yaml', (text) => `name: Bob\nlife: 20\n---\n${text}`);
    await form.change('life.max', set('25'));
    expect(form.text()).toBe('name: Bob\nlife: 20\n---\nname: Ana\nlife: 25\n');
  });

  test.each([
    ['its list has shifted', 'items.2.name', (text) => text.replace('items:', 'items:\n  - Clou')],
    ['its value has changed', 'life.max', (text) => text.replace('20', '21')],
    ['its sheet has another name', 'life.max', (text) => text.replace('Ana', 'Bob')],
    ['its sheet has a namesake above', 'life.max', (text) => `${ANA}---\n${text}`],
    ['its sheet no longer parses', 'life.max', (text) => `${text}skills: { a: [\n`],
  ])('an edit is refused when %s', async (_why, path, change) => {
    const form = await character(WEAPONS);
    await form.table.edit('a.character.yaml', change);
    expect((await form.send(path, set('7'))).refusal).toBe(CHANGED);
    expect(form.text()).toBe(change(ANA + WEAPONS));
  });
});

describe('a variant', () => {
  const BASE =
    'name: Garde\nlife: { max: 20, current: 5 }\nxp: 3\nskills: { Tir: 45, Épée: 30 }\nitems: [Corde, Clou]\n';
  const HEAD = 'name: Chef\nextends: Garde\n';
  const variant = () => formOf('forum-d100', { 'v.character.yaml': HEAD, 'g.character.yaml': BASE });

  test('shows what it inherits, which is neither wounds nor experience', async () => {
    const form = await variant();
    const shown = ['life.max', 'life.current', 'xp', 'skills.Tir', 'items.1.name'].map(form.field);
    expect(shown.map(({ origin, control }) => `${origin} ${control.text}`)).toEqual([
      'inherited 20',
      'absent ',
      'absent ',
      'inherited 45',
      'inherited Clou',
    ]);
    expect(form.field('skills.Tir').can).toEqual({ remove: false, rename: false, move: false });
  });

  test('overrides one key of a map, and resets it', async () => {
    const form = await variant();
    await form.set('skills.Tir', '60');
    await form.set('life.current', '9');
    expect(form.text()).toBe(`${HEAD}skills:\n  Tir: 60\nlife: { current: 9 }\n`);
    expect(form.field('skills.Tir')).toMatchObject({ origin: 'own', overrides: '45' });
    await form.remove('skills.Tir');
    expect(form.field('skills.Tir')).toMatchObject({ origin: 'inherited', control: { text: '45' } });
    expect(form.text()).toBe(`${HEAD}life: { current: 9 }\n`);
  });

  test('copies a list to change it, and an emptied one stays empty until it is reset', async () => {
    const form = await variant();
    await form.remove('items.0');
    expect(parse(form.text()).items).toEqual(['Clou']);
    await form.remove('items.0');
    expect(form.field('items').control.rows).toEqual([]);
    await form.remove('items');
    expect([form.text(), form.table.text('g.character.yaml')]).toEqual([HEAD, BASE]);
  });
});

describe('a new name', () => {
  const USERS = { 'b.character.yaml': 'name: Bob\nextends: Ana\n', 'notes.md': '`roll: Ana: 1d6`\n' };

  test('is announced, written wherever the old one is used, and taken back as one change', async () => {
    const form = await character('', USERS);
    const { table } = form;
    expect(form.field('name').note).toContain('Bob');
    await form.set('name', 'Zoé');
    expect(Object.keys(USERS).map(table.text)).toEqual(['name: Bob\nextends: Zoé\n', '`roll: Zoé: 1d6`\n']);
    await table.panel.ask('undoSheetEdit', { id: table.panel.shown.lastEdit.id });
    expect([form.text(), ...Object.keys(USERS).map(table.text)]).toEqual([ANA, ...Object.values(USERS)]);
  });

  test('cannot be that of another sheet', async () => {
    const form = await character('', USERS);
    expect((await form.send('name', set('bob'))).refusal).toBe('Another sheet is already called “bob”.');
  });

  test('waits for the user’s word when a line may be missed', async () => {
    const form = await character('', { ...USERS, 'e.encounter.yaml': 'name: E\nsides: { A: [Ana\n  B: "\n' });
    expect((await form.send('name', set('Zoé'))).refusal).toBe('The name was left as it was.');
    expect(form.text()).toBe(ANA);
    form.table.answers.push(true);
    await form.set('name', 'Zoé');
    expect(form.table.text('b.character.yaml')).toContain('extends: Zoé');
  });
});

test.each(SYSTEMS.map(({ id }) => id))('four empty files become a fight in %s', async (system) => {
  const files = ['hero.character.yaml', 'mail.armor.yaml', 'blow.technique.yaml', 'duel.encounter.yaml'];
  const table = await tableWith({
    'paravent.yaml': `system: ${system}`,
    ...Object.fromEntries(files.map((file) => [file, '# à faire'])),
  });
  const forms = [];
  for (const file of files) {
    const form = await formOn(table, file);
    await table.panel.ask('startSheet', {
      file: form.view.file,
      name: form.view.name,
      system: form.view.games[0].value,
    });
    await form.redraw();
    forms.push(form);
  }
  const [hero, , blow, duel] = forms;
  await hero.set('armor.name', 'Mail');
  await hero.add('techniques', 'Blow');
  const effect = `effect.${blow.field('effect').control.rows.length}`;
  await blow.add('effect', 'Dazed');
  await blow.set(`${effect}.value`, '-2');
  await blow.set(`${effect}.to`, 'attack');
  for (const side of ['Heroes', 'Opponents']) await duel.add(`sides.${side}`, 'Hero');
  await duel.set('sides.Opponents.0.count', '2');

  expect(files.flatMap((file) => table.session.host.library.findings(`/campaign/${file}`))).toEqual([]);
  expect(hero.text()).toMatch(/^# à faire\n/);
  expect(parse(blow.text()).effect.at(-1)).toEqual({ name: 'Dazed', value: -2, to: 'attack' });
  await table.start('duel.encounter.yaml');
  expect(table.panel.shown.fight.fighters).toHaveLength(3);
});

test('a file is saved with the edit that was sent just before', async () => {
  const form = await character('');
  const { panel, savedTexts } = form.table;
  await Promise.all([form.send('xp', set('3')), panel.send('saveSheet', { file: form.view.file })]);
  expect(savedTexts).toEqual([`${ANA}xp: 3\n`]);
});

test.each(["'Ana'", '"Ana"', '&nom Ana', '>-\n  Ana'])(
  'a name written %j is changed where it is used',
  async (name) => {
    const form = await formOf('forum-d100', {
      'a.character.yaml': `name: ${name}\nlife: 20\n`,
      'b.character.yaml': 'name: Béa\nextends: Ana\n',
    });
    await form.set('name', 'Zoé');
    expect(parse(form.text())).toEqual({ name: 'Zoé', life: 20 });
    expect(form.table.text('b.character.yaml')).toBe('name: Béa\nextends: Zoé\n');
  },
);

test("a file's editor offers to undo a change to that file, and to no other", async () => {
  const form = await character('', { 'b.character.yaml': 'name: Bob\nlife: 9\n' });
  await form.set('xp', '3');
  const offeredIn = async (file) => {
    const updates = [];
    const client = form.table.session.connectSheetFile(`/campaign/${file}`, (update) => updates.push(update));
    await client.receive({ id: 1, revision: 0, type: 'ready', request: {} });
    return updates.find(({ type }) => type === 'sheets').lastEdit?.summary;
  };
  expect(await offeredIn('a.character.yaml')).toBe('Ana: Experience — → 3');
  expect(await offeredIn('b.character.yaml')).toBeUndefined();
});

describe('what is still being typed when the page closes', () => {
  const typed = async () => {
    const form = await character('');
    const shown = form.view.fields.find(({ key }) => key === 'xp').mark;
    const edit = { file: form.view.file, target: { sheet: form.view.mark, path: ['xp'], shown }, change: set('7') };
    await form.table.panel.ask('typing', { edit });
    return form;
  };
  const closed = async ({ table, text }) => {
    table.panel.close();
    await idle();
    return text();
  };

  test('is written', async () => {
    expect(await closed(await typed())).toBe(`${ANA}xp: 7\n`);
  });

  test('is not written once it was given up', async () => {
    const form = await typed();
    await form.table.panel.ask('typing', {});
    expect(await closed(form)).toBe(ANA);
  });

  test('is not written on a text that was closed unsaved', async () => {
    const form = await typed();
    await form.table.edit('a.character.yaml', () => 'name: Ana\nlife: 9\n');
    expect(await closed(form)).toBe('name: Ana\nlife: 9\n');
  });
});

describe('a worn armor', () => {
  const ARMORS = { 'a.armor.yaml': 'name: Cuir\nlife: 9\n---\nname: Maille\nlife: 20\n' };

  test.each([
    ['Cuir', 'Maille', 'armor: Maille\n'],
    ['Cuir', '', ''],
    ['Cuir', 'cuir', 'armor: { name: cuir, life: 3 }\n'],
    ['Cuire', 'Cuir', 'armor: { name: Cuir, life: 3 }\n'],
  ])('%s changed to “%s” gives %j', async (worn, typed, after) => {
    const form = await character(`armor: { name: ${worn}, life: 3 }\n`, ARMORS);
    await form.set('armor.name', typed);
    expect(form.text()).toBe(ANA + after);
  });
});

test('a fighter is renamed only once the user has agreed to cut it off from its fight', async () => {
  const form = await character('', { 'b.character.yaml': 'name: Bob\nlife: 9\n' });
  const { table } = form;
  const entrants = ['a', 'b'].map((side) => ({ sheet: table.key(`${side}.character.yaml`), side, count: 1 }));
  await table.panel.ask('start', { entrants });
  expect((await form.send('name', set('Zoé'))).refusal).toBe('The name was left as it was.');
  table.answers.push(true);
  await form.set('name', 'Zoé');
  expect(parse(form.text()).name).toBe('Zoé');
});

test('a fight starts with the edit that was sent just before', async () => {
  const form = await formOf('forum-d100', {
    'e.encounter.yaml': 'name: Duel\nsides: { A: [Ana], B: [{ character: Bob, count: 3 }] }\n',
    'a.character.yaml': `${ANA}---\nname: Bob\nlife: 9\n`,
  });
  await Promise.all([form.send('sides.B.0.count', set('2')), form.table.start()]);
  expect(form.table.session.fights.current.journal.fight.fighters).toHaveLength(3);
});
