import { describe, expect, it } from 'vitest';
import { OUTPOST, seated } from './support';

const ANA = { sheet: '', name: 'Ana' };
const BO = { sheet: '', name: 'Bo' };
const SHOOT = { roller: { sheet: '', roll: { expression: 'Tir' } } };
const CURSED = {
  'ana.character.yaml': `${OUTPOST['ana.character.yaml']}conditions: [{ name: Poisse, value: -20, secret: true }]\n`,
};

async function edit(page, path, change) {
  const { mark, fields } = await page.ask('form', { sheet: '' });
  const shown = fields.find(({ key }) => key === path[0])?.mark ?? '';
  return page.send('editSheet', { file: '', target: { sheet: mark, path, shown }, change });
}

const set = (page, path, text) => edit(page, path, { do: 'set', text });
const lastRoll = (page) => page.shown.rolls.at(-1)?.lines[0];

describe('a player’s sheet', () => {
  it('comes whole, without its secrets or its path', async () => {
    const { ana } = await seated(CURSED);
    await ana.ask('form', { sheet: '' });
    expect(ana.shown.sheet.drawn).toMatchObject({ name: 'Ana', secrets: [], effects: [] });
    expect(JSON.stringify(ana.updates)).toContain('Rien.');
    expect(JSON.stringify(ana.updates)).not.toMatch(/Fille du roi|Poisse|campaign\/|Garde/);
  });

  it('takes a gauge, a counter, an item and notes at once', async () => {
    const { table, ana } = await seated();
    await ana.ask('typeOnGauge', { who: ANA, gauge: 'life', typed: '-8' });
    await set(ana, ['counters', 'Flèches', 'max'], '30');
    await ana.ask('useItem', { who: ANA, item: 'Potion', on: BO });
    await edit(ana, ['items'], { do: 'add', text: 'Corde' });
    await set(ana, ['notes'], 'Se méfier du garde.');
    const { life, counters, items, notes } = table.session.campaign.characterNamed('Ana').data;
    expect({ life, counters, items, notes }).toEqual({
      life: { current: 12, max: 20 },
      counters: { Flèches: 30 },
      items: [{ name: 'Potion', count: 1, heals: 5 }, { name: 'Corde' }],
      notes: 'Se méfier du garde.',
    });
    expect(table.text('bo.character.yaml')).toContain('current: 15');
    expect(table.waiting().list).toEqual([]);
  });

  it.each([
    [['skills', 'Tir'], '90', 'Tir: 90'],
    [['items', 0, 'heals'], '500', 'heals: 500'],
  ])('has a change to %j wait for a yes, through a restart', async (path, text, written) => {
    const { table, ana } = await seated();
    await set(ana, path, text);
    expect(table.text('ana.character.yaml')).toBe(OUTPOST['ana.character.yaml']);
    await table.reload();
    const back = await table.openSeat('Ana');
    await table.decide('accept');
    expect(table.text('ana.character.yaml')).toContain(written);
    expect(back.shown.seat).toMatchObject({ waiting: [], verdict: { outcome: 'accepted' } });
  });

  it('takes two changes that wait on one field, one yes after the other', async () => {
    const { table, ana } = await seated();
    await set(ana, ['skills', 'Tir'], '70');
    await edit(ana, ['skills'], { do: 'add', key: 'Nage', text: '40' });
    await table.decide('accept');
    await table.decide('accept');
    expect(table.text('ana.character.yaml')).toContain('skills: { Tir: 70, Nage: 40 }');
  });

  it('keeps a value that cannot be right from the game master’s list', async () => {
    const { table, ana } = await seated();
    expect((await set(ana, ['dodge'], 'abc')).refusal).toBe('“abc” does not suit this field.');
    expect(table.waiting().list).toEqual([]);
  });

  it('is never left with an error, even by a yes', async () => {
    const { table, ana } = await seated();
    expect((await set(ana, ['items', 0, 'count'], '-3')).refusal).toBeDefined();
    await set(ana, ['armor', 'name'], 'Cotte');
    const [{ id }] = table.waiting().list;
    expect((await table.panel.send('waiting', { id, action: 'accept' })).refusal).toMatch(/Cotte/);
    expect(table.text('ana.character.yaml')).toBe(OUTPOST['ana.character.yaml']);
  });

  it.each(['secrets', 'player', 'extends', 'portrait', 'conditions'])('keeps %s out of reach', async (key) => {
    const { table, ana } = await seated();
    expect((await set(ana, [key], 'x')).refusal).toBe('Only the game master can do this.');
    expect(table.waiting().list).toEqual([]);
  });

  it('is the only one that they change, even in a file that holds another', async () => {
    const both = `${OUTPOST['ana.character.yaml']}---\n${OUTPOST['bo.character.yaml']}`;
    const { table, ana, bo } = await seated({ 'ana.character.yaml': both, 'bo.character.yaml': 'name: Cy\nlife: 1\n' });
    const { mark, fields } = await bo.ask('form', { sheet: '' });
    const target = { sheet: mark, path: ['notes'], shown: fields.find(({ key }) => key === 'notes').mark };
    const refusals = [
      await ana.send('editSheet', { file: '', target, change: { do: 'set', text: 'x' } }),
      await ana.send('typeOnGauge', { who: BO, gauge: 'life', typed: '0' }),
      await ana.send('giveItem', { who: ANA, item: 'Potion', count: 1, to: { sheet: '', name: 'Garde' } }),
    ];
    expect(refusals.map(({ refusal }) => refusal)).toEqual([
      'Only the game master can do this.',
      'You can act for your own character only.',
      'Choose one of the player characters.',
    ]);
    expect(table.text('ana.character.yaml')).toBe(both);
  });

  it('has a rest and a condition wait for a yes', async () => {
    const { table, bo } = await seated();
    await bo.ask('restFully', { who: BO });
    await bo.ask('addCondition', { who: BO, condition: 'Trempé', secret: false });
    expect(table.waiting().list.map(({ text }) => text)).toEqual(['Bo: Full rest', 'Bo: Add the condition “Trempé”']);
    expect(bo.shown.seat.waiting[0].text).toBe('Repos complet');
    await table.decide('accept');
    await table.decide('accept');
    expect(bo.shown.sheet.drawn).toMatchObject({ gauges: [{ value: 20 }], effects: [{ name: 'Trempé' }] });
  });

  it('refuses in the player’s language, and tells the game master of a change in theirs', async () => {
    const { table, bo } = await seated();
    expect((await bo.send('typeOnGauge', { who: BO, gauge: 'life', typed: 'x' })).refusal).toMatch(
      /n’est pas un nombre/,
    );
    await bo.ask('typeOnGauge', { who: BO, gauge: 'life', typed: '+1' });
    expect(table.panel.shown.lastEdit.summary).toBe('Bo: Life 10 → 11');
  });

  it('leaves its gauges to the fight, and its notes to the player', async () => {
    const { table, ana } = await seated();
    await table.start();
    expect(ana.shown.seat.isSheetHeld).toBe(true);
    expect((await ana.send('typeOnGauge', { who: ANA, gauge: 'life', typed: '-1' })).refusal).toMatch(
      /is in the fight/,
    );
    expect((await set(ana, ['notes'], 'Aïe.')).refusal).toBeUndefined();
  });

  it('quotes no error while it is broken', async () => {
    const { table, ana } = await seated();
    await table.edit('ana.character.yaml', (text) => `${text}armor: Armure du traître\n`);
    expect(ana.shown.sheet).toBeNull();
    expect((await ana.send('roll', SHOOT)).refusal).toBe(
      'The sheet of Ana cannot be used just now. Tell the game master.',
    );
  });
});

