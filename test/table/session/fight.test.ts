import { describe, expect, it } from 'vitest';
import { bytesOf, failAt } from '../../support/memory-files';
import { idle, RANGE, tableWith, WORKSHOP } from '../../support/session';

const hurt = (target, amount) => ({ do: 'damage', target, amount });
const lifeOf = ({ shown }, name) => shown.fight.fighters.find((card) => card.name === name).details.gauges[0].value;

async function begun(files = RANGE) {
  const table = await tableWith(files);
  await table.start();
  return table;
}

describe('a fight', () => {
  it('is played, saved, and back on the table after a reload in mid-attack', async () => {
    const table = await begun();
    await table.panel.play({ do: 'attack', dice: [10] });
    await table.reload();
    await table.panel.play({ do: 'take' });
    expect([lifeOf(table.panel, 'Garde'), table.panel.shown.fight.save]).toEqual([13, { state: 'saved' }]);
    expect(await table.saved()).toEqual([expect.stringMatching(/^2026-03-1\d-e\.fight\.jsonl$/)]);
  });

  it('starts once on a double click', async () => {
    const table = await tableWith(RANGE);
    await Promise.all([table.start(), table.start()]);
    expect(await table.saved()).toHaveLength(1);
  });

  it('is listed once paused, and resumed from the list alone', async () => {
    const { panel } = await begun();
    await panel.play(hurt('Ana', 5));
    await panel.ask('fight', { action: 'pause' });
    expect(panel.shown.fight).toBeNull();
    expect((await panel.send('resume', { uri: '/campaign/paravent.yaml' })).refusal).toMatch(/no longer there/);
    await panel.ask('resume', { uri: panel.shown.lobby.saved[0].uri });
    expect(lifeOf(panel, 'Ana')).toBe(15);
  });

  it('asks for real dice, and plays nothing until it has them', async () => {
    const { panel } = await begun();
    const reply = await panel.send('play', { command: { do: 'attack' }, dice: [] });
    expect([reply.needed, panel.shown.fight.step]).toEqual([{ count: 1, sides: 100, purpose: 'Ana: Attack' }, 0]);
  });

  it('keeps the moves that a full disk refused, even while it is paused', async () => {
    const table = await begun();
    const mend = failAt(table.memory, 'write');
    await table.panel.play(hurt('Ana', 5), hurt('Ana', 1));
    expect(table.notified).toEqual([expect.stringContaining('“E” is not saved')]);
    await table.panel.ask('fight', { action: 'pause' });
    mend();
    await table.panel.ask('resume', { uri: table.panel.shown.lobby.saved[0].uri });
    await table.panel.ask('fight', { action: 'save' });
    await table.reload();
    expect(lifeOf(table.panel, 'Ana')).toBe(14);
  });

  it('leaves the table empty, and says why, when its file was damaged before a reload', async () => {
    const table = await begun();
    table.memory.disk.set(`/campaign/fights/${(await table.saved())[0]}`, bytesOf('<<<<<<< HEAD\n'));
    await table.reload();
    expect([table.panel.shown.fight, table.notified]).toEqual([null, [expect.stringContaining('conflict marker')]]);
  });

  it('sends each panel the end of the log that it lacks', async () => {
    const table = await begun();
    await table.panel.play(hurt('Ana', 5));
    const late = await table.openPanel();
    await table.panel.play({ do: 'add', character: 'Garde', side: 'Foes' }, { do: 'note', text: 'Il pleut' });
    expect(late.lines()).toEqual(table.panel.lines());
    expect(late.lines()).toContain('Garde 1 joins the fight for Foes.');
    expect(late.updates.findLast(({ log }) => log?.entries.length > 0).log).toMatchObject({
      keep: 4,
      entries: [{ lines: [{}] }],
    });
  });

  it('goes on, and opens again, with one command greyed by a house rule that fails', async () => {
    const settings = 'system: saga\nhouse-rules: { saga: { stress-difficulty: 30 / Stress } }';
    const table = await begun({ ...WORKSHOP, 'paravent.yaml': settings });
    await table.panel.play({ do: 'reaction', dice: [1, 6] }, { do: 'declare' }, { do: 'declare' });
    await table.reload();
    const refused = table.panel.shown.fight.offers.filter(({ refusal }) => refusal);
    expect(refused).toMatchObject([
      { command: { do: 'stress' }, refusal: expect.stringContaining('stress-difficulty') },
    ]);
  });
});

