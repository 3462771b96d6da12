import { describe, expect, it } from 'vitest';
import { idle, RANGE, tableWith } from '../../support/session';

const withGauges = ({ shown }) => shown.view.fight.fighters.filter(({ details }) => details).map(({ name }) => name);

async function watched(files = RANGE) {
  const table = await tableWith(files);
  const players = await table.openPlayers();
  await table.start();
  return { table, panel: table.panel, players };
}

describe('the Secret switch', () => {
  it('stays ticked when the panel is opened again, and after a reload', async () => {
    const table = await tableWith(RANGE);
    await table.panel.ask('secret', { on: true });
    table.panel.close();
    expect((await table.openPanel()).shown.secret).toBe(true);
    await table.reload();
    expect(table.panel.shown.secret).toBe(true);
  });

  it('covers a roll from the panel, from a lens and from “Paravent: Roll”, with the panel closed', async () => {
    const table = await tableWith(RANGE);
    const players = await table.openPlayers();
    const before = players.updates.length;
    const { quickRolls, campaign } = table.session;
    await table.panel.ask('secret', { on: true });
    await table.panel.ask('freeRoll', { expression: '1d6' });
    table.panel.close();
    await quickRolls.fromLens('/campaign/ana.character.yaml', { character: 'Ana', skill: 'Tir' });
    await quickRolls.typed(campaign, undefined, '1d20');
    await idle();
    expect(table.notified).toEqual([expect.stringContaining(' · Secret · '), expect.stringContaining(' · Secret · ')]);
    expect(players.updates).toHaveLength(before);

    const panel = await table.openPanel();
    await panel.ask('secret', { on: false });
    await panel.ask('roll', {
      roller: { sheet: table.key('garde.character.yaml'), roll: { expression: 'Tir' } },
      dice: [7],
    });
    expect(players.shown.view.log).toEqual([
      { lines: [{ kind: 'roll', text: 'Garde, Tir: 7: success', success: true }] },
    ]);
  });

  it('covers an Override, whose result alone the players get', async () => {
    const { table, panel, players } = await watched();
    await panel.ask('playersSide', { side: 'PJ' });
    await panel.play({ do: 'check', by: 'Ana', roll: 'Tir', dice: [39] });
    await panel.ask('secret', { on: true });
    await panel.ask('override', { roll: 0, ruling: 'failure' });
    await table.reload();
    expect(table.panel.lines().at(-1)).toBe('Ana, Tir: 61 vs 60: failure by 1 (secret ruling; the dice gave 39)');
    expect(players.shown.view.log.at(-1).lines).toEqual([
      { kind: 'roll', text: 'Ana, Tir: 61: failure', success: false },
    ]);
    expect(await table.copy('fight')).not.toMatch(/39|ruling/);
  });

  it('sends the players no message at all for a secret command that touches nobody', async () => {
    const { panel, players } = await watched();
    const before = players.updates.length;
    await panel.ask('secret', { on: true });
    await panel.play({ do: 'note', text: 'Le pont est miné' }, { do: 'add', character: 'Garde', hidden: true });
    await panel.ask('undo');
    expect(players.updates).toHaveLength(before);
  });
});

