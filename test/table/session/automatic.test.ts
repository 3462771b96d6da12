import { describe, expect, test } from 'vitest';
import { readFight } from '../../../src/table/saving/fight-file';
import { CASTS, crowdFiles, exampleFiles, GAMES } from '../../support/crowds';
import { idle, RANGE, tableWith } from '../../support/session';

async function started(files, file = 'e.encounter.yaml') {
  const table = await tableWith(files);
  await table.start(file);
  const view = () => table.panel.shown.fight;
  const card = (name) => view().fighters.find((fighter) => fighter.name === name);
  const awaited = () => view().fighters.find((fighter) => fighter.awaited)?.name;
  const saved = async () => readFight(table.memory.disk.get(`${table.root}/fights/${(await table.saved())[0]}`));
  return Object.assign(table, { view, card, awaited, savedFight: saved });
}

const range = (keys = 'auto: [Foes]', more = {}) =>
  started({
    ...RANGE,
    'ana.character.yaml': `player: Place 1\n${RANGE['ana.character.yaml']}`,
    'e.encounter.yaml': `name: E\nsides: { PJ: [Ana], Foes: [{ character: Garde, count: 2, position: 2 }] }\n${keys}\n`,
    ...more,
  });

/** Two unarmed guards, who pass for ever. */
const stalemate = () =>
  range('auto: [Garde]', {
    'garde.character.yaml': 'name: Garde\nlife: 20\n',
    'e.encounter.yaml': 'name: E\nsides: { A: [Garde], B: [Garde] }\nauto: [Garde]\n',
  });

const stairs = () => started(exampleFiles('saint-seiya'), 'temple/escalier.encounter.yaml');
/** Sélim acts at 10 and Orsane at 9. The guards are at 5, and the other actions at 1 and 2. */
const SELIM_FIRST = { do: 'initiative', dice: [9, 1, 2, 1, 2, 2, 1, 2, 2, 1, 2, 2, 10, 1, 2] };

async function withGuards(mode) {
  const table = await stairs();
  await table.panel.play({ do: 'auto', target: 'Gardes', mode: 'hand' });
  await table.panel.play({ ...SELIM_FIRST, dice: [...SELIM_FIRST.dice, ...Array(8).fill(5)] }, { do: 'no-raises' });
  await table.panel.play({ do: 'auto', target: 'Gardes', mode });
  return table;
}

describe.each(GAMES)('In %s', (game) => {
  test('the panel never waits for an automatic side, and one undo goes back to the last decision', async () => {
    const table = await started(crowdFiles(game, { auto: ['Ennemis'] }));
    const { panel, view } = table;
    let automatic = 0;
    for (let decisions = 0; decisions < 25 && !view().over; decisions++) {
      const before = view();
      if (before.automatic.wait) {
        await panel.ask('automatic', { action: 'resume' });
        continue;
      }
      const fighter = before.fighters.find(({ awaited }) => awaited);
      if (fighter) expect(CASTS[game].heroes).toContain(fighter.name);
      const advised = fighter && (await panel.ask('advice', { fighter: fighter.id })).command;
      const { command } = before.offers.find((offer) => offer.fighter === null) ?? {};
      await panel.play(JSON.parse(JSON.stringify(advised ?? command)));
      const after = view();
      automatic += after.step - before.step - 1;
      await panel.ask('undo');
      expect([view().step, view().steps, view().fighters]).toEqual([before.step, after.step, before.fighters]);
      await panel.ask('redo');
      expect([view().step, view().fighters]).toEqual([after.step, after.fighters]);
    }
    expect(automatic).toBeGreaterThan(2);
  });

  test('a fight of automatic sides plays itself to its end, and is saved', async () => {
    const table = await started(crowdFiles(game, { auto: ['Héros', 'Ennemis'] }));
    expect(table.view().over).toBe(true);
    expect((await table.savedFight()).journal.entries).toHaveLength(table.view().step);
  });
});

test('a fighter that only answers by itself still acts by hand, and this can change at any moment', async () => {
  const { panel, awaited, card } = await range('');
  await panel.play({ do: 'attack', target: 'Garde 1', dice: [1] });
  expect(awaited()).toBe('Garde 1');
  await panel.play({ do: 'auto', target: 'Garde', mode: 'answers', tactic: 'steady' });
  expect([card('Garde 1').details.gauges[0].value, awaited(), panel.shown.fight.automatic]).toEqual([
    20 - 7,
    'Garde 1',
    { paused: false },
  ]);
});

