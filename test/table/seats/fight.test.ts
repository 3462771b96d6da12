import { describe, expect, it } from 'vitest';
import { commandsOf } from '../../../src/engine/fight/decide';
import { language } from '../../../src/text/translate';
import { crowdFiles } from '../../support/crowds';
import { EVERY_GAME } from '../../support/games';
import { tableWith } from '../../support/session';
import { cardOf, lifeOf, OUTPOST, seated } from './support';

const SHOT = { do: 'attack', by: 'Ana', weapon: 'Arc', target: 'Garde' };

async function fighting(files) {
  const seats = await seated(files);
  await seats.table.start();
  return seats;
}

const withFoes = (foes, more = '') => ({
  'e.encounter.yaml': `name: E\nsides: { PJ: [Ana, Bo], Foes: ${foes} }\n${more}`,
});

describe('a player in a fight', () => {
  it('is told that it is their decision, plays it, and sees an opponent only roughly', async () => {
    const { table, ana, bo } = await fighting();
    expect([ana, bo].map((page) => page.shown.seat.part.turn)).toEqual(['due', undefined]);
    await ana.play(SHOT);
    await table.panel.play({ do: 'take', by: 'Garde' });
    expect(lifeOf(table.panel, 'Garde')).toBe(20 - 7);
    expect(cardOf(ana, 'Garde')).toMatchObject({ state: { label: 'Hurt' } });
    expect(cardOf(ana, 'Garde').details).toBeUndefined();
    expect([ana, bo].map((page) => page.shown.seat.part.turn)).toEqual([undefined, 'due']);
  });

  it('reads it in their own language, which changes nobody else’s', async () => {
    const { table, ana, bo } = await fighting();
    expect([ana, bo].map((page) => page.shown.view.fight.prompt)).toEqual(['Waiting for Ana.', 'On attend Ana.']);
    expect((await bo.send('play', { command: SHOT })).refusal).toBe(
      'Ce n’est pas l’une de vos commandes pour le moment.',
    );
    expect(table.panel.shown.fight.offers[0].label).toBe('Attack');
    expect(language()).toBe('en');
  });

  it.each([
    [{ outcome: 'success' }, '“outcome” is for the game master to give.'],
    [{ secret: true }, '“secret” is for the game master to give.'],
    [{ damage: 99 }, '“damage” is for the game master to give.'],
    [{ unavoidable: true }, '“unavoidable” is for the game master to give.'],
    [{ modifier: 40 }, '“modifier” is for the game master to give.'],
    [{ dice: [1] }, '“dice” is for the game master to give.'],
    [{ by: 'Bo' }, 'This is not one of your commands just now.'],
    [{ do: 'damage', amount: 5 }, 'This is not one of your commands just now.'],
  ])('may not add %j', async (change, refusal) => {
    const { table, ana } = await fighting();
    expect(await ana.send('play', { command: { ...SHOT, ...change } })).toEqual({ refusal });
    expect(table.played()).toEqual([]);
  });

  it('plays once from two tabs, even when the same decision comes round again', async () => {
    const { table, ana } = await fighting({ ...withFoes('[{ character: Garde, position: 2 }]', 'auto: [Foes, Bo]') });
    table.face = 100;
    const [other, { mark }] = [await table.openSeat('Ana'), ana.shown.seat.part];
    const replies = await Promise.all([ana, other].map((page) => page.send('play', { command: SHOT }, mark)));
    expect(replies.map(({ refusal }) => refusal)).toEqual([
      undefined,
      'This was already played, or the fight has moved on since.',
    ]);
    expect(ana.shown.seat.part.turn).toBe('due');
    expect(table.played().filter(({ by }) => by === 'Ana')).toHaveLength(1);
  });

  it('is sent nothing for a secret command, which does not void their next move or hide it', async () => {
    const { table, ana } = await fighting();
    const before = ana.updates.length;
    await table.panel.ask('secret', { on: true });
    await table.panel.play({ do: 'note', text: 'Chut' });
    expect(ana.updates).toHaveLength(before);
    await ana.play(SHOT);
    expect(ana.lines().join()).toContain('Ana attacks Garde');
  });

  it('aims at the copy that they see, and cannot tell a hidden one from nobody', async () => {
    const { table, ana } = await fighting(
      withFoes('[{ character: Garde, position: 2, hidden: true }, { character: Garde, position: 2 }]'),
    );
    const refusalFor = async (target) => (await ana.send('play', { command: { ...SHOT, target } })).refusal;
    expect(await refusalFor('Garde 1')).toBe(await refusalFor('Dragon'));
    await ana.play({ do: 'attack', by: 'Ana', weapon: 'Arc' });
    expect(table.played()).toEqual([{ ...SHOT, target: 'Garde 2' }]);
  });

  it('answers a hidden attacker without learning its name', async () => {
    const foes = '[{ character: Garde, name: Ombre, position: 2, hidden: true }, { character: Garde, position: 2 }]';
    const { table, ana, bo } = await fighting(withFoes(foes));
    await table.panel.play({ do: 'pass' }, { do: 'pass' }, { do: 'attack', by: 'Ombre', target: 'Ana' });
    expect(ana.shown.seat.part.offers.map(({ command }) => command.do)).toContain('dodge');
    expect(bo.shown.seat.part.offers).toEqual([]);
    await ana.play({ do: 'take', by: 'Ana' });
    expect(lifeOf(ana, 'Ana')).toBe(20 - 3);
    expect(JSON.stringify([ana.updates, bo.updates])).not.toContain('Ombre');
  });

  it('is not told of the secret effect that stops a move: the game master is', async () => {
    const { table, ana } = await fighting();
    await table.panel.play({ do: 'effect', target: 'Ana', name: 'Sortilège', prevents: ['attack'], secret: true });
    await ana.play(SHOT);
    expect(ana.shown.seat.waiting).toMatchObject([{ waitsFor: 'yes' }]);
    expect(JSON.stringify(ana.updates)).not.toContain('Sortilège');
    expect(table.waiting().list[0].remark).toContain('Sortilège');
  });

  it('cannot tell that a hidden fighter is due: their move waits, and is played once it can be', async () => {
    const [hidden, seen] = ['name: Ombre, hidden: true, ', ''].map(
      (more) => `[{ character: Garde, ${more}position: 2 }]`,
    );
    const { table, ana } = await fighting({
      'e.encounter.yaml': `name: E\nsides: { Ombres: ${hidden}, PJ: [Ana, Bo], Foes: ${seen} }\n`,
    });
    expect(ana.shown.seat.part.turn).toBe('due');
    await ana.play(SHOT);
    await table.panel.play({ do: 'attack', by: 'Ombre', target: 'Bo' });
    expect(ana.shown.seat.waiting).toMatchObject([{ waitsFor: 'yes' }]);
    await table.panel.play({ do: 'take', by: 'Bo' });
    expect(table.played().map(({ by }) => by)).toEqual(['Ombre', 'Bo', 'Ana']);
    expect([ana.shown.seat.waiting, ana.shown.seat.verdict]).toEqual([[], undefined]);
    await table.panel.ask('undo');
    expect(table.played().map(({ by }) => by)).toEqual(['Ombre', 'Bo']);
  });

  it('keeps their fighter when it is renamed in a file of several sheets', async () => {
    const both = `${OUTPOST['ana.character.yaml']}---\nname: Cy\nplayer: Place 3\nlife: 5\n`;
    const { table } = await fighting({ 'ana.character.yaml': both });
    await table.edit('ana.character.yaml', (text) => text.replace('name: Ana', 'name: Anaïs'));
    const [renamed, other] = [await table.openSeat('Anaïs'), await table.openSeat('Cy')];
    expect(other.shown.seat.part).toBeUndefined();
    await renamed.play(SHOT);
    expect(table.played()).toEqual([SHOT]);
  });

  it('has no command while hidden, and none for a double on the other side', async () => {
    const { table, ana } = await fighting(withFoes('[{ character: Ana, name: Reflet, position: 2 }]'));
    expect(ana.shown.view.fight.fighters[ana.shown.seat.part.fighter].name).toBe('Ana');
    await table.panel.play({ do: 'hide', target: 'Ana' });
    expect(ana.shown.seat).toMatchObject({ absence: 'Ana is hidden, so the game master plays its moves.' });
    expect(ana.shown.seat.part).toBeUndefined();
  });

  it('sees the chance of their own roll, and the damage only once the game master allows it', async () => {
    const { table, ana } = await fighting();
    const odds = () => ana.ask('forecast', { command: SHOT, detailed: false });
    expect(await odds()).toEqual({ goal: 'roll', chance: expect.closeTo(0.6), damage: null });
    await table.panel.ask('allow', { rule: 'odds', on: true });
    expect(await odds()).toMatchObject({ goal: 'hit', chance: expect.closeTo(0.6), damage: expect.closeTo(0.6 * 7) });
  });

  it('loses the seat with the `player` line', async () => {
    const { table, ana } = await fighting();
    await table.edit('ana.character.yaml', (text) => text.replace('player: Place 1\n', ''));
    expect(ana.shown).toMatchObject({ seat: { isVacant: true }, view: { fight: null }, sheet: null });
    expect((await ana.send('play', { command: SHOT })).refusal).toBe('Only the game master can do this.');
  });
});

