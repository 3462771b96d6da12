import { describe, expect, it } from 'vitest';
import { RANGE } from '../../support/session';
import { fixture, forum, keptUp, temple } from './support';

const FILE = 'c.character.yaml';

describe('typing on a gauge', () => {
  it('takes away, adds or sets, and changes nothing else in the file', async () => {
    const table = await temple();
    const before = table.text('bronzes.character.yaml');
    expect(await table.type('Orsane', 'life', '-30')).toBe('Orsane: Life 400 → 370');
    expect(table.text('bronzes.character.yaml')).toBe(before.replace('life: 400', 'life: { max: 400, current: 370 }'));
    expect(await table.type('Orsane', 'life', ' + 10 ')).toBe('Orsane: Life 370 → 380');
    expect(await table.type('Orsane', 'life', '−80')).toBe('Orsane: Life 380 → 300');
    expect(await table.type('Orsane', 'life', '250')).toBe('Orsane: Life 300 → 250');
    expect(await table.type('Orsane', 'Éveils', '+1 200')).toBe('Orsane: Éveils 1 → 1201');
    expect(await table.type('Orsane', 'item:Lettre de son maître', '+2')).toBe('Orsane: Lettre de son maître 1 → 3');
    expect(await table.type('Sélim', 'uses:Retour des cendres', '-1')).toBe('Sélim: Retour des cendres 1 → 0');
    expect(await table.type('Tiberan', 'armor', '300')).toBe('Tiberan: Armor 90 → 300');
    expect(table.text('bronzes.character.yaml')).toContain('armor: Armure de la Tortue\n');
  });

  it('stops at what a sheet can hold, and says so', async () => {
    const table = await forum('name: Ana\nlife: 20\ncounters: { Or: { current: 5 } }\nitems: [Corde]\n');
    expect(await table.type('Ana', 'life', '+1')).toBe('Nothing was changed. Life cannot go above 20.');
    expect(await table.type('Ana', 'life', '-30')).toBe('Ana: Life 20 → 0. Life cannot go below 0.');
    expect(await table.type('Ana', 'life', '9'.repeat(400))).toBe('Ana: Life 0 → 20. Life cannot go above 20.');
    await table.type('Ana', 'Or', '+2000000');
    await table.type('Ana', 'item:Corde', '5000');
    expect(table.gauges('Ana')).toEqual({ life: 20, Or: 1_000_000, 'item:Corde': 1000 });
  });

  it('refuses what is no whole number', async () => {
    const table = await forum('name: Ana\nlife: 20\n');
    for (const typed of ['', '-', 'dix', '1.5', '1d6', '--3', '3-', '1 2', '1e3'])
      expect(await table.type('Ana', 'life', typed)).toContain(`“${typed}” is not a whole number.`);
    expect(table.text(FILE)).toBe('name: Ana\nlife: 20\n');
  });

  it('counts both of two quick changes', async () => {
    const table = await forum('name: Ana\nlife: 100\n');
    await Promise.all([table.type('Ana', 'life', '-30'), table.type('Ana', 'life', '-30')]);
    expect(table.gauges('Ana').life).toBe(40);
  });

  it('wounds a variant and not its base, and a base and not its variant', async () => {
    const table = await keptUp(RANGE);
    await table.type('Loup', 'life', '-3');
    await table.type('Garde', 'life', '-5');
    expect(table.text('loup.character.yaml')).toBe('name: Loup\nextends: Garde\nlife: { current: 17 }\n');
    expect([table.gauges('Loup').life, table.gauges('Garde').life]).toEqual([17, 15]);
  });

  it('never reaches another value through an anchor', async () => {
    const sheet = 'name: Ana\nlife: &full { max: 20, current: 20 }\ncounters: { Souffle: *full }\n';
    const table = await forum(sheet);
    expect(await table.type('Ana', 'life', '-3')).toMatch(/^Nothing was changed\. .*YAML anchor/);
    await table.type('Ana', 'Souffle', '-3');
    expect(table.gauges('Ana')).toEqual({ life: 20, Souffle: 17 });
  });

  it('follows a sheet that moved in its file, and never hits the one in its place', async () => {
    const table = await forum('name: Ana\nlife: 20\n', 'name: Bea\nlife: 20\n');
    const hit = { who: table.who('Ana'), gauge: 'life', typed: '-3' };
    await table.edit(FILE, (text) => `name: Zoé\nlife: 20\n---\n${text}`);
    expect(await table.send('typeOnGauge', hit)).toBe('Ana: Life 20 → 17');
    await table.edit(FILE, (text) => text.replace('Ana', 'Anna'));
    expect(await table.send('typeOnGauge', hit)).toBe('This sheet is no longer there.');
    expect(['Zoé', 'Anna', 'Bea'].map((name) => table.gauges(name).life)).toEqual([20, 17, 20]);
  });

  it('leaves the original alone when typed on a copied file', async () => {
    const table = await keptUp({ ...RANGE, 'ana copy.character.yaml': RANGE['ana.character.yaml'] });
    const who = { sheet: table.key('ana copy.character.yaml'), name: 'Ana' };
    expect(await table.send('typeOnGauge', { who, gauge: 'life', typed: '-3' })).toMatch(/^Ana cannot be used/);
    expect(table.text('ana.character.yaml')).toBe(RANGE['ana.character.yaml']);
  });
});