test('a pause holds the automatic fighters through a reload, and a step plays one move', async () => {
  const table = await range();
  await table.panel.ask('automatic', { action: 'pause' });
  await table.panel.play({ do: 'pass' });
  await table.reload();
  expect(table.view()).toMatchObject({
    step: 1,
    automatic: { paused: true, next: 'Garde 1: Attack · Fronde · Target: Ana' },
  });
  await table.panel.ask('automatic', { action: 'step', dice: undefined });
  expect(table.view().step).toBe(2);
  await table.panel.ask('automatic', { action: 'resume' });
  expect([table.awaited(), table.view().automatic]).toEqual(['Ana', { paused: false }]);
});

test('an undo sets nothing off, even when an automatic move is then due and the window is reloaded', async () => {
  const table = await stalemate();
  await table.panel.ask('undo');
  await table.reload();
  expect(table.view()).toMatchObject({ step: 0, steps: 100, automatic: { wait: { for: 'resume' } } });
});

test('automatic play that cannot end stops at the turn limit, says so, and can go on', async () => {
  const table = await stalemate();
  const stopped = { wait: { for: 'stopped', reason: expect.stringMatching(/turn limit.*50/) } };
  expect(table.view()).toMatchObject({ heading: 'Turn 51', automatic: stopped });
  await table.reload();
  expect(table.view()).toMatchObject({ heading: 'Turn 51', step: 100, automatic: stopped });
  await table.panel.ask('automatic', { action: 'resume' });
  expect(table.view().heading).toBe('Turn 101');
});

describe('In the middle of a long run', () => {
  /** The session waits between two runs of moves until the test lets it go on. */
  async function held() {
    const table = await tableWith({
      ...RANGE,
      'garde.character.yaml': 'name: Garde\nlife: 20\n',
      'e.encounter.yaml': 'name: E\nsides: { A: [Garde], B: [Garde] }\nauto: [Garde]\n',
    });
    const waiting = [];
    table.wait = () => new Promise((resolve) => waiting.push(resolve));
    await table.start();
    const goOn = async () => {
      table.wait = async () => {};
      for (const resolve of waiting) resolve();
      await idle();
    };
    return { table, goOn, step: table.panel.shown.fight.step };
  }

  test.each([
    ['automatic', { action: 'pause' }, 0],
    ['play', { command: { do: 'auto', target: 'Garde', mode: 'hand' } }, 1],
  ])('%s %j is heard, though the page is behind', async (type, request, added) => {
    const { table, goOn, step } = await held();
    expect(step).toBeLessThan(100);
    expect((await table.panel.send(type, request, table.session.decisionRevision)).refusal).toBeUndefined();
    await goOn();
    expect(table.panel.shown.fight.step).toBe(step + added);
  });

  test('a reload loses no move and plays none twice', async () => {
    const { table, goOn, step } = await held();
    const before = table.panel.lines();
    await table.reload();
    expect(table.panel.shown.fight.step).toBeGreaterThan(step);
    await goOn();
    const lines = table.panel.lines();
    expect(lines.slice(0, before.length)).toEqual(before);
    expect(lines.filter((line) => line === 'Garde 1 lets the turn go.')).toHaveLength(50);
    expect(await table.saved()).toHaveLength(1);
  });
});

test('automatic fighters wait while a knight may still pay for a roll', async () => {
  const table = await withGuards('plays');
  table.settings.realDice = true;
  await table.panel.play({ do: 'pass' }, { do: 'attack', by: 'Orsane', dice: [] });
  // The guard's answer rolls the attack: 1 + 6 + 6 falls 2 short of 15.
  expect(table.view().automatic.wait).toEqual({ for: 'dice' });
  expect((await table.panel.send('automatic', { action: 'roll', dice: [] })).needed).toMatchObject({
    count: 1,
    sides: 10,
    purpose: expect.stringContaining('Orsane'),
  });
  await table.panel.ask('automatic', { action: 'roll', dice: [1] });
  expect(table.view().automatic.wait).toEqual({ for: 'second-chance' });
  await table.panel.play(table.view().offers.find(({ aside }) => aside).command);
  expect(table.card('Garde 1').out).toBe(true);
  expect(table.view().automatic.wait?.for).not.toBe('second-chance');
});

