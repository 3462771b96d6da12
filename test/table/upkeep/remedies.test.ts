import { describe, expect, it } from 'vitest';
import { fixture, keptUp, temple } from './support';

describe('in Saint Seiya', () => {
  it('an item heals its holder or another, until none is left', async () => {
    const table = await temple();
    await table.type('Orsane', 'life', '350');
    await table.type('Kaelo', 'life', '0');
    expect(await table.use('Orsane', 'Eau de la source', 'Kaelo')).toMatch(/^Kaelo is down/);
    await table.type('Kaelo', 'life', '50');
    expect(await table.use('Orsane', 'Eau de la source')).toBe('Orsane: Life 350 → 400, Eau de la source 2 → 1');
    expect(await table.use('Orsane', 'Eau de la source', 'Kaelo')).toBe(
      'Orsane: Eau de la source 1 → 0 · Kaelo: Life 50 → 150',
    );
    expect(await table.use('Orsane', 'Eau de la source')).toBe('Orsane has no Eau de la source left.');
  });

  // Néréis rolls Psychisme 7 + Technique spéciale 6 against 15. Source claire costs 30% of 240, and heals 100 + 2d10.
  it('a technique asks for real dice one roll at a time, then heals, is paid and is logged', async () => {
    const table = await temple();
    await table.type('Orsane', 'life', '50');
    const request = { who: table.who('Néréis'), technique: 'Source claire', on: [table.who('Orsane')] };
    const { revision } = table.panel.shown;
    const send = (dice) => table.panel.send('useTechnique', { ...request, dice }, revision);
    expect((await send([])).needed).toMatchObject({ count: 1, sides: 10 });
    expect((await send([2])).needed).toMatchObject({ count: 2, sides: 10 });
    expect(table.logged()).toEqual([]);
    expect((await send([2, 3, 4])).refusal).toBeUndefined();
    expect((await send([2, 3, 4])).refusal).toBe('This was sent twice, and was done once.');
    expect(table.session.sheetEdits.last().summary).toMatch(
      /^Néréis, Source claire: 15.* · Néréis: Cosmos 240 → 168 · Orsane: Life 50 → 157$/,
    );
    expect(table.logged()).toEqual([expect.stringMatching(/^Néréis, Source claire: 15/), 'Néréis, Healing: 107']);
    expect(table.panel.shown.rolls.map(({ pending }) => pending)).toEqual([false, false]);
  });

  it('a failure costs only the Cosmos put into the roll, and is told even when that is none', async () => {
    const table = await temple();
    await table.cast('Néréis', 'Source claire', ['Orsane'], { dice: [1] });
    expect(table.notified).toEqual([expect.stringMatching(/^Nothing was changed\. Néréis, Source claire: 14/)]);
    await table.cast('Néréis', 'Source claire', ['Orsane'], {
      dice: [4],
      boosts: { cosmos: 3 },
      modifier: -1,
      difficulty: 20,
    });
    expect([table.gauges('Néréis').cosmos, table.logged()[1]]).toEqual([237, expect.stringMatching(/: 19/)]);
    await table.type('Néréis', 'cosmos', '71');
    expect(await table.cast('Néréis', 'Source claire', ['Orsane'])).toBe(
      'Source claire costs 72 Cosmos, and Néréis has 71.',
    );
  });

  it('an effect stays as a condition with all its turns, secret if the roll is', async () => {
    const table = await temple();
    expect(await table.cast('Orsane', 'Flamme intérieure', ['Kaelo'])).toBe(
      'Flamme intérieure works only on its user.',
    );
    await table.panel.ask('secret', { on: true });
    await table.cast('Orsane', 'Flamme intérieure', ['Orsane'], { dice: [9] });
    expect(table.gauges('Orsane').cosmos).toBe(176);
    expect(table.text('bronzes.character.yaml')).toContain(
      '{ name: Cosmos ardent, traits: { Psychisme: 2 }, turns: 3, secret: true }',
    );
    expect(table.panel.shown.rolls.map(({ secret }) => secret)).toEqual([true]);
  });

  it('a technique of an armor revives its user, once', async () => {
    const table = await temple();
    await table.type('Sélim', 'life', '0');
    expect(await table.cast('Sélim', 'Retour des cendres', ['Orsane'])).toBe('Sélim is down, and cannot act.');
    await table.cast('Sélim', 'Retour des cendres', ['Sélim'], { dice: [5] });
    expect(table.gauges('Sélim')).toMatchObject({ life: 200, cosmos: 110, 'uses:Retour des cendres': 0 });
    expect(await table.cast('Sélim', 'Retour des cendres', ['Sélim'])).toMatch(
      /^Sélim has no use of Retour des cendres left/,
    );
    expect(await table.cast('Sélim', 'Brasier', ['Orsane'])).toBe('Sélim has no support technique “Brasier” now.');
  });

  it('the dice are rolled once, though the sheet changes before the edit is made', async () => {
    const [calm, table] = [await temple(), await temple()];
    for (const each of [calm, table]) await each.type('Orsane', 'life', '50');
    const { editor } = table.session.host;
    const { edit } = editor;
    editor.edit = async (edits) => {
      editor.edit = edit;
      await table.edit('bronzes.character.yaml', (text) => text.replace('current: 50', 'current: 60'));
      return edit(edits);
    };
    for (const each of [calm, table]) await each.cast('Néréis', 'Source claire', ['Orsane'], { modifier: 5 });
    // Both tables have the same seed.
    expect([table.logged().length, table.logged()]).toEqual([2, calm.logged()]);
    expect(table.gauges('Orsane').life).toBe(calm.gauges('Orsane').life + 10);
  });
});