describe('the health track of Scion', () => {
  const solveig = async () => {
    const table = await keptUp(fixture('wanted/scion'));
    table.box = (box, wound) => table.send('markBox', { who: table.who('Solveig'), box, wound });
    return table;
  };

  it('is marked up to a box, the worst wounds first, and cleared one box at a time', async () => {
    const table = await solveig();
    expect(await table.box(1, 'bashing')).toBe('Solveig: Bashing wounds 0 → 2');
    await Promise.all([table.box(2, 'aggravated'), table.box(2, 'aggravated')]);
    await table.box(3, 'lethal');
    expect(table.track('Solveig')).toBe('✱×//...');
    expect(await table.box(1)).toBe('Solveig: Lethal wounds 1 → 0');
    expect(table.track('Solveig')).toBe('✱//....');
    expect(await table.box(7, 'lethal')).toMatch(/^Nothing was changed/);
    expect(await table.box(4, 'willpower')).toMatch(/^Nothing was changed/);
  });

  it('overflows as in a fight: two bashing past the seven levels turn two into lethal, and an eighth lethal kills', async () => {
    const table = await solveig();
    await table.type('Solveig', 'bashing', '+9');
    expect([table.track('Solveig'), table.conditions('Solveig')]).toEqual(['××/////', []]);
    await table.type('Solveig', 'lethal', '8');
    expect([table.track('Solveig'), table.conditions('Solveig')]).toEqual(['×××××××', ['Dead']]);
  });
});

describe('conditions', () => {
  it('are offered from the campaign and the game, added by name alone, and ended', async () => {
    const table = await temple();
    const before = table.text('bronzes.character.yaml');
    const choices = await table.panel.ask('conditionChoices', { who: table.who('Orsane') });
    expect(choices.map(({ name }) => name)).toEqual(['Gelé', 'Seventh Sense']);
    expect(await table.add('Orsane', 'gele')).toBe('Orsane: + Gelé');
    expect(table.text('bronzes.character.yaml')).toMatch(/^conditions:\s+(- |\[)Gelé\]?$/m);
    expect(await table.add('Orsane', 'Gelé')).toMatch(/already under Gelé/);
    expect(await table.add('Orsane', ' ')).toBe('Pick a condition, or type its name.');
    // The Seventh Sense doubles the Cosmos of a rest: Psychisme 6 × 10.
    await table.add('Orsane', 'Seventh Sense');
    expect(table.view('Orsane').upkeep.rests[0].points).toBe(60);
    expect(await table.end('Orsane', 0)).toBe('Orsane: Gelé ends');
    await table.end('Orsane', 0);
    expect(table.text('bronzes.character.yaml')).toBe(before);
  });

  it('are secret when asked, or while Secret is on', async () => {
    const table = await forum('name: Ana\nlife: 20\n');
    await table.add('Ana', 'Maudite: à vie', true);
    await table.add('Ana', 'Rhume');
    await table.panel.ask('secret', { on: true });
    await table.add('Ana', 'Poison');
    expect(table.view('Ana').drawn.effects.map(({ name, secret }) => [name, secret])).toEqual([
      ['Maudite: à vie', true],
      ['Rhume', undefined],
      ['Poison', true],
    ]);
  });

  it('end one at a time, the one that was clicked, and once on a double click', async () => {
    const stack = (value) => `  - { name: Plaie, value: ${value}, stacks: true }\n`;
    const table = await forum(`name: Ana\nlife: 20\nconditions:\n${stack(-5)}${stack(-10)}${stack(-10)}`);
    expect(await Promise.all([table.end('Ana', 1), table.end('Ana', 1)])).toContain(
      'This was sent twice, and was done once.',
    );
    expect(table.text(FILE)).toBe(`name: Ana\nlife: 20\nconditions:\n${stack(-5)}${stack(-10)}`);
  });
});