test('one answer serves all the targets of a technique, and one undo takes it back', async () => {
  const table = await withGuards('hand');
  await table.panel.play({ do: 'technique', technique: 'Brasier' });
  const { count, offers } = table.view().forAll;
  expect([count, offers.map(({ label }) => label).sort()]).toEqual([8, ['Dodge', 'No defense', 'Parry']]);
  table.settings.realDice = true;
  await table.panel.ask('answerAll', { command: offers.find(({ label }) => label === 'No defense').command, dice: [] });
  await table.panel.ask('automatic', { action: 'roll', dice: [6] });
  // 6 + Psychisme 7 + Technique spéciale 5 beats 15 by 3, for 150 + 2 × 3.
  expect(table.panel.shown.log.at(-1).brief).toBe(
    'Sélim attacks Garde 1–7, Sergent (Brasier): 156 damage each. Out of the fight: Garde 1–7, Sergent. The fight is over. Winner: Athéna.',
  );
  await table.panel.ask('undo');
  expect([table.awaited(), table.view().forAll.count]).toEqual(['Garde 1', 8]);
});

describe('Real dice', () => {
  const asked = async ({ panel }, command, dice = []) => (await panel.send('play', { command, dice })).needed?.purpose;

  test('can be for the player characters alone', async () => {
    const table = await stairs();
    await table.panel.play({ do: 'auto', target: 'Gardes', mode: 'hand' });
    expect(await asked(table, { do: 'initiative' }, SELIM_FIRST.dice)).toBe('Garde 1: Initiative');
    await table.panel.ask('playersDice', { on: true });
    expect(await asked(table, { do: 'initiative' }, SELIM_FIRST.dice.slice(1))).toBe('Sélim: Initiative');
    await table.panel.play(SELIM_FIRST);
    expect(table.panel.lines().filter((line) => line.includes('Initiative'))).toHaveLength(5 * 3 + 8);
  });

  test('that were thrown are kept when Paravent rolls the rest', async () => {
    const table = await stairs();
    await table.panel.play({ do: 'initiative', dice: [7, 3, 'rest'] });
    expect(
      table.panel
        .lines()
        .filter((line) => line.startsWith('Orsane, Initiative'))
        .slice(0, 2),
    ).toEqual(['Orsane, Initiative: 7', 'Orsane, Initiative: 3']);
    expect((await table.savedFight()).journal.entries[0].command).toEqual({ do: 'initiative', dice: [7, 3] });
  });

  test("are asked for on top of an opponent's roll that stays as it fell", async () => {
    const outcomes = [];
    for (const tries of [0, 5]) {
      const table = await withGuards('hand');
      await table.panel.ask('playersDice', { on: true });
      await table.panel.play({ do: 'check', by: ['Garde 1'], roll: '1d6' });
      for (let done = 0; done < tries; done++)
        await asked(table, { do: 'check', by: ['Garde 1', 'Orsane'], roll: '1d1000' });
      await table.panel.play({ do: 'check', by: ['Garde 1', 'Orsane'], roll: '1d1000', dice: [500] });
      outcomes.push(table.panel.lines().slice(-2));
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
  });
});

test('a tactic gives its advice for a fighter played by hand, and has none out of turn', async () => {
  const { panel } = await range('');
  expect(await panel.ask('advice', { fighter: 0 })).toMatchObject({
    text: 'Ana: Attack · Arc · Target: Garde 1',
    command: { do: 'attack' },
  });
  expect((await panel.ask('advice', { fighter: 2 })).text).toBe('Garde 2 has nothing to decide just now.');
});

test('automatic brigands leave their attacks waiting side by side', async () => {
  const sure = { count: 3, with: { skills: { Dague: 100 }, weapons: [{ name: 'Dague', skill: 'Dague', damage: 4 }] } };
  const table = await started(
    crowdFiles('forum-d100', { foes: sure, auto: ['Ennemis'], houseRules: { answers: 'later' } }),
  );
  await table.panel.play({ do: 'pass' }, { do: 'pass' });
  expect(table.view().timeline.blows.map(({ by }) => by)).toEqual([2, 3]);
  expect(table.view().automatic.next).toBeUndefined();
});