describe('a request made on an older revision', () => {
  const STALE = /has moved on/;

  it.each([
    ['play', { command: hurt('Ana', 1) }],
    ['override', { roll: 0, ruling: 'failure' }],
    ['takeChanges', {}],
    ['undo', {}],
    ['goTo', { step: 0 }],
  ])('is refused, and changes nothing: %s', async (type, request) => {
    const { panel } = await begun();
    const { revision } = panel.shown;
    await panel.play({ do: 'check', by: 'Ana', roll: 'Tir', dice: [10] });
    expect([(await panel.send(type, request, revision)).refusal, panel.shown.fight.step]).toEqual([
      expect.stringMatching(STALE),
      1,
    ]);
  });

  it('is refused even when an undo has led back to the same point', async () => {
    const { panel } = await begun();
    const { revision } = panel.shown;
    await panel.play(hurt('Ana', 1));
    await panel.ask('undo');
    expect((await panel.send('play', { command: hurt('Ana', 1) }, revision)).refusal).toMatch(STALE);
  });

  it('is played when only a save or a roll outside the fight came in between', async () => {
    const { panel } = await begun();
    const { revision } = panel.shown;
    await panel.ask('fight', { action: 'save' });
    await panel.ask('freeRoll', { expression: '1d6' });
    expect((await panel.send('play', { command: hurt('Ana', 1) }, revision)).refusal).toBeUndefined();
  });

  it("is an undo that follows the same client's undo, and no other client's", async () => {
    const table = await begun();
    const [{ panel }, other] = [table, await table.openPanel()];
    await panel.play(hurt('Ana', 1), hurt('Ana', 2), hurt('Ana', 4));
    const { revision } = panel.shown;
    const replies = await Promise.all([panel, panel, other].map((page) => page.send('undo', {}, revision)));
    expect([replies.map(({ refusal }) => refusal !== undefined), lifeOf(other, 'Ana')]).toEqual([
      [false, false, true],
      19,
    ]);
  });
});

describe('writing on the sheets', () => {
  const apply = ({ panel }) => panel.ask('fight', { action: 'applyToSheets' });

  it.each([false, true])('takes back a wound that was applied, undone and played over (reload: %s)', async (reload) => {
    const table = await begun();
    await table.panel.play(hurt('Ana', 5), { do: 'poison', target: 'Ana' });
    await apply(table);
    expect(table.text('ana.character.yaml')).toMatch(/current: 15[^]*Poison/);
    await table.panel.ask('goTo', { step: 0 });
    await table.panel.play({ do: 'pass' });
    if (reload) await table.reload();
    expect(table.panel.shown.fight.changes).toBeNull();
    await apply(table);
    expect(table.text('ana.character.yaml')).toBe(
      RANGE['ana.character.yaml'].replace('20', '{ max: 20, current: 20 }'),
    );
  });

  it('leaves a gauge that was changed by hand after such a wound', async () => {
    const table = await begun();
    await table.panel.play(hurt('Ana', 5));
    await apply(table);
    await table.panel.ask('undo');
    await table.panel.play({ do: 'pass' });
    await table.edit('ana.character.yaml', (text) => text.replace('current: 15', 'current: 9'));
    await apply(table);
    expect(table.text('ana.character.yaml')).toContain('current: 9');
  });

  it('rests a character who was renamed in mid-fight, and nobody outside the fight', async () => {
    const tired = (text) => text.replace('life: 20', 'life: { max: 20, current: 6 }');
    const table = await begun({ ...RANGE, 'max.character.yaml': tired('name: Max\nlife: 20') });
    await table.edit('ana.character.yaml', (text) => tired(text).replace('Ana', 'Anaïs'));
    await table.panel.ask('fight', { action: 'fullRest' });
    expect(['ana', 'max'].map((name) => /current: (\d+)/.exec(table.text(`${name}.character.yaml`))[1])).toEqual([
      '20',
      '6',
    ]);
  });

  it('is refused for a simulated fight, which the players do not see either', async () => {
    const table = await tableWith(RANGE);
    const players = await table.openPlayers();
    await table.session.simulator.handle({ do: 'simulate', settings: { runs: 2, seed: 1, limit: null } });
    await table.panel.ask('simulation', { message: { do: 'open', run: 1 } });
    await table.panel.ask('redo');
    expect((await table.panel.send('fight', { action: 'applyToSheets' })).refusal).toMatch(/only a replay/);
    expect([players.shown.view.fight, await table.saved()]).toEqual([null, []]);
  });
});

it('tells a copied fight from its original by the name of its file', async () => {
  const table = await begun(RANGE);
  const [path, bytes] = [...table.memory.disk].find(([name]) => name.endsWith('.fight.jsonl'));
  table.memory.disk.set('/campaign/fights/copie.fight.jsonl', bytes);
  await table.panel.ask('fight', { action: 'pause' });
  await idle();
  const names = table.panel.shown.lobby.saved.map(({ summary }) => summary.split(' · ').at(-1));
  expect(names.sort()).toEqual([path.split('/').at(-1), 'copie.fight.jsonl']);
});

describe("a campaign's folder that is renamed", () => {
  it("keeps the players' side", async () => {
    const table = await begun(RANGE);
    const [side] = table.panel.shown.fight.sides;
    await table.panel.ask('playersSide', { side });
    await table.renameFolder('/saison 2');
    expect(table.panel.shown.fight.playersSide).toBe(side);
  });

  it.each(['campaign', 'private'])(
    'takes the fight on the table along, when fights are saved in: %s',
    async (location) => {
      const table = await tableWith(RANGE);
      table.settings.location = location;
      await table.start();
      await table.renameFolder('/saison 2');
      await table.panel.play(hurt('Ana', 5));
      const fights = [...table.memory.disk.keys()].filter((path) => path.endsWith('.fight.jsonl'));
      expect(fights).toEqual([
        expect.stringMatching(location === 'private' ? /^\/storage\/saison-2-/ : /^\/saison 2\//),
      ]);
      table.memory.move(table.root, (table.root = '/saison 3'));
      await table.reload();
      await idle();
      expect(lifeOf(table.panel, 'Ana')).toBe(15);
    },
  );
});