describe('giving an item', () => {
  const ana = 'name: Ana\nlife: 20\nitems:\n  - { name: Potion, count: 2, heals: 1d6 } # rare\n  - Corde\n';

  it('moves all that it is, across two files, as one change', async () => {
    const table = await keptUp({ ...RANGE, 'ana.character.yaml': ana });
    expect(await table.give('Ana', 'Potion', 'Loup')).toBe('Ana: Potion 2 → 1 · Loup: Potion 0 → 1');
    expect(table.text('ana.character.yaml')).toBe(ana.replace('count: 2', 'count: 1'));
    expect(table.text('loup.character.yaml')).toContain('{ name: Potion, heals: 1d6 }');
    await table.panel.ask('undoSheetEdit', { id: table.session.sheetEdits.last().id });
    expect([table.text('ana.character.yaml'), table.text('loup.character.yaml')]).toEqual([
      ana,
      RANGE['loup.character.yaml'],
    ]);
  });

  it('joins the same item, and leaves the list with the last one unless a note would go with it', async () => {
    const table = await forum(ana, 'name: Bea\nlife: 20\nitems: [corde, Potion]\n');
    await table.give('Ana', 'Corde', 'Bea');
    await table.give('Ana', 'Potion', 'Bea', 2);
    expect(table.text(FILE)).toBe(
      'name: Ana\nlife: 20\nitems:\n  - { name: Potion, count: 0, heals: 1d6 } # rare\n---\nname: Bea\nlife: 20\n' +
        'items: [{ name: corde, count: 2 }, { name: Potion, count: 3, heals: 1d6 }]\n',
    );
  });

  it('takes from a variant alone, which does not inherit the item again', async () => {
    const table = await forum(
      'name: Ana\nlife: 20\nitems: [Corde]\n',
      'name: Bea\nextends: Ana\n',
      'name: Zoé\nlife: 9\n',
    );
    expect(await table.give('Ana', 'Corde', 'Zoé')).toContain('Bea has the same items through “extends”');
    expect(await table.give('Bea', 'Corde', 'Zoé')).toBe('Bea: Corde 1 → 0 · Zoé: Corde 0 → 1');
    expect(['Ana', 'Bea', 'Zoé'].map((name) => table.gauges(name)['item:Corde'])).toEqual([1, 0, 1]);
  });

  it('changes neither sheet when something would be lost or broken', async () => {
    const charm = '  - { name: Charme, heals: Magie / 10 }\nskills: { Magie: 30 }\n';
    const table = await forum(ana + charm, 'name: Bea\nlife: 20\nitems: [{ name: Potion, heals: 9 }]\n');
    const before = table.text(FILE);
    expect(await table.give('Ana', 'Potion', 'Bea')).toContain('Bea has a different item called Potion.');
    expect(await table.give('Ana', 'Corde', 'Bea', 2)).toBe('Ana can give from 1 to 1 of Corde.');
    expect(await table.give('Ana', 'Corde', 'Ana')).toBe('Choose another character to give it to.');
    expect(await table.give('Ana', 'Charme', 'Bea')).toMatch(/^Nothing was changed\. Bea: .*Magie/);
    expect(table.text(FILE)).toBe(before);
  });
});

