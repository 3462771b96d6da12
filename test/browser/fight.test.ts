import { expect, test } from 'vitest';
import { FrailLine } from './support/network';
import { FIGHT, openTable, reachAna, ServedPage, startTurn } from './support/table';

test('a game master and two players fight to the end, through a reload and a dropped line', async () => {
  const table = await openTable({ args: FIGHT });
  const line = new FrailLine();
  const master = await table.master();
  const ana = await table.phone('Ana', { prepare: line.prepare });
  const bo = await table.phone('Bo', { locale: 'fr-FR' });

  await startTurn(master);
  await master.play('Attack', { fields: { Target: 'Bo' } });
  await bo.turn.getByText('À vous de jouer').waitFor();
  await bo.page.reload();
  await bo.turn.waitFor();
  await ana.expectLog('Ogre attacks Bo.');
  expect(await ana.turn.count()).toBe(0);
  await bo.give('Pas de défense');
  await bo.expectGauge('Bo', 'PV', 100 - 20);

  // Ana has a second action, so the same attack could be played again.
  await ana.turn.getByText('Your turn').waitFor();
  const replies = line.dropReplyTo('play');
  await ana.give('Attack', { Cosmos: 3 });
  expect(await replies).toEqual({ lost: {}, second: {} });
  await ana.expectGauge('Ana', 'Cosmos', 50 - 3);
  await master.expectGauge('Ogre', 'Life', 100 - 30);
  expect(await ana.refusal.count()).toBe(0);

  await ana.give('Attack', { Cosmos: 0 });
  await master.expectGauge('Ogre', 'Life', 100 - 30 - 30);
  await bo.give('Attaque');
  await master.expectGauge('Ogre', 'Life', 100 - 30 - 30 - 25);
  expect(await bo.fighter('Ogre').getByRole('meter').count()).toBe(0);

  await reachAna(master);
  await ana.give('Attack');
  for (const { prompt } of [master, ana]) await prompt.getByText('The fight is over. Winner: Heroes.').waitFor();
  await bo.prompt.getByText(/combat est terminé.*Heroes/).waitFor();

  const dialog = master.page.getByRole('dialog');
  await master.button('Apply to sheets').click();
  await master.tick(dialog.getByRole('checkbox', { name: /^Ogre/ }), false);
  await dialog.getByRole('checkbox', { name: /^Bo.*80/, checked: true }).waitFor();
  expect(table.read('bo.character.yaml')).toContain('life: 100\n');
  await master.button('Write them', dialog).click();
  await expect.poll(() => table.read('bo.character.yaml')).toContain('life: { max: 100, current: 80 }');
  await expect.poll(() => table.read('ana.character.yaml')).toContain('cosmos: { max: 50, current: 47 }');
  expect(table.read('ogre.character.yaml')).toContain('life: 100\n');

  await dialog.waitFor({ state: 'detached' });
  await master.button('Copy').click();
  await master.button('Whole fight').click();
  const text = await dialog.getByRole('textbox').inputValue();
  expect(text).toMatch(/Ogre attacks Bo[^]*Winner: Heroes/);
  await master.button('Copy', dialog).click();
  await dialog.waitFor({ state: 'detached' });
  expect(await master.page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});

test('the pages come back by themselves when the host is killed, or stopped, and started again', async () => {
  const table = await openTable({ args: FIGHT });
  const [master, ana] = [await table.master(), await table.phone('Ana')];
  await reachAna(master);
  await ana.give('Attack');
  await master.expectGauge('Ogre', 'Life', 70);
  await master.page.getByText('Saved', { exact: true }).waitFor();

  const restart = async (signal, words) => {
    await table.stop(signal);
    for (const { trouble } of [master, ana]) await trouble.getByText(words).waitFor();
    const again = await table.restart();
    expect([again.master, again.screen, again.players]).toEqual([
      table.links.master,
      table.links.screen,
      table.links.players,
    ]);
    for (const { trouble } of [master, ana]) await trouble.waitFor({ state: 'detached' });
  };
  await restart('SIGKILL', 'The connection is lost.');
  await ana.give('Attack');
  await master.expectGauge('Ogre', 'Life', 40);

  await restart('SIGINT', 'The game master has stopped the table.');
  await master.play('Attack');
  await master.expectGauge('Ogre', 'Life', 15);
  await ana.expectLog(/Bo attacks Ogre/);
});

test('a move that two tabs of one player give at once is played once', async () => {
  const table = await openTable({ args: FIGHT });
  const [master, first] = [await table.master(), await table.phone('Ana')];
  const second = new ServedPage(await first.page.context().newPage());
  // The second tab's move is kept on its way until the first has been played.
  let hold, answer, heldId;
  const answered = new Promise((resolve) => (answer = resolve));
  const held = new Promise((resolve) => (hold = resolve));
  await second.page.routeWebSocket(/socket$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      if (type !== 'play' || heldId !== undefined) return far.send(text);
      heldId = id;
      hold(() => far.send(text));
    });
    far.onMessage((text) => {
      const { type, id, reply } = JSON.parse(text);
      if (type === 'reply' && id === heldId) answer(reply);
      near.send(text);
    });
  });
  await second.page.goto(table.linkOf('Ana'));
  await master.tab('Players');
  await master.page.getByRole('listitem', { name: 'Ana' }).getByText('Connected, on 2 pages').waitFor();
  await reachAna(master);

  await second.give('Attack', { Cosmos: 5 });
  const release = await held;
  await first.give('Attack', { Cosmos: 2 });
  await second.expectGauge('Ana', 'Cosmos', 48);
  release();
  expect(await answered).toEqual({ refusal: 'This was already played, or the fight has moved on since.' });
  await second.refusal.getByText(/^This was already played/).waitFor();
  await master.expectGauge('Ogre', 'Life', 70);

  await second.give('Attack', { Cosmos: 1 });
  await first.expectGauge('Ana', 'Cosmos', 47);
  await master.expectGauge('Ogre', 'Life', 40);
});