describe('moves that the game master holds', () => {
  async function holding() {
    const seats = await fighting();
    await seats.table.panel.ask('allow', { rule: 'holdMoves', on: true });
    await seats.ana.play(SHOT);
    return seats;
  }

  it('wait through a restart, and are played by one yes', async () => {
    const { table } = await holding();
    expect(table.played()).toEqual([]);
    await table.reload();
    const [{ id, text }] = table.waiting().list;
    expect(text).toMatch(/^Ana: Attack.*Target: Garde$/);
    const replies = await Promise.all([1, 2].map(() => table.panel.send('waiting', { id, action: 'accept' })));
    expect(replies.filter(({ refusal }) => refusal === undefined)).toHaveLength(1);
    expect(table.played()).toEqual([SHOT]);
  });

  it('give way to the same player’s next choice', async () => {
    const { table, ana } = await holding();
    await ana.play({ do: 'pass', by: 'Ana' });
    expect(table.waiting().list.map(({ text }) => text)).toEqual(['Ana: Pass']);
  });

  it.each([
    ['declined', (table) => table.decide('drop')],
    ['lapsed', (table) => table.panel.play({ do: 'pass', by: 'Ana' })],
  ])('tell their player when they are %s', async (outcome, end) => {
    const { table, ana } = await holding();
    await end(table);
    expect(ana.shown.seat).toMatchObject({ waiting: [], verdict: { outcome } });
    expect(table.played()).not.toContainEqual(SHOT);
  });

  it('cannot be accepted by their player, or taken back by another', async () => {
    const { table, ana, bo } = await holding();
    const [{ id }] = table.waiting().list;
    expect((await ana.send('waiting', { id, action: 'accept' })).refusal).toBeDefined();
    expect((await bo.send('waiting', { id, action: 'drop' })).refusal).toBeDefined();
    await ana.ask('waiting', { id, action: 'drop' });
    expect([table.waiting().list, table.played()]).toEqual([[], []]);
  });
});

