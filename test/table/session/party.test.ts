import { describe, expect, it } from 'vitest';
import { idle, RANGE, tableWith } from '../../support/session';

const knight = (name, lines) =>
  `name: ${name}\nplayer: Joueur de ${name}\nactions: 1\ndamage: 10\nrank: 1\nattributes: { Vigueur: 4, Agilité: 2, Intelligence: 3, Psychisme: 3 }\n${lines}`;
const KNIGHTS = {
  'paravent.yaml': 'system: saint-seiya',
  'a.character.yaml': knight(
    'Ana',
    'xp: 4\nskills: { Pistage: 2 }\nlife: { max: 400, current: 250 }\ncosmos: { max: 100, current: 10 }\nconditions: [{ name: Gel, value: -1 }]\n',
  ),
  'b.character.yaml': knight('Bo', 'life: { max: 300, current: 80 }\ncosmos: { max: 100, current: 95 }\n'),
  'c.character.yaml': 'name: Ombre\nextends: Ana\n',
};

async function partyOf(files) {
  const table = await tableWith(files);
  const view = () => table.panel.ask('party', {});
  const members = (await view()).members.filter(({ standing }) => standing).map(({ who }) => who);
  const gauges = async () =>
    (await view()).members.map(({ standing }) => standing.vitals.gauges.map(({ value }) => value));
  const results = async () =>
    (await view()).results.map(({ name, result, refusal }) => `${name}: ${result ?? refusal}`);
  return { table, panel: table.panel, view, members, gauges, results };
}

describe('The party', () => {
  it('is the characters who have a player, with their gauges, conditions and experience', async () => {
    const { view, gauges } = await partyOf(KNIGHTS);
    const { members, rolling } = await view();
    expect(members.map(({ who, player, standing }) => [who.name, player, standing.xp])).toEqual([
      ['Ana', 'Joueur de Ana', 4],
      ['Bo', 'Joueur de Bo', 0],
    ]);
    expect(await gauges()).toEqual([
      [250, 10],
      [80, 95],
    ]);
    expect(members[0].standing.vitals.effects).toMatchObject([{ name: 'Gel' }]);
    expect(rolling).toMatchObject({ skills: ['Pistage', 'Rank'], skillTakesAttribute: true, takesDifficulty: true });
  });

  it('gives no two of its members the same initials', async () => {
    const twin = knight('Anouk', 'life: 9\ncosmos: 9\n');
    const { view } = await partyOf({ ...KNIGHTS, 'd.character.yaml': twin });
    expect((await view()).members.map(({ portrait }) => portrait.initials).sort()).toEqual(['An', 'Ao', 'Bo']);
  });

  it.each([
    ['a wrong value', 'actions: 1', 'actions: beaucoup'],
    ['a line that does not parse', 'Psychisme: 3 }', 'Psychisme: 3'],
  ])('lists a sheet that has %s, with its problem', async (_, before, after) => {
    const { view, members } = await partyOf({
      ...KNIGHTS,
      'b.character.yaml': KNIGHTS['b.character.yaml'].replace(before, after),
    });
    expect(members.map(({ name }) => name)).toEqual(['Ana']);
    const [, bo] = (await view()).members;
    expect([bo.who.name, bo.problems[0].fileName]).toEqual(['Bo', 'b.character.yaml']);
  });

  it('leaves Scion’s Virtues to the sheet', async () => {
    const { view } = await partyOf({
      'paravent.yaml': 'system: scion',
      'a.character.yaml': 'name: Ana\nplayer: A\nwillpower: 4\nvirtues: { Courage: 2 }\nattributes: { Force: 2 }\n',
    });
    expect((await view()).members[0].standing.vitals.gauges.map(({ label }) => label)).toEqual(['Willpower']);
  });

  it('is empty when nobody has a player', async () => {
    expect((await (await partyOf(RANGE)).view()).members).toEqual([]);
  });

  it('is that of one campaign among several', async () => {
    const { panel, members } = await partyOf({
      ...KNIGHTS,
      'samedi/paravent.yaml': 'system: saga\nname: Samedi',
      'samedi/z.character.yaml': 'name: Ana\nplayer: Zoé\nlife: 9\nattributes: { Force: 1 }\n',
    });
    const other = await panel.ask('party', { campaign: '/campaign/samedi' });
    expect([other.campaigns.length, other.members.map(({ player }) => player)]).toEqual([2, ['Zoé']]);
    const both = [members[0], other.members[0].who];
    expect((await panel.send('giveExperience', { members: both, points: 1 })).refusal).toMatch(/one campaign/);
  });
});

describe('Experience for the party', () => {
  it('is given to each once, and taken back as one change', async () => {
    const { table, panel, view, members } = await partyOf(KNIGHTS);
    const click = () => panel.send('giveExperience', { members: [...members, members[0]], points: 5 });
    await Promise.all([click(), click()]);
    expect((await view()).members.map(({ standing }) => standing.xp)).toEqual([9, 5]);
    await panel.ask('undoSheetEdit', { id: panel.shown.lastEdit.id });
    for (const [file, text] of Object.entries(KNIGHTS)) expect(table.text(file)).toBe(text);
  });

  it.each([
    [-3, /Bo has 0 experience, and this takes 3/],
    [0, /how much/],
    [999_999, /cannot go above 1000000/],
  ])('goes to nobody when %i does not suit everyone', async (points, reason) => {
    const { table, panel, members } = await partyOf(KNIGHTS);
    expect((await panel.send('giveExperience', { members, points })).refusal).toMatch(reason);
    for (const [file, text] of Object.entries(KNIGHTS)) expect(table.text(file)).toBe(text);
  });
});