test("a held move is played on the game master's yes, and not on a no", async () => {
  const table = await openTable({ args: FIGHT });
  const [master, ana] = [await table.master(), await table.phone('Ana')];
  await master.allow('Their moves wait for my yes');
  await reachAna(master);
  const waiting = master.page.getByRole('list', { name: 'Waiting' });

  await ana.give('Attack', { Cosmos: 9 });
  await ana.page.getByText(/^Waiting for the game master: Ana: Attack/).waitFor();
  await master.button('Decline', waiting).click();
  await ana.page.getByText(/^Declined: Ana: Attack/).waitFor();

  await ana.give('Attack', { Cosmos: 4 });
  await waiting.getByText(/Cosmos: 4/).waitFor();
  await master.expectGauge('Ogre', 'Life', 100);
  await master.button('Accept', waiting).click();
  await master.expectGauge('Ogre', 'Life', 70);
  await ana.expectGauge('Ana', 'Cosmos', 50 - 4);
});

test('a player types real dice once the game master allows it, and the log says so', async () => {
  const table = await openTable({ args: FIGHT });
  const [master, ana] = [await table.master(), await table.phone('Ana')];
  await reachAna(master);
  await ana.turn.waitFor();
  expect(await ana.page.getByRole('checkbox', { name: 'Real dice' }).count()).toBe(0);
  await master.allow('They may type real dice');
  await ana.realDice();

  await ana.give('Attack');
  const dialog = ana.page.getByRole('dialog');
  // A double tap gives one face, though the 10 asks for another.
  await ana.button('10', dialog).dblclick({ delay: 80 });
  await dialog.getByText('Rolled so far: 10').waitFor();
  await ana.button('7', dialog).click();
  // Agilité 9, Arts martiaux 6, and a 10 that explodes into a 7.
  for (const page of [master, ana]) {
    await page.expectLog('32 vs 15: success by 17');
    await page.expectLog(/real dice/i);
  }
  await master.expectGauge('Ogre', 'Life', 70);
});