describe('a player’s real dice', () => {
  async function throwing(files) {
    const seats = await fighting(files);
    await seats.table.panel.ask('allow', { rule: 'realDice', on: true });
    await seats.ana.ask('realDice', { on: true });
    return seats;
  }
  const give = (page, dice, given = 0) => page.send('owedDice', { action: 'roll', given, dice });

  it('are refused until the game master allows them', async () => {
    const { ana } = await fighting();
    expect(ana.shown.seat.realDice).toBeUndefined();
    expect((await ana.send('realDice', { on: true })).refusal).toBe('The game master has not allowed real dice.');
  });

  it('are asked for, checked, and named in the log, which keeps the mark through a ruling and a restart', async () => {
    const { table, ana, bo } = await throwing();
    await ana.play(SHOT);
    expect(ana.shown.seat.part).toMatchObject({ offers: [], dice: { count: 1, sides: 100 } });
    expect((await give(ana, [101])).refusal).toBe('A d100 has no face 101.');
    expect((await give(ana, [5, 6])).refusal).toMatch(/^Too many dice/);
    expect((await give(bo, [5])).refusal).toBeDefined();
    expect((await give(ana, [61])).refusal).toBeUndefined();
    expect((await give(ana, [1])).refusal).toBeDefined();
    await table.panel.ask('override', { roll: 0, ruling: 'success' });
    await table.reload();
    expect(table.panel.lines().find((line) => line.startsWith('Ana, Attack'))).toMatch(
      /\(real dice\).*the dice gave 61/,
    );
  });

  it('are still awaited after a restart', async () => {
    const { table, ana } = await throwing();
    await ana.play(SHOT);
    await table.reload();
    const back = await table.openSeat('Ana');
    expect((await give(back, [42])).refusal).toBeUndefined();
    expect(back.lines()).toContain('Ana, Attack: 42 vs 60: success by 18 (real dice)');
    await table.panel.ask('undo');
    await table.reload();
    expect(table.waiting().dice).toBeUndefined();
  });

  it('hold other moves back, until the game master rolls for them', async () => {
    const { table, ana } = await throwing();
    await ana.play(SHOT);
    expect(table.waiting().dice).toEqual({ name: 'Ana', text: 'Attack' });
    expect((await table.panel.send('play', { command: { do: 'pass' } })).refusal).toMatch(/waits for real dice/);
    await table.panel.ask('owedDice', { action: 'roll' });
    expect(table.panel.lines()).toContain('Ana, Attack: 1 vs 60: success by 59');
  });

  it('serve for their own roll in an opponent’s command, and not for the opponent’s', async () => {
    const table = await tableWith(crowdFiles('saint-seiya', { foes: { count: 1 } }));
    const orsane = await table.openSeat('Orsane');
    await table.start();
    await table.panel.play({ do: 'initiative', dice: [9, 1, 1, 1, 1, 1, 1] }, { do: 'no-raises' });
    await table.panel.ask('allow', { rule: 'realDice', on: true });
    await orsane.ask('realDice', { on: true });
    await orsane.play({ do: 'attack', by: 'Orsane' });
    await table.panel.play({ do: 'dodge', by: 'Garde' });
    await give(orsane, [10]);
    expect(orsane.shown.seat.part.dice).toMatchObject({ count: 1, sides: 10, faces: [10] });
    await give(orsane, [4], 1);
    const rolls = table.session.fights.current.journal.lastRolls.map(({ by, roll }) => [by, roll.typed]);
    expect(rolls).toEqual([
      [0, true],
      [2, undefined],
    ]);
    expect(table.session.fights.current.journal.lastRolls[0].roll.thrown[0].faces).toEqual([10, 4]);
  });
});