describe('a rest of one action', () => {
  it('restores Psychisme × 5 Cosmos or Vigueur × 10 life, and no life under 100', async () => {
    const table = await temple();
    for (const name of ['Orsane', 'Tiberan']) await table.type(name, 'life', '100');
    await table.type('Néréis', 'life', '99');
    await table.type('Orsane', 'cosmos', '180');
    expect(await table.rest(['Orsane'], 'cosmos')).toBe('Orsane: Cosmos 180 → 210');
    expect(await table.rest(['Orsane'], 'cosmos')).toBe('Orsane: Cosmos 210 → 220');
    expect(await table.rest(['Orsane'], 'cosmos')).toBe('Nothing was changed. Orsane: Cosmos is at its maximum.');
    // Tiberan's armor adds 1 to his Vigueur of 7.
    expect(await table.rest(['Orsane', 'Néréis', 'Tiberan', 'Orsane'], 'life')).toBe(
      'Orsane: Life 100 → 160 · Tiberan: Life 100 → 180 · Néréis: Under 100 life, rest restores no life.',
    );
    await Promise.all([table.rest(['Orsane'], 'life'), table.rest(['Orsane'], 'life')]);
    expect(table.gauges('Orsane').life).toBe(220);
  });

  it.each(['scion', 'saga', 'forum-d100'])('is not offered in %s, whose text has none', async (game) => {
    const table = await keptUp(fixture(`samples/${game}`));
    const { name, upkeep } = table.panel.shown.sheets.find(({ drawn }) => drawn);
    expect(upkeep.rests).toEqual([]);
    expect(await table.rest([name], 'life')).toContain('Its game has no such rest.');
  });
});

describe('a full rest', () => {
  it('rests the character who was drawn, though another has taken its place', async () => {
    const hurt = (name) => `name: ${name}\nlife: { max: 20, current: 5 }\n`;
    const table = await forum(hurt('Ana'));
    const who = table.who('Ana');
    await table.edit(FILE, (text) => `${hurt('Zoé')}---\n${text}`);
    await table.panel.ask('restFully', { who });
    expect([table.gauges('Zoé').life, table.gauges('Ana').life]).toEqual([5, 20]);
  });
});

describe('a character in the fight on the table', () => {
  const hurt = (amount) => ({ do: 'damage', target: 'Ana', amount });
  const apply = (table) => table.panel.ask('fight', { action: 'applyToSheets' });
  const applied = async (...commands) => {
    const table = await keptUp(RANGE);
    await table.start();
    await table.panel.play(...commands);
    await apply(table);
    return table;
  };

  it('is left to the fight until that is applied or paused, unlike anyone else', async () => {
    const table = await keptUp(RANGE);
    await table.start();
    expect(await table.type('Ana', 'life', '-3')).toContain('Ana is in the fight on the table.');
    expect(await table.add('Ana', 'Rhume')).toContain('Ana is in the fight on the table.');
    expect(await table.send('restFully', { who: table.who('Ana') })).toContain('Ana is in the fight on the table.');
    expect(await table.type('Loup', 'life', '-3')).toBe('Loup: Life 20 → 17');
    await table.panel.play(hurt(5));
    await apply(table);
    expect(await table.type('Ana', 'life', '-3')).toBe('Ana: Life 15 → 12');
    await table.panel.play(hurt(1));
    expect(await table.type('Ana', 'life', '-3')).toContain('Ana is in the fight on the table.');
    await table.panel.ask('fight', { action: 'pause' });
    expect(await table.type('Ana', 'life', '-3')).toBe('Ana: Life 12 → 9');
  });

  it('keeps what was done on its sheet when the fight is applied again', async () => {
    const table = await applied(hurt(5), { do: 'poison', target: 'Ana' });
    await table.type('Ana', 'life', '-3');
    await table.end('Ana');
    await table.add('Ana', 'Rhume');
    await apply(table);
    expect([table.gauges('Ana').life, table.conditions('Ana')]).toEqual([12, ['Rhume']]);
    await table.panel.play(hurt(2));
    await apply(table);
    await apply(table);
    expect([table.gauges('Ana').life, table.conditions('Ana')]).toEqual([10, ['Rhume']]);
  });

  it('is wounded again, once it has recovered, only if that is ticked', async () => {
    const table = await applied(hurt(5));
    await table.type('Ana', 'life', '+5');
    await apply(table);
    expect(table.gauges('Ana').life).toBe(20);
    table.keeps = () => true;
    await apply(table);
    expect(table.gauges('Ana').life).toBe(15);
  });
});
