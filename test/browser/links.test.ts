import { expect, test } from 'vitest';
import { freePort } from '../editor/support/ports';
import { startProxy } from './support/network';
import { FIGHT, openTable, PHONE, reachAna } from './support/table';

const REFUSED = 'This link does not open the table';

test('a revoked link stops at once, and its replacement works', async () => {
  const table = await openTable();
  const [master, ana, bo] = [await table.master(), await table.phone('Ana'), await table.phone('Bo')];
  await master.tab('Players');
  const card = master.page.getByRole('listitem', { name: 'Ana' });
  await card.getByText('Connected', { exact: true }).waitFor();
  expect(await card.getByRole('textbox').inputValue()).toBe(table.linkOf('Ana'));
  await master.button('Revoke', card).click();
  await master.button('Replace it', card).click();

  await ana.page.getByText(REFUSED).waitFor();
  expect(await ana.page.locator('body').innerText()).not.toContain('Ana');
  await ana.page.reload();
  await ana.page.getByText(REFUSED).waitFor();
  await card.getByText('Not connected').waitFor();

  const renewed = await table.open(await card.getByRole('textbox').inputValue(), PHONE);
  await renewed.page.getByRole('heading', { name: 'Ana', level: 1 }).waitFor();
  await bo.page.reload();
  await bo.page.getByRole('heading', { name: 'Bo', level: 1 }).waitFor();
});

test.each([
  ['strips', true],
  ['keeps', false],
])('the table works behind a proxy that %s its prefix, and no request shows it a key', async (_, strips) => {
  const [proxy, port] = [await startProxy('/games/thursday/', { strips }), await freePort()];
  proxy.leadTo(port);
  const table = await openTable({ args: [...FIGHT, '--port', String(port), '--url', proxy.url] });
  const links = [table.links.master, table.linkOf('Ana')];
  expect(links.map((link) => link.split('#')[0])).toEqual([proxy.url, proxy.url]);

  const [master, ana] = [await table.master(), await table.phone('Ana')];
  await reachAna(master);
  await ana.page.reload();
  await ana.give('Attack');
  await master.expectGauge('Ogre', 'Life', 70);

  expect(new Set(proxy.seen.map(({ url }) => url))).toEqual(
    new Set(['', 'webview.js', 'webview.css', 'socket'].map((file) => `/games/thursday/${file}`)),
  );
  expect(proxy.seen.filter(({ headers }) => 'referer' in headers)).toEqual([]);
  for (const link of links) expect(JSON.stringify(proxy.seen)).not.toContain(new URL(link).hash.slice(1));
});

test("all that a player's page fetches in a fight weighs under 150 kB, and comes from the table", async () => {
  const table = await openTable({ example: 'saint-seiya', args: ['--fight', 'assaut.encounter.yaml'] });
  const [requests, frames] = [[], []];
  const { page } = await table.phone('Aethys', {
    prepare: (blank) =>
      blank
        .on('request', (request) => request.url().startsWith('http') && requests.push(request))
        .on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload))),
  });
  await page.locator('.fighters img').first().waitFor();

  const { origin } = new URL(table.links.master);
  expect(requests.map((request) => request.url().split('#')[0]).sort()).toEqual(
    ['', 'webview.css', 'webview.js'].map((file) => `${origin}/${file}`),
  );
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const files = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  // Less would mean that the script was not counted.
  expect(files).toBeGreaterThan(20_000);
  expect(files + Buffer.byteLength(frames.join(''))).toBeLessThan(150_000);
});