describe('a player’s roll', () => {
  it('shows its dice to them, and its result to the others, even with Secret on', async () => {
    const { table, ana, bo } = await seated();
    table.face = 42;
    await table.panel.ask('secret', { on: true });
    await ana.ask('roll', SHOOT);
    expect(lastRoll(ana)).toMatchObject({
      text: 'Ana, Tir: 42 vs 60: success by 18',
      breakdown: 'd100 [42] under Tir 60',
    });
    expect(lastRoll(bo)).toEqual({
      kind: 'roll',
      text: 'Ana, Tir : 42 : réussite'.replaceAll(' :', '\u00a0:'),
      success: true,
    });
  });

  it.each([
    [{ expression: 'Tir + 30' }, 'This roll is not on your sheet.'],
    [{ expression: 'Tir', modifier: 30 }, 'Only the game master can do this.'],
    [{ expression: 'Tir', difficulty: 99 }, 'Only the game master can do this.'],
  ])('cannot be %j', async (roll, refusal) => {
    const { ana } = await seated();
    expect(await ana.send('roll', { roller: { sheet: '', roll } })).toEqual({ refusal });
  });

  it('is weighed on by a secret condition that neither its odds nor its line give away', async () => {
    const { table, ana } = await seated(CURSED);
    const plain = await (await seated()).ana.ask('preview', SHOOT);
    expect(await ana.ask('preview', SHOOT)).toEqual(plain);
    table.face = 42;
    await ana.ask('roll', SHOOT);
    expect(lastRoll(ana)).toEqual({ kind: 'roll', text: 'Ana, Tir: 42: failure', success: false });
    expect(lastRoll(table.panel).text).toBe('Ana, Tir: 42 vs 40: failure by 2');
  });

  it('takes real dice once they are allowed, and says so', async () => {
    const { table, ana } = await seated();
    expect((await ana.send('roll', { ...SHOOT, dice: [7] })).refusal).toBe(
      'The game master has not allowed real dice.',
    );
    await table.panel.ask('allow', { rule: 'realDice', on: true });
    expect((await ana.send('roll', { ...SHOOT, dice: [] })).needed).toMatchObject({ count: 1, sides: 100 });
    await ana.ask('roll', { ...SHOOT, dice: [7] });
    await table.reload();
    expect(lastRoll(table.panel).text).toBe('Ana, Tir: 7 vs 60: success by 53 (real dice)');
  });
});