describe("the players' view", () => {
  it('can ask for nothing but its view', async () => {
    const { panel, players } = await watched();
    const before = players.updates.length;
    await players.send('play', { command: { do: 'pass' } }, panel.shown.revision);
    await players.send('gmOffers', { fighter: 1 });
    const refused = { type: 'reply', reply: { refusal: 'Only the game master can do this.' } };
    expect(panel.shown.fight.step).toBe(0);
    expect(players.updates.slice(before)).toMatchObject([refused, refused]);
  });

  it("shows nobody's gauges until the game master has chosen a side", async () => {
    const { table, panel, players } = await watched();
    await panel.play({ do: 'damage', target: 'Ana', amount: 3 });
    expect([withGauges(players), panel.shown.fight]).toMatchObject([[], { playersSide: '', watched: true }]);
    expect(await table.copy('fight')).not.toMatch(/17|20/);
    await panel.ask('playersSide', { side: 'PJ' });
    expect(withGauges(players)).toEqual(['Ana']);
  });

  it('keeps that side for the next fight, unless other characters are on it', async () => {
    const { table, panel, players } = await watched();
    await panel.ask('playersSide', { side: 'PJ' });
    const shown = [];
    for (const order of [
      ['ana', 'loup'],
      ['loup', 'ana'],
    ]) {
      const entrants = order.map((name, index) => ({
        sheet: table.key(`${name}.character.yaml`),
        side: ['PJ', 'Foes'][index],
        count: 1,
      }));
      await panel.ask('start', { entrants });
      shown.push(withGauges(players));
    }
    expect(shown).toEqual([['Ana'], []]);
  });

  it('keeps a side that was chosen with an earlier version', async () => {
    const table = await tableWith(RANGE);
    table.remembered.set('paravent.playersSides', { '/campaign': 'PJ' });
    await table.start();
    expect(withGauges(await table.openPlayers())).toEqual(['Ana']);
  });

  it("never gets a hidden fighter's roll from the Sheets tab, even once the fight is paused", async () => {
    const { table, panel, players } = await watched();
    await panel.play(...['Loup', 'Garde'].map((character) => ({ do: 'add', character, hidden: true })));
    for (const name of ['loup', 'garde'])
      await panel.ask('roll', {
        roller: { sheet: table.key(`${name}.character.yaml`), roll: { expression: 'Tir' } },
        dice: [90],
      });
    await panel.ask('fight', { action: 'pause' });
    expect(players.lines()).toEqual(['Garde, Tir: 90: failure']);
  });

  it('does not get a secret effect in the next fight, once it is on the sheet', async () => {
    const { table, panel, players } = await watched();
    await panel.ask('playersSide', { side: 'PJ' });
    await panel.ask('secret', { on: true });
    await panel.play({ do: 'effect', target: 'Ana', name: 'Maudite', value: -10, lasting: true });
    await panel.ask('secret', { on: false });
    await panel.ask('fight', { action: 'applyToSheets' });
    await table.start();
    await panel.play({ do: 'check', by: 'Ana', roll: 'Tir', dice: [55] });
    await panel.ask('exportSheet', { sheet: table.key('ana.character.yaml') });
    expect(table.text('ana.character.yaml')).toContain('conditions: [{ name: Maudite, value: -10, secret: true }]');
    expect(players.lines().at(-1)).toBe('Ana, Tir: 55: failure');
    expect(JSON.stringify(players.updates) + table.clipboard).not.toContain('Maudite');
  });
});

describe('an analysis in Saint Seiya', () => {
  /** Ana rolls 4 + 2 + 1 and a weak point of 3, against 5 × 7. Gives what her phone and the shared screen read. */
  async function analyzed(foe, attack) {
    const saint =
      'life: 99, cosmos: 99, actions: 1, damage: 1, attributes: { Vigueur: 1, Agilité: 1, Intelligence: 2, Psychisme: 1 }';
    const table = await tableWith({
      'paravent.yaml': 'system: saint-seiya',
      'a.character.yaml': `- { name: Ana, player: A, rank: 1, ${saint}, skills: { Technique spéciale: 1 } }
- { name: Foe, rank: 1, ${saint}, skills: { Technique spéciale: 7 }, techniques: [Nova] }`,
      'a.technique.yaml': '{ name: Nova, use: attack, cost: 1, damage: 1, weak-point: 3 }',
      'e.encounter.yaml': `name: E\nsides: { Foes: [${foe}, { character: Foe, name: Decoy }], Heroes: [Ana] }`,
    });
    await table.start();
    const readers = [await table.openSeat('Ana'), await table.openPlayers()];
    await table.panel.play(
      { do: 'initiative', dice: [9, 1, 2] },
      { do: 'no-raises' },
      { do: 'technique', by: 'Foe', target: 'Ana', ...attack },
      { do: 'analyze', by: 'Ana', dice: [4, 1] },
    );
    return readers.map((reader) => reader.lines().findLast((line) => line.startsWith('Ana, Analysis')));
  }

  it('shows its difficulty for an open attack', async () => {
    expect(await analyzed('Foe')).toEqual(Array(2).fill(expect.stringContaining('10 vs 35')));
  });

  it.each([
    ['a hidden attacker', '{ character: Foe, hidden: true }', {}],
    ['a secret attack', 'Foe', { secret: true }],
  ])('tells neither the skill nor the weak point of %s', async (_title, foe, attack) => {
    expect(await analyzed(foe, attack)).toEqual(Array(2).fill('Ana, Analysis: 10: failure'));
  });
});

describe('an export', () => {
  it("holds every side's gauges and every secret, with secrets", async () => {
    const { table, panel } = await watched();
    await panel.ask('playersSide', { side: 'PJ' });
    await panel.play({ do: 'damage', target: 'Garde', amount: 3 }, { do: 'add', character: 'Loup', hidden: true });
    expect(await table.copy('fight', true)).toMatch(/Garde, Life: 20 → 17[^]*\*\*Garde\*\*: Life 17\/20[^]*Loup/);
  });

  it("offers first what the players' view shows", async () => {
    const { table, panel } = await watched();
    const firstChoice = async () => {
      await table.session.exports.fight(table.session.fights.onTable);
      return [table.asked.at(-2).options[0].label, table.clipboard.match(/\*\*\w+\*\*: Life/g)];
    };
    expect(await firstChoice()).toEqual(['The players', null]);
    await panel.ask('playersSide', { side: 'Foes' });
    expect(await firstChoice()).toEqual(['The players of Foes', ['**Garde**: Life']]);
  });
});
