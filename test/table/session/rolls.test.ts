import { describe, expect, it } from 'vitest';
import { sampleFiles } from '../../support/campaign';
import { failAt } from '../../support/memory-files';
import { idle, RANGE, tableWith, WORKSHOP } from '../../support/session';

const SAINTS = sampleFiles('saint-seiya');
const rollerIn = (table, file, expression, boosts) => ({ sheet: table.key(file), roll: { expression, boosts } });
const rollTexts = ({ panel }) => panel.shown.rolls.map(({ lines }) => lines[0].text);

/** Sends a request twice on one revision, as a double click does. Gives what was refused. */
async function twice({ panel }, type, request) {
  const { revision } = panel.shown;
  const replies = [await panel.send(type, request, revision), await panel.send(type, request, revision)];
  return replies.map(({ refusal }) => refusal);
}
const ONCE = [undefined, expect.stringContaining('sent twice')];

describe('a roll outside a fight', () => {
  it('is made once on a double click, and again on the next click', async () => {
    const table = await tableWith(RANGE);
    const request = { roller: rollerIn(table, 'ana.character.yaml', 'Tir'), dice: [41] };
    expect(await twice(table, 'roll', request)).toEqual(ONCE);
    expect(await twice(table, 'freeRoll', { expression: '1d6', dice: [2] })).toEqual(ONCE);
    await table.panel.ask('roll', request);
    const hit = 'Ana, Tir: 41 vs 60: success by 19';
    expect(rollTexts(table)).toEqual([hit, '1d6: 2', hit]);
  });

  it("is not refused for another client's roll, nor after being asked for real dice", async () => {
    const table = await tableWith(RANGE);
    const { revision } = table.panel.shown;
    await (await table.openPanel()).ask('freeRoll', { expression: '1d6', dice: [1] });
    await table.panel.send('freeRoll', { expression: '1d8', dice: [] }, revision);
    await table.panel.send('freeRoll', { expression: '1d8', dice: [8] }, revision);
    expect(rollTexts(table)).toEqual(['1d6: 1', '1d8: 8']);
  });

  it('is made once on a double click on a lens', async () => {
    const table = await tableWith(RANGE);
    for (const pause of [0, 150, 900]) {
      table.time += pause;
      await table.session.quickRolls.fromLens('/campaign/ana.character.yaml', { character: 'Ana', skill: 'Tir' });
    }
    await idle();
    expect(rollTexts(table)).toHaveLength(2);
  });

  it('finds the wearer of the armor that gives a lens its technique', async () => {
    const table = await tableWith({
      ...SAINTS,
      'colombe.armor.yaml': `${SAINTS['colombe.armor.yaml']}techniques: [Envol]\n`,
      'envol.technique.yaml': 'system: saint-seiya\nname: Envol\nuse: attack\ncost: 5\n',
    });
    await table.session.quickRolls.fromLens('/campaign/colombe.armor.yaml', { technique: 'Envol' });
    expect(table.notified).toEqual([expect.stringContaining('Aethys, Envol')]);
  });

  it('asks a gathered lens which skill, then goes on as that skill’s own lens does', async () => {
    const table = await tableWith(SAINTS);
    table.settings.realDice = true;
    table.answers = ['Mythologie', 'Intelligence', '15', '9'];
    await table.session.quickRolls.fromLens('/campaign/aethys.character.yaml', { character: 'Aethys', among: 'skill' });
    expect(table.asked[0].options).toHaveLength(4);
    // 9 + Intelligence 4 + Mythologie 3.
    expect(table.notified).toEqual([expect.stringMatching(/^16 vs 15: success by 1 · Aethys, Intelligence \+ Mytho/)]);
  });

  it('asks a lens for its attribute, its difficulty and real dice, and opens on those answers next time', async () => {
    const table = await tableWith(SAINTS);
    table.settings.realDice = true;
    const roll = () =>
      table.session.quickRolls.fromLens('/campaign/aethys.character.yaml', {
        character: 'Aethys',
        skill: 'Mythologie',
      });
    table.answers = ['Intelligence', '20', '0', '7'];
    await roll();
    expect(table.notified).toEqual([
      expect.stringMatching(/^24 vs 20: success by 4 · Aethys, Intelligence \+ Mythologie/),
    ]);
    await table.reload();
    table.asked = [];
    await roll();
    expect([table.asked.map(({ last }) => last), rollTexts(table).length]).toEqual([
      ['intelligence', 20, undefined],
      1,
    ]);
  });

  it("leaves the other side's spending of an opposed roll waiting, once one side's is applied", async () => {
    const table = await tableWith(SAINTS);
    const [roller, rival] = [
      ['aethys', 8],
      ['morvax', 5],
    ].map(([name, cosmos]) => rollerIn(table, `${name}.character.yaml`, 'Vigueur', { cosmos }));
    await table.panel.ask('roll', { roller, rival, dice: [2, 3] });
    const apply = () =>
      table.panel.ask('spending', { campaign: '/campaign', id: table.panel.shown.rolls[0].id, apply: true });
    table.keeps = ({ name }) => name === 'Aethys';
    await apply();
    await table.reload();
    expect(table.panel.shown.rolls).toMatchObject([{ pending: true, spent: 'Spent: Cosmos −5 (Morvax)' }]);
    table.keeps = () => true;
    await apply();
    expect(table.panel.shown.rolls[0].pending).toBe(false);
    expect(table.text('aethys.character.yaml')).toContain('cosmos: { max: 228, current: 220 }');
    expect(table.text('morvax.character.yaml')).toContain('cosmos: { max: 180, current: 175 }');
  });
});