describe('the game master’s real dice', () => {
  it('are asked for when a player’s answer rolls for an opponent, even after a restart', async () => {
    const table = await tableWith(crowdFiles('saint-seiya', { foes: { count: 1 } }));
    await table.start();
    await table.panel.play({ do: 'initiative', dice: [1, 1, 1, 1, 1, 1, 9] }, { do: 'no-raises' });
    await table.panel.play({ do: 'attack', by: 'Garde', target: 'Orsane' });
    await table.panel.ask('realDice', { on: true });
    await (await table.openSeat('Orsane')).play({ do: 'dodge', by: 'Orsane' });
    await table.reload();
    expect((await table.openSeat('Orsane')).shown.seat.part).toMatchObject({ othersRoll: true, offers: [] });
    expect(table.panel.shown.waiting.dice).toEqual({ text: expect.stringMatching(/^Orsane: Dodge/) });
    const { needed } = await table.panel.send('owedDice', { action: 'roll', dice: [] });
    expect(needed).toMatchObject({ count: 1, sides: 10 });
    await table.panel.ask('owedDice', { action: 'roll', dice: [7] });
    const [attack, dodge] = table.session.fights.current.journal.lastRolls;
    expect([attack.by, attack.roll.thrown[0].faces, dodge.by]).toEqual([2, [7], 0]);
  });
});