describe('A rest for the party', () => {
  it('fills all that the rules let it, as one change, and says what it left', async () => {
    const { panel, view, members, gauges } = await partyOf(KNIGHTS);
    await panel.ask('restParty', { members });
    expect(await gauges()).toEqual([
      [400, 100],
      [80, 100],
    ]);
    expect((await view()).members[0].standing.vitals.effects).toEqual([]);
    const { id, summary } = panel.shown.lastEdit;
    expect(summary).toBe('Full rest: Ana, Bo · Bo: Under 100 life, rest restores no life.');
    expect((await panel.send('restParty', { members: [members[0]] })).refusal).toMatch(/Nobody needs a rest/);
    await panel.ask('undoSheetEdit', { id });
    expect(await gauges()).toEqual([
      [250, 10],
      [80, 95],
    ]);
  });

  it('mends no armor', async () => {
    const { panel, members, gauges } = await partyOf({
      ...KNIGHTS,
      'a.character.yaml': `${KNIGHTS['a.character.yaml']}armor: { name: Cygne, life: 20 }\n`,
      'cygne.armor.yaml': 'name: Cygne\nprotection: 5\nlife: 60\n',
    });
    await panel.ask('restParty', { members: [members[0]] });
    expect((await gauges())[0]).toEqual([400, 100, 20]);
    expect(panel.shown.lastEdit.summary).toBe('Full rest: Ana · Ana: Rest mends no armor.');
  });

  it('gives each its own Psychisme × 5 Cosmos in one action', async () => {
    const { panel, view, members, gauges } = await partyOf(KNIGHTS);
    expect((await view()).members[0].standing.rests.map(({ gauge }) => gauge).sort()).toEqual(['cosmos', 'life']);
    await panel.ask('restOneAction', { who: members, gauge: 'cosmos' });
    expect(await gauges()).toEqual([
      [250, 25],
      [80, 100],
    ]);
  });
});

describe('A roll for the party', () => {
  it('asks for each one’s real dice, then logs a roll for each', async () => {
    const { panel, members, results } = await partyOf(KNIGHTS);
    const send = (dice) =>
      panel.send('rollForParty', { members, expression: 'Vigueur', difficulty: 10, modifier: 1, dice });
    expect((await send([])).needed).toMatchObject({ count: 1, sides: 10, purpose: 'Ana: Vigueur' });
    expect((await send([7])).needed.purpose).toBe('Bo: Vigueur');
    expect(panel.shown.rolls).toEqual([]);
    await send([7, 2]);
    // 7 + 4 + 1 − 1 for the frost, and 2 + 4 + 1.
    expect(await results()).toEqual(['Ana: 11 vs 10: success by 1', 'Bo: 7 vs 10: failure by 3']);
    expect(panel.shown.rolls.map(({ lines }) => lines.length)).toEqual([1, 1]);
  });

  it('tells of one who lacks the trait, and is refused only when all do', async () => {
    const { panel, members, results } = await partyOf(KNIGHTS);
    await panel.ask('rollForParty', {
      members,
      expression: 'Intelligence + Pistage vs 12',
      difficulty: null,
      dice: [9],
    });
    expect(await results()).toEqual(['Ana: 13 vs 12: success by 1', expect.stringMatching(/^Bo: .*Pistage/)]);
    expect((await panel.send('rollForParty', { members, expression: 'Couture' })).refusal).toMatch(/Couture/);
    expect((await panel.send('rollForParty', { members: [], expression: 'Vigueur' })).refusal).toMatch(/Tick/);
    expect(panel.shown.rolls).toHaveLength(1);
  });

  it('is kept from the players under Secret, and made once on a double click', async () => {
    const { table, panel, members } = await partyOf(KNIGHTS);
    const players = await table.openPlayers();
    await panel.ask('secret', { on: true });
    const click = () => panel.send('rollForParty', { members, expression: 'Agilité' });
    await Promise.all([click(), click()]);
    await idle();
    expect(panel.shown.rolls.map(({ secret }) => secret)).toEqual([true, true]);
    expect(JSON.stringify(players.updates)).not.toContain('Agilité');
  });

  it('follows each one’s own game, and gives no difficulty to one that rolls under the trait', async () => {
    const forum = 'system: forum-d100\nname: Cléo\nplayer: C\nlife: 9\nskills: { Pistage: 40% }\n';
    const { panel, members, results } = await partyOf({ ...KNIGHTS, 'b.character.yaml': forum });
    await panel.ask('rollForParty', { members, expression: 'Pistage', difficulty: 5, dice: [6, 33] });
    expect(await results()).toEqual(['Ana: 7 vs 5: success by 2', 'Cléo: 33 vs 40: success by 7']);
  });

  it('shows a second try in the place of the roll that failed', async () => {
    const { panel, view, members } = await partyOf({
      'paravent.yaml': 'system: scion',
      'a.character.yaml': 'name: Ana\nplayer: A\nlegend: 2\nattributes: { Force: 2 }\n',
    });
    await panel.ask('rollForParty', { members, expression: 'Force', difficulty: 1, dice: [3, 4] });
    const [{ entry }] = (await view()).results;
    await panel.ask('reroll', { campaign: entry.campaign, id: entry.id, index: 0, dice: [8, 4] });
    const [second] = (await view()).results;
    expect([entry, second.entry].map(({ lines }) => lines[0].success)).toEqual([false, true]);
  });
});