describe('the roll log', () => {
  async function rolled() {
    const table = await tableWith(RANGE);
    await table.panel.ask('freeRoll', { expression: '1d6', dice: [4] });
    return table;
  }

  it('follows a campaign that is renamed, and renamed back', async () => {
    const table = await rolled();
    await table.renameFolder('/saison 2');
    await table.panel.ask('freeRoll', { expression: '1d6', dice: [5] });
    await table.renameFolder('/campaign');
    expect(rollTexts(table)).toEqual(['1d6: 4', '1d6: 5']);
    expect([...table.memory.disk.keys()].filter((path) => path.startsWith('/campaign/'))).toHaveLength(5);
  });

  it('follows a campaign that was moved and edited while the editor was closed', async () => {
    const table = await rolled();
    table.memory.move(table.root, (table.root = '/jeux/saison 2'));
    table.memory.disk.delete('/jeux/saison 2/loup.character.yaml');
    await table.reload();
    expect(rollTexts(table)).toEqual(['1d6: 4']);
  });

  it('stays with the original when a campaign is copied', async () => {
    const table = await rolled();
    for (const [path, bytes] of [...table.memory.disk])
      table.memory.disk.set(path.replace(/^\/campaign/, '/copie'), bytes);
    const logs = [];
    for (table.root of ['/copie', '/campaign']) {
      await table.reload();
      logs.push(rollTexts(table));
    }
    expect(logs).toEqual([[], ['1d6: 4']]);
  });

  it('does not go to another campaign when its own is deleted', async () => {
    const table = await rolled();
    table.memory.move(table.root, (table.root = '/autre'));
    for (const name of ['ana', 'loup']) table.memory.disk.delete(`/autre/${name}.character.yaml`);
    await table.reload();
    expect(rollTexts(table)).toEqual([]);
  });
});

describe('a long task', () => {
  const plan = { goal: 'Forger', unit: 'days', boxes: 4, difficulty: 5, secret: false };
  const tasksOf = ({ panel }) => panel.shown.sheets.find(({ name }) => name === 'Ana').tasks;
  const sheet = '/campaign/ana.character.yaml#0';
  const work = (table) => ({
    roller: { sheet, roll: { expression: 'Force' } },
    task: tasksOf(table).list[0].id,
    dice: [3, 3],
  });

  it('is started once and worked on once, on a double click', async () => {
    const table = await tableWith(WORKSHOP);
    expect(await twice(table, 'openTask', { sheet, plan })).toEqual(ONCE);
    expect(await twice(table, 'workOnTask', work(table))).toEqual(ONCE);
    await table.reload();
    expect(tasksOf(table).list).toMatchObject([{ goal: 'Forger', progress: { ticked: 1 } }]);
  });

  it('never shows progress as saved before it is', async () => {
    const table = await tableWith(WORKSHOP);
    await table.panel.ask('openTask', { sheet, plan });
    const mend = failAt(table.memory, 'write');
    table.panel.updates.length = 0;
    await table.panel.ask('tickTask', { sheet, task: tasksOf(table).list[0].id, ticked: 2 });
    mend();
    await table.panel.ask('saveTasks', { sheet });
    const states = table.panel.updates.flatMap(({ sheets }) => sheets?.[0].tasks.save.state ?? []);
    expect(states).toEqual(['saving', 'failed', 'saved']);
    expect(table.text('fights/tasks.jsonl')).toContain('"ticked":2');
  });

  it('is removed before it is done only if the game master confirms', async () => {
    const table = await tableWith(WORKSHOP);
    await table.panel.ask('openTask', { sheet, plan });
    const left = [];
    for (const confirmed of [false, true]) {
      table.answers = [confirmed];
      await table.panel.ask('removeTask', { sheet, task: tasksOf(table).list[0].id });
      left.push(tasksOf(table).list.length);
    }
    expect(left).toEqual([1, 0]);
  });

  it('stays unknown to the players when it was started in secret, even if it is worked on in the open', async () => {
    const table = await tableWith(WORKSHOP);
    const players = await table.openPlayers();
    await table.panel.ask('secret', { on: true });
    await table.panel.ask('openTask', { sheet, plan });
    await table.panel.ask('secret', { on: false });
    await table.panel.ask('workOnTask', work(table));
    expect(tasksOf(table).list).toMatchObject([{ hidden: true, progress: { ticked: 1 } }]);
    expect(players.updates).toEqual([
      { type: 'players', view: { fight: null, log: [], tasks: [] } },
      { type: 'reply', id: 1, reply: {} },
    ]);
  });

  it('shows the players its goal alone when its duration is secret', async () => {
    const table = await tableWith(WORKSHOP);
    for (const secret of [true, false]) await table.panel.ask('openTask', { sheet, plan: { ...plan, secret } });
    const [closed, open] = (await table.openPlayers()).shown.view.tasks;
    expect([closed, open.progress.boxes]).toEqual([{ goal: 'Forger', done: false, secret: true }, 4]);
  });
});
