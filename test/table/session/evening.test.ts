import { describe, expect, test } from 'vitest';
import { crowdFiles, exampleFiles, GAMES } from '../../support/crowds';
import { idle, RANGE, tableWith } from '../../support/session';

const HALL = 'temple/vaurane.encounter.yaml';
const BRONZES = 'temple/bronzes.character.yaml';

async function temple(file) {
  const table = await tableWith(exampleFiles('saint-seiya'));
  await table.start(file);
  return table;
}

async function range(files = {}) {
  const table = await tableWith({ ...RANGE, ...files });
  await table.start();
  return table;
}

const wordsIn = (text) => text.trim().split(/\s+/).length;

describe('An encounter at the table', () => {
  test("shows its notes and secrets to the game master alone, and the players' side is that of the player characters", async () => {
    const table = await temple(HALL);
    const players = await table.openPlayers();
    const { encounter, playersSide, latecomers } = table.panel.shown.fight;
    expect(JSON.stringify(encounter)).toMatch(/monte d'une marche.*montre la lettre/);
    expect([playersSide, latecomers]).toEqual(['Athéna', [{ id: 4, name: 'Sélim', side: 'Athéna', due: 'Turn 3' }]]);
    expect(players.shown.view.fight.fighters.map(({ details }) => details !== undefined)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(JSON.stringify(players.updates) + (await table.copy('fight')) + (await table.copy('recap'))).not.toMatch(
      /lettre\b.*rend|se rend|Sélim/,
    );
    await table.panel.play({ do: 'bring-in', target: 'Sélim' });
    expect(players.lines().at(-1)).toBe('Sélim joins the fight for Athéna.');
    await table.panel.ask('playersSide', { side: '' });
    expect(table.panel.shown.fight.playersSide).toBe('');
  });

  test('follows an edit to its notes, and keeps them when its file is gone', async () => {
    const table = await temple(HALL);
    await table.edit(HALL, (text) => text.replace('une marche', 'deux marches'));
    expect(JSON.stringify(table.panel.shown.fight.encounter.notes)).toContain('deux marches');
    table.memory.disk.delete(`${table.root}/${HALL}`);
    await table.reload();
    expect(table.panel.shown.fight.encounter).toMatchObject({
      xp: 5,
      notes: [{ children: [expect.stringContaining('une marche')] }],
    });
  });

  test('offers its experience to each player character, once', async () => {
    const table = await temple(HALL);
    await table.panel.play({ do: 'remove', target: 'Vaurane' });
    const experience = () => Array.from(table.text(BRONZES).matchAll(/^xp: (\d+)/gm), ([, xp]) => Number(xp));
    await table.panel.ask('award', { points: 5 });
    expect(experience()).toEqual([12 + 5, 5, 5, 5, 5]);
    await table.reload();
    await table.panel.ask('award', { points: 5 });
    expect([experience()[0], table.panel.shown.fight.awarded, table.panel.shown.fight.changes]).toEqual([
      17,
      true,
      null,
    ]);
  });

  test('a line with its own values is no change to take in, keeps them when there is one, and leaves its sheet alone', async () => {
    const table = await range({
      'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana], Foes: [{ character: Garde, with: { life: 50 } }] }',
    });
    expect(table.panel.shown.fight.changes).toBeNull();
    await table.edit('garde.character.yaml', (text) => `${text}counters: { Rage: 2 }\n`);
    await table.panel.ask('takeChanges');
    expect(table.panel.shown.fight.fighters[1].details.gauges.map(({ value }) => value)).toEqual([50, 2]);
    await table.panel.play({ do: 'damage', target: 'Garde', amount: 40 });
    await table.panel.ask('fight', { action: 'applyToSheets' });
    expect(table.text('garde.character.yaml')).toContain('life: 20\n');
  });

  test("the game master's commands on several cards are those that take a list", async () => {
    const table = await temple('temple/escalier.encounter.yaml');
    await table.panel.play({ do: 'effect', target: 'Garde 2', name: 'Gelé' });
    const offers = await table.panel.ask('gmOffers', { fighter: 5, others: [6, 7] });
    const onThem = offers
      .filter(({ fighter }) => fighter !== null)
      .map(({ command }) => [command.do, (command.target ?? command.by).length]);
    expect(Object.fromEntries(onThem)).toEqual({
      damage: 3,
      heal: 3,
      effect: 3,
      'end-effect': 1,
      check: 3,
      auto: 3,
      hide: 3,
      remove: 3,
    });
  });

  test("a group's roll in a note is rolled for each member", async () => {
    const table = await tableWith(exampleFiles('saint-seiya'));
    await table.session.quickRolls.fromLens(`${table.root}/temple/notes.md`, {
      character: 'Bronzes',
      expression: 'Agilité vs 12',
    });
    await idle();
    expect(table.panel.shown.rolls.map(({ lines }) => lines[0].text.split(',')[0])).toEqual([
      'Orsane',
      'Tiberan',
      'Néréis',
      'Kaelo',
      'Sélim',
    ]);
    expect(table.notified).toEqual([expect.stringMatching(/^Agilité vs 12 · Orsane: .*Sélim: /)]);
  });
});

describe('The log', () => {
  test('tells an exchange in one line, which holds its dice', async () => {
    const { panel } = await range();
    await panel.play({ do: 'attack', dice: [10] });
    expect(panel.shown.log.at(-1).brief).toBe('Ana attacks Garde (Arc).');
    await panel.play(
      { do: 'take' },
      { do: 'attack', dice: [99] },
      { do: 'damage', target: ['Ana', 'Garde'], amount: 2 },
    );
    expect(panel.shown.log.slice(2).map(({ brief, lines }) => brief ?? lines[0].text)).toEqual([
      'Ana attacks Garde (Arc): 7 damage.',
      'Garde attacks Ana (Fronde): no hit.',
      'Turn 2',
      'Ana takes 2 damage. The same for Garde.',
    ]);
    expect(panel.shown.log[2].lines.map(({ breakdown }) => breakdown)).toContain('d100 [10] under Tir 60');
  });

  test.each(GAMES)('in %s, no line of a whole fight is left unworded', async (game) => {
    const table = await tableWith(crowdFiles(game, { auto: ['Héros', 'Ennemis'] }));
    const players = await table.openPlayers();
    await table.start();
    for (const log of [table.panel.shown.log, players.shown.view.log]) {
      const briefs = log.flatMap(({ brief }) => brief ?? []);
      expect(briefs.filter((brief) => /^$|[{}]|undefined|NaN| {2}/.test(brief))).toEqual([]);
      expect(briefs.filter((brief) => /attacks .*: \d+ damage/.test(brief))).not.toEqual([]);
    }
  });
});

test('the same plain move, made by one fighter after another, takes one line', async () => {
  const table = await tableWith(crowdFiles('forum-d100', { foes: { count: 4, position: 3 } }));
  await table.start();
  const closer = (by) => ({ do: 'move', direction: 'closer', by, target: 'Lysandre' });
  await table.panel.play({ do: 'pass' }, { do: 'pass' }, ...['Brigand 1', 'Brigand 2', 'Brigand 3'].map(closer));
  const { brief, lines } = table.panel.shown.log.at(-1);
  expect([brief, lines.length]).toEqual([
    'Brigand 1 moves closer to Lysandre. Distance: 2. The same for Brigand 2–3.',
    3,
  ]);
  await table.panel.ask('undo');
  expect(table.panel.shown.log.at(-1).brief).toMatch(/The same for Brigand 2\.$/);
});

describe('The recap', () => {
  test('says who won, who fell when, and who dealt what', async () => {
    const table = await range();
    const exchange = [{ do: 'attack', dice: [1] }, { do: 'take' }];
    await table.panel.play(...Array(5).fill(exchange).flat());
    expect((await table.copy('recap', true)).split(/\n+/)).toEqual([
      '# E',
      '*Recap*',
      'The fight is over. Winner: PJ. Turns: 3. Hardest blow: Ana on Garde, 7 damage.',
      '## What happened',
      '- **Turn 3**: Out: Garde.',
      '## Where things stand',
      '- **Ana**: Life 14/20, dealt 21',
      '- **Garde**: out of the fight, dealt 6',
      '',
    ]);
  });

  test.each(GAMES)('in %s, stays under 300 words for a crowd of long names', async (game) => {
    const foes = Array.from({ length: 24 }, (_, index) => ({
      name: `Le grand sbire de la porte ${'abcdefghijklmnopqrstuvwx'[index]}`,
      arrives: 1 + index,
    }));
    const table = await tableWith(crowdFiles(game, { foes, auto: ['Héros', 'Ennemis'] }));
    await table.start();
    const words = wordsIn(await table.copy('recap', true));
    expect(words).toBeLessThan(300);
    expect(words).toBeGreaterThan(120);
  });
});

describe('By post', () => {
  /** Three guards have hit Ana, Loup 1 and Loup 2, for 3 each. */
  async function ambushed() {
    const table = await range({
      'paravent.yaml': 'system: forum-d100\nhouse-rules: { forum-d100: { answers: later } }\n',
      'e.encounter.yaml':
        'name: E\nsides: { Foes: [{ character: Garde, count: 3, position: 2 }], PJ: [Ana, Loup x2] }\n',
    });
    await table.panel.play(...['Ana', 'Loup 1', 'Loup 2'].map((target) => ({ do: 'attack', target, dice: [1] })));
    return table;
  }
  const copy = async (table, part) => {
    await table.panel.ask('copy', { part, format: 'markdown', secrets: false });
    return table.clipboard;
  };

  test('the cards and the post name everyone who must answer, even to an attacker who has since been hidden', async () => {
    const table = await ambushed();
    const marked = table.panel.shown.fight.fighters.filter(({ mustAnswer }) => mustAnswer);
    expect(marked.map(({ name }) => name)).toEqual(['Ana', 'Loup 1', 'Loup 2']);
    expect(await copy(table, 'fight')).toContain('Waiting for Ana. Still to answer: Loup 1–2.');
    await table.panel.play({ do: 'hide', target: 'Garde 2' });
    expect(await copy(table, 'fight')).toContain('Waiting for Ana. Still to answer: Loup 1–2.');
  });

  test('a copy of the last action leaves the earlier ones to be copied', async () => {
    const table = await ambushed();
    expect(await copy(table, 'action')).not.toContain('attacks Ana');
    expect(await copy(table, 'news')).toContain('attacks Ana');
  });

  test('the fight is not over until the last answer', async () => {
    const { panel } = await ambushed();
    await panel.play({ do: 'damage', target: 'Foes', amount: 50 }, { do: 'take' }, { do: 'take' });
    expect(panel.shown.fight.over).toBe(false);
    await panel.play({ do: 'take' });
    expect(panel.shown.fight.prompt).toBe('The fight is over. Winner: PJ.');
  });
});

test('when no opponent stands, the panel offers the next ones to come', async () => {
  const late = (arrives, count) => `{ character: Loup, arrives: ${arrives}, count: ${count} }`;
  const { panel } = await range({
    'e.encounter.yaml': `name: E\nsides: { PJ: [Ana], Foes: [Garde, ${late(3, 2)}, ${late(5, 1)}] }\n`,
  });
  expect(panel.shown.fight.awaitedWave).toBeUndefined();
  await panel.play({ do: 'damage', target: 'Garde', amount: 20 });
  expect(panel.shown.fight.awaitedWave).toEqual({ due: 'Turn 3', names: ['Loup 1', 'Loup 2'] });
  await panel.play({ do: 'bring-in', target: ['Loup 1', 'Loup 2'] });
  expect(panel.shown.fight.awaitedWave).toBeUndefined();
});

describe('Copy', () => {
  const news = (table, more = {}) =>
    table.panel.send('copy', { part: 'news', format: 'markdown', secrets: false, ...more });
  const note = (text) => ({ do: 'note', text });
  const notesIn = (text) => text.match(/(?<=Note: )\w+/g);

  test('gives all that has happened since the last copy, through a reload and an undo', async () => {
    const table = await range();
    await table.panel.play(note('un'), note('deux'));
    await news(table);
    expect(notesIn(table.clipboard)).toEqual(['un', 'deux']);
    expect((await news(table)).refusal).toBe('Nothing has happened since the last copy.');
    await table.panel.play(note('trois'), note('quatre'));
    await table.reload();
    await news(table, { secrets: true });
    await news(table);
    expect(notesIn(table.clipboard)).toEqual(['trois', 'quatre']);
    await table.panel.ask('undo');
    await table.panel.play(note('cinq'));
    await news(table);
    expect(notesIn(table.clipboard)).toEqual(['cinq']);
  });

  test.each(['markdown', 'bbcode'])('cuts %s into parts of 2,000 characters, and loses no word', async (format) => {
    const table = await tableWith(crowdFiles('forum-d100', { foes: { count: 30 }, auto: ['Héros', 'Ennemis'] }));
    await table.start();
    await table.panel.play(note('très *long* '.repeat(700)));
    const copy = (forChat) => table.panel.ask('copy', { part: 'fight', format, secrets: true, forChat });
    await copy(false);
    const words = (text) =>
      text
        .replace(/\[\/?list\]/g, '')
        .trim()
        .split(/\s+/);
    const whole = words(table.clipboard);
    const parts = [];
    for (let [index, count] = [0, await copy(true)]; index < count; index++) {
      await table.panel.ask('copyPart', { index });
      parts.push(table.clipboard);
    }
    expect(parts.length).toBeGreaterThan(5);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(2000);
    expect(words(parts.join('\n'))).toEqual(whole);
    for (const part of parts) expect(part.split('[list]').length).toBe(part.split('[/list]').length);
  });
});

test('a message shows in the panel until it is answered. Plain news goes at the next move', async () => {
  const table = await range();
  const { notices } = table.session;
  const retry = notices.show('error', 'Not saved', 'Retry');
  const news = notices.show('info', 'Copied');
  await table.panel.play({ do: 'pass' });
  expect([await news, table.panel.shown.notices.map(({ text }) => text)]).toEqual([false, ['Not saved']]);
  await table.panel.ask('notice', { id: table.panel.shown.notices[0].id, clicked: true });
  expect([await retry, table.panel.shown.notices]).toEqual([true, []]);
});