describe('a roll that the game master calls for', () => {
  const call = (table, ...names) =>
    table.panel.ask('callRoll', {
      members: names.map((name) => ({ sheet: table.key(`${name.toLowerCase()}.character.yaml`), name })),
      expression: 'Tir',
      modifier: -10,
    });

  it('is made once by each player, or by the game master for them, with its modifier', async () => {
    const { table, ana, bo } = await seated();
    table.face = 55;
    await call(table, 'Ana', 'Bo');
    const [{ id, text }] = ana.shown.seat.waiting;
    expect(text).toBe('Tir');
    expect((await bo.send('waiting', { id, action: 'accept' })).refusal).toBeDefined();
    expect((await ana.send('waiting', { id, action: 'drop' })).refusal).toBeDefined();
    await Promise.all([1, 2].map(() => ana.send('waiting', { id, action: 'accept' })));
    await table.decide('accept');
    const { results } = await table.panel.ask('party', {});
    expect(results.map(({ name, result }) => `${name} ${result}`)).toEqual([
      'Ana 55 vs 50: failure by 5',
      'Bo 55 vs 50: failure by 5',
    ]);
    expect(table.panel.shown.rolls).toHaveLength(2);
  });

  it('keeps its result from the player when Secret is on', async () => {
    const { table, ana } = await seated();
    await table.panel.ask('secret', { on: true });
    await call(table, 'Ana');
    await ana.ask('waiting', { id: ana.shown.seat.waiting[0].id, action: 'accept' });
    expect([ana.shown.rolls, ana.shown.seat.waiting]).toEqual([[], []]);
    expect(ana.shown.seat.verdict.outcome).toBe('blind');
    expect(table.panel.shown.rolls).toMatchObject([{ secret: true }]);
  });
});