describe('in Scion', () => {
  const files = {
    ...fixture('wanted/scion'),
    'ida.character.yaml':
      'name: Ida\nlegend: 2\nwillpower: 4\nvirtues: { Courage: 1 }\nattributes: { Astuce: 2 }\ntechniques: [Don du sang]\n' +
      'items: [{ name: Hydromel, heals: 2, effect: Gaie }]\n',
    'don.technique.yaml': 'name: Don du sang\nuse: support\nroll: Astuce\ncost: { life: 1 }\nheals: 3\nrevives: true\n',
  };

  it('a power with no roll, and an item, heal the lightest wounds first', async () => {
    const table = await keptUp(files);
    await table.type('Solveig', 'lethal', '2');
    await table.type('Solveig', 'bashing', '2');
    expect(await table.cast('Solveig', 'Chair vaillante', ['Solveig'])).toBe(
      'Solveig uses Chair vaillante · Solveig: Bashing wounds 2 → 1, Legend points 16 → 15',
    );
    await table.use('Ida', 'Hydromel', 'Solveig');
    expect([table.track('Solveig'), table.conditions('Solveig'), table.logged()]).toEqual(['×......', ['Gaie'], []]);
  });

  it('a power is paid in wounds even when it fails, takes a Virtue, and raises the dead', async () => {
    const table = await keptUp(files);
    await table.type('Solveig', 'lethal', '8');
    await table.cast('Ida', 'Don du sang', ['Solveig'], { dice: [2, 3] });
    expect([table.track('Ida'), table.conditions('Solveig')]).toEqual(['×......', ['Dead']]);
    await table.cast('Ida', 'Don du sang', ['Solveig'], { dice: [2, 3, 7], boosts: { 'virtue:Courage': 1 } });
    expect([table.track('Ida'), table.track('Solveig'), table.conditions('Solveig')]).toEqual([
      '××.....',
      '××××...',
      [],
    ]);
    expect(table.gauges('Ida')).toMatchObject({ willpower: 3, 'virtue:Courage': 0 });
  });
});