describe('Saint Seiya’s raises', () => {
  async function raising() {
    const table = await tableWith(crowdFiles('saint-seiya', { foes: { count: 1 } }));
    const [orsane, tiberan] = [await table.openSeat('Orsane'), await table.openSeat('Tiberan')];
    await table.start();
    await table.panel.play({ do: 'initiative', dice: [9, 6, 3, 8, 5, 2, 1] });
    const raises = () => table.panel.lines().filter((line) => line.includes('raises'));
    return { table, orsane, tiberan, raises };
  }

  it('are given in any order, and played from the lowest rank when the game master goes on', async () => {
    const { table, orsane, tiberan, raises } = await raising();
    await orsane.play(
      { do: 'raise', by: 'Orsane', rank: '9', cosmos: 4 },
      { do: 'raise', by: 'Orsane', rank: '3', cosmos: 1 },
    );
    await tiberan.play(
      { do: 'raise', by: 'Tiberan', rank: '5', cosmos: 9 },
      { do: 'raise', by: 'Tiberan', rank: '5', cosmos: 2 },
    );
    expect(raises()).toEqual([]);
    await table.panel.play({ do: 'no-raises' });
    expect(raises()).toEqual([
      'Orsane raises an action from 3 to 4.',
      'Tiberan raises an action from 5 to 7.',
      'Orsane raises an action from 9 to 13.',
    ]);
    expect(table.panel.shown.waiting.list).toEqual([]);
  });

  it('are each a choice of their own, which one undo takes back', async () => {
    const { table, orsane, tiberan, raises } = await raising();
    await orsane.play({ do: 'raise', by: 'Orsane', rank: '6', cosmos: 1 });
    await tiberan.play({ do: 'raise', by: 'Tiberan', rank: '5', cosmos: 2 });
    await table.panel.play({ do: 'no-raises' });
    await table.panel.ask('undo');
    expect(raises()).toHaveLength(2);
    await table.panel.ask('undo');
    expect(raises()).toEqual(['Tiberan raises an action from 5 to 7.']);
  });

  it('can be turned down, which the game master sees until they go on', async () => {
    const { table, orsane, tiberan } = await raising();
    await orsane.ask('automatic', { action: 'resume' });
    expect([orsane, tiberan].map((page) => page.shown.seat.part.turn)).toEqual(['open', 'due']);
    expect(table.panel.shown.waiting.ready).toEqual(['Orsane']);
    await table.panel.play({ do: 'no-raises' });
    expect(table.panel.shown.waiting.ready).toEqual([]);
    expect(orsane.shown.seat.part.turn).toBe('due');
    expect((await orsane.send('automatic', { action: 'resume' })).refusal).toBe('The fight does not wait for you.');
  });

  it('lapse when the Cosmos is gone by their turn, and the turn goes on', async () => {
    const { table, orsane, raises } = await raising();
    await orsane.play(
      { do: 'raise', by: 'Orsane', rank: '3', cosmos: 40 },
      { do: 'raise', by: 'Orsane', rank: '9', cosmos: 40 },
    );
    await table.panel.play({ do: 'no-raises' });
    expect(raises()).toEqual(['Orsane raises an action from 3 to 43.']);
    expect(orsane.shown.seat.verdict.outcome).toBe('lapsed');
  });
});

it('keeps the commands that rule on a fighter, or on the table, for the game master', () => {
  const closed = (system) =>
    [...commandsOf(system.fight)].filter(([, rule]) => !rule.isPlayers && rule.tier !== 'gm').map(([name]) => name);
  expect(Object.fromEntries(EVERY_GAME.map((system) => [system.id, closed(system)]))).toEqual({
    'saint-seiya': ['initiative', 'no-raises', 'grant'],
    scion: ['join-battle', 'turn-wheel'],
    saga: ['reaction'],
    'forum-d100': ['wait', 'deadline', 'care', 'too-late'],
    generic: ['initiative'],
    enquete: ['initiative'],
  });
  const opened = EVERY_GAME.flatMap(({ fight }) =>
    [...commandsOf(fight)].filter(([, rule]) => rule.isPlayers && rule.tier === 'gm'),
  );
  expect(opened.map(([name]) => name)).toEqual(['burn']);
});