describe('in SAGA', () => {
  const hero = (name, more = '') => `name: ${name}\nlife: { max: 20, current: 5 }\nattributes: { Force: 2 }\n${more}`;
  const files = {
    'paravent.yaml': 'system: saga',
    'c.character.yaml': [
      hero(
        'Ana',
        'skills: { Soins: 2 }\ncounters: { Herbes: 3 }\ntechniques: [Onguent]\nitems: [{ name: Gourde, heals: 1d6 + 1 }]\n',
      ),
      hero('Bran'),
      hero('Cal', 'conditions: [{ name: Sonné, prevents: [act] }]\nitems: [Pain]\n'),
    ].join('---\n'),
    't.technique.yaml': 'name: Onguent\nuse: support\nskill: Soins\ncost: { Herbes: 1 }\nheals: 4\ntargets: 2\n',
  };

  it('a technique must reach 10, is paid either way, and heals each of its targets', async () => {
    const table = await keptUp(files);
    expect(await table.cast('Ana', 'Onguent', ['Ana', 'Bran', 'Cal'])).toContain('its limit is 2');
    expect(await table.cast('Ana', 'Onguent', [])).toBe('Choose whom Onguent is used on.');
    await table.cast('Ana', 'Onguent', ['Bran', 'Cal'], { dice: [4, 5] });
    await table.cast('Ana', 'Onguent', ['Bran', 'Cal'], { dice: [5, 5] });
    expect(['Ana', 'Bran', 'Cal'].map((name) => table.gauges(name).life)).toEqual([5, 9, 9]);
    expect(table.gauges('Ana').Herbes).toBe(1);
  });

  it('an item rolls its healing, and takes someone who can act', async () => {
    const table = await keptUp(files);
    expect(await table.use('Ana', 'Gourde', 'Bran', [4])).toBe('Ana: Gourde 1 → 0 · Bran: Life 5 → 10');
    expect(table.logged()).toEqual(['Ana, Healing: 5']);
    expect(await table.use('Cal', 'Pain')).toBe('Sonné keeps Cal from acting.');
  });
});

describe('in the forum game', () => {
  const files = {
    'paravent.yaml': 'system: forum-d100',
    'ana.character.yaml':
      'name: Ana\nlife: 20\nskills: { Soins: 60 }\ncounters: { Mana: 4 }\ntechniques: [Élan]\n' +
      'items: [{ name: Antidote, cures: poison }, { name: Bandage, count: 3, heals: 3 }]\n',
    'bea.character.yaml': 'name: Bea\nlife: 20\nconditions: [Empoisonnée, Rhume]\n',
    't.technique.yaml': 'name: Élan\nuse: support\nskill: Soins\ncost: { Mana: 1 }\neffect: { bonus: 10 }\n',
  };

  it('an item cures, and reaches someone in a coma but not the dead', async () => {
    const table = await keptUp(files);
    expect(await table.use('Ana', 'Antidote', 'Bea')).toBe('Ana: Antidote 1 → 0 · Bea: Empoisonnée ends');
    await table.type('Bea', 'life', '2');
    expect(await table.use('Ana', 'Bandage', 'Bea')).toBe('Ana: Bandage 3 → 2 · Bea: Life 2 → 5');
    await table.type('Bea', 'life', '0');
    expect(await table.use('Ana', 'Bandage', 'Bea')).toBe('Bea is dead.');
  });

  it('a technique rolls under its skill, is paid either way, and its bonus lasts one roll', async () => {
    const table = await keptUp(files);
    await table.cast('Ana', 'Élan', ['Bea'], { dice: [61] });
    expect(table.text('bea.character.yaml')).toBe(files['bea.character.yaml']);
    await table.cast('Ana', 'Élan', ['Bea'], { dice: [60] });
    expect(table.text('bea.character.yaml')).toContain('[Empoisonnée, Rhume, { name: Élan, value: 10, rolls: 1 }]');
    expect(table.gauges('Ana').Mana).toBe(2);
  });
});
