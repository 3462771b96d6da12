import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SERVER_LIMITS } from '../../src/server/limits';
import { startServer } from '../../src/server/server';
import { folderWith } from '../support/cli';
import { tableWith } from '../support/session';
import { dial, get, join, knock } from '../support/wire';
import { OUTPOST } from '../table/seats/support';

const ANA = { sheet: '', name: 'Ana' };
const WOUND = { who: ANA, gauge: 'life', typed: '-3' };
const SHOT = { command: { do: 'attack', by: 'Ana', weapon: 'Arc', target: 'Garde' } };

async function served(options = {}) {
  const table = await tableWith(OUTPOST);
  const bundles = folderWith({ 'webview.js': 'script', 'webview.css': 'style', 'cli.js': 'other' });
  const home = folderWith({});
  const at = { table, home };
  at.start = async (more) => {
    const settings = { root: table.root, home, bundles, host: '127.0.0.1', port: 0, servesMaster: true };
    const server = await startServer(table.session, { ...settings, ...options, ...more });
    onTestFinished(() => server.stop());
    return (at.server = server);
  };
  at.restart = async (more) => {
    await at.server.stop();
    await table.reload();
    await at.start({ port: at.server.port, ...more });
  };
  at.seat = (name) => table.session.seatsIn(table.root).find(({ character }) => character === name);
  at.link = (name) => at.server.link(at.seat(name) ?? name).url;
  at.life = () => table.session.campaign.characterNamed('Ana').data.life;
  await at.start();
  return at;
}

describe('over HTTP', () => {
  it('serves a page and its two files, which hold no key and send no Referer', async () => {
    const { server } = await served();
    const page = await get(server.port, '/');
    expect(page.headers).toMatchObject({ 'referrer-policy': 'no-referrer' });
    expect(page.headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(String(page.body)).toContain('src="webview.js"');
    const script = await get(server.port, '/webview.js', { 'accept-encoding': 'gzip' });
    expect(String(gunzipSync(script.body))).toBe('script');
    expect((await get(server.port, '/webview.js', { 'if-none-match': script.headers.etag })).status).toBe(304);
  });

  it.each(['/cli.js', '/../webview.js', '/%2e%2e/links.json', '/ana.character.yaml', '//webview.js', '/constructor'])(
    'has nothing at %s',
    async (path) => expect((await get((await served()).server.port, path)).status).toBe(404),
  );

  it.each([
    ['localhost:1234', 200],
    ['elsewhere.example', 403],
    ['127.0.0.1.elsewhere.example', 403],
    ['192.168.1.20', 403],
  ])('answers the Host %s with %i', async (host, status) => {
    expect((await get((await served()).server.port, '/', { host })).status).toBe(status);
  });

  it('takes a proxy’s name, with its prefix or without', async () => {
    const { server, link } = await served({ front: () => new URL('https://table.example/jeu/') });
    expect(link('Ana')).toMatch(/^https:\/\/table\.example\/jeu\/#/);
    const statusAt = async (path) => (await get(server.port, path, { host: 'table.example' })).status;
    expect(await Promise.all(['/jeu/', '/jeu/webview.js', '/webview.js', '/jeu'].map(statusAt))).toEqual([
      200, 200, 200, 308,
    ]);
    const behind = `http://127.0.0.1:${server.port}/jeu/${new URL(link('Ana')).hash}`;
    expect((await join(behind, { origin: 'https://table.example' })).welcome.audience).toBe('seat');
  });

  it.each([
    [{ origin: 'https://elsewhere.example' }],
    [{ origin: 'http://127.0.0.1:1' }],
    [{ origin: '' }],
    [{ origin: 'http://elsewhere.example', headers: { host: 'elsewhere.example' } }],
  ])('opens no socket for %j', async (options) => {
    await expect(dial((await served()).link('Ana'), options)).rejects.toThrow('403');
  });

  it('says that its port is in use', async () => {
    const { server, start } = await served();
    await expect(start({ port: server.port })).rejects.toThrow(`Port ${server.port} is in use by another program.`);
  });
});

describe('a link', () => {
  it('holds 144 bits of its own, kept for the user alone, and says whose page it is', async () => {
    const { link, home } = await served();
    const links = ['Ana', 'Bo', 'screen', 'master'].map(link);
    expect(new Set(links).size).toBe(4);
    for (const url of links) expect(Buffer.from(new URL(url).hash.slice(1), 'base64url')).toHaveLength(18);
    const pages = await Promise.all(links.map((url) => join(url)));
    expect(pages.map(({ welcome }) => welcome.audience)).toEqual(['seat', 'seat', 'players', 'master']);
    expect(pages.slice(0, 2).map((page) => page.last('seat').seat.name)).toEqual(['Ana', 'Bo']);
    for (const page of pages.slice(0, 3))
      for (const url of links) expect(JSON.stringify(page.messages)).not.toContain(new URL(url).hash);
    expect(readdirSync(home)).toEqual(['links.json']);
    if (process.platform !== 'win32') expect(statSync(joinPath(home, 'links.json')).mode & 0o777).toBe(0o600);
  });

  it('that is wrong, or the game master’s beside an editor, is told nothing', async () => {
    const { link } = await served({ servesMaster: false });
    for (const url of [link('Ana').slice(0, -1), link('Ana').split('#')[0], link('master')]) {
      const page = await knock(url);
      expect([await page.closed, page.messages]).toEqual(['unknown-link', []]);
    }
  });

  it('outlives a restart and a new name, but not its revoking', async () => {
    const { table, link, restart } = await served();
    const [ana, bo] = [link('Ana'), link('Bo')];
    await table.edit('ana.character.yaml', (text) => text.replace('name: Ana', 'name: Anaïs'));
    await restart();
    const [page, other] = [await join(ana), await join(bo)];
    expect(page.last('seat').seat.name).toBe('Anaïs');
    const [{ id, pages }] = table.panel.shown.guests.links;
    expect(pages).toBe(1);
    await table.panel.ask('renewLink', { id });
    expect(await page.closed).toBe('unknown-link');
    expect((await other.ask('ready')).refusal).toBeUndefined();
    await restart();
    expect(await (await knock(ana)).closed).toBe('unknown-link');
    await restart({ newLinks: true });
    expect(await (await knock(bo)).closed).toBe('unknown-link');
  });

  it('waits for a broken sheet, and does not pass to another player’s character of that name', async () => {
    const { table, link } = await served();
    const before = link('Bo');
    const comeBack = async (text) => {
      await table.edit('bo.character.yaml', () => '');
      await table.edit('bo.character.yaml', () => text);
      return link('Bo');
    };
    expect(await comeBack(OUTPOST['bo.character.yaml'])).toBe(before);
    expect(await comeBack(OUTPOST['bo.character.yaml'].replace('Place 2', 'Place 9'))).not.toBe(before);
  });

  it('is not replaced unasked when its file is damaged', async () => {
    const { home, restart } = await served();
    writeFileSync(joinPath(home, 'links.json'), '{');
    await expect(restart()).rejects.toThrow(/links\.json” is damaged/);
    expect(readFileSync(joinPath(home, 'links.json'), 'utf8')).toBe('{');
  });
});

describe('a request that is sent again', () => {
  it('after a dropped line is done once, and gets its first answer', async () => {
    const { link, life } = await served();
    const first = await join(link('Ana'));
    const wound = first.envelope('typeOnGauge', WOUND);
    await first.send(wound);
    const second = await join(link('Ana'), { page: first.page, lastId: first.lastId });
    await first.closed;
    expect(await second.send(wound)).toEqual({ type: 'reply', id: wound.id, reply: {} });
    expect(life()).toEqual({ current: 17, max: 20 });
  });

  it('after a restart is not done blindly, unless it is a move, which is played once', async () => {
    const { table, link, life, restart } = await served();
    const first = await join(link('Ana'));
    const wound = first.envelope('typeOnGauge', WOUND);
    await first.send(wound);
    await table.start();
    await first.until(({ seat }) => seat?.part);
    const shot = first.envelope('play', SHOT);
    const comeBack = async () => {
      await restart();
      return join(link('Ana'), { page: first.page, lastId: first.lastId });
    };
    const second = await comeBack();
    expect(await second.send(wound)).toEqual({ type: 'unsure', id: wound.id });
    expect(life().current).toBe(17);
    expect((await second.send(shot)).reply).toEqual({});
    expect((await (await comeBack()).send(shot)).reply.refusal).toMatch(/already played/);
    expect(table.session.fights.current.journal.entries).toHaveLength(1);
  });

  it('by the game master is never played on the revision of an earlier run', async () => {
    const { table, link, restart } = await served();
    await table.start();
    const first = await join(link('master'));
    const pass = { ...first.envelope('play', { command: { do: 'pass' } }), revision: 99 };
    await restart();
    expect((await (await join(link('master'), { page: first.page, lastId: 9 })).send(pass)).type).toBe('unsure');
    expect(table.session.fights.current.journal.entries).toEqual([]);
  });
});

describe('a page past a limit is turned away, and the table goes on', () => {
  const flood = (page, type, fields, count) => {
    for (let sent = 0; sent < count; sent++) page.socket.send(JSON.stringify(page.envelope(type, fields)));
  };
  const slow = (atOnce) => ({ atOnce, perSecond: 0 });

  it.each([
    ['no JSON', (page) => page.socket.send('{'), 'malformed'],
    ['no request', (page) => page.socket.send('{"id":"one"}'), 'malformed'],
    ['null', (page) => page.socket.send('null'), 'malformed'],
    ['bytes', (page) => page.socket.send(Buffer.from('{}'), { binary: true }), 'malformed'],
    ['too much at once', (page) => page.socket.send('x'.repeat(SERVER_LIMITS.messageBytes + 1)), 1009],
    ['too many questions', (page) => flood(page, 'image', { id: '' }, 30), 'too-fast'],
    ['too many changes', (page) => flood(page, 'freeRoll', { expression: '1d6' }, 6), 'too-fast'],
  ])('when it sends %s', async (_what, misbehave, why) => {
    const { link, server } = await served({ limits: { messages: slow(30), changes: slow(5) } });
    const [ana, bo] = [await join(link('Ana')), await join(link('Bo'))];
    misbehave(ana);
    expect(await ana.closed).toBe(why);
    expect(await bo.ask('freeRoll', { expression: '1d6' })).toEqual({});
    expect(server.pages).toBe(1);
  });

  it('when its link or the table is full, though the game master always gets in', async () => {
    const { link } = await served({ limits: { pagesOfALink: 2, pages: 3 } });
    await Promise.all(['Ana', 'Ana'].map((name) => join(link(name))));
    expect(await (await knock(link('Ana'))).closed).toBe('crowded');
    await join(link('Bo'));
    expect(await (await knock(link('screen'))).closed).toBe('crowded');
    expect((await join(link('master'))).welcome.audience).toBe('master');
  });

  it('when it gives no key, and strangers never keep a player out', async () => {
    const { link } = await served({ limits: { strangers: 2 } });
    const strangers = [await dial(link('Ana')), await dial(link('Ana'))];
    await join(link('Ana'));
    expect(await strangers[0].closed).toBe('crowded');
  });

  it('when it no longer answers, as a phone that sleeps', async () => {
    const { link, server } = await served({ limits: { pulseMilliseconds: 20 } });
    const page = await knock(link('Ana'), { autoPong: false });
    await page.closed;
    expect(server.pages).toBe(0);
  });
});

it('tells its pages when it stops, and lets go of its port', async () => {
  const { table, link, server } = await served({ servesMaster: false });
  const page = await join(link('Ana'));
  await table.panel.ask('stopInviting');
  expect([await page.closed, table.panel.shown.guests]).toEqual(['stopped', null]);
  await expect(get(server.port, '/')).rejects.toThrow('ECONNREFUSED');
});

describe('on a slow disk', () => {
  it.each([
    ['master', 'play', SHOT],
    ['master', 'undo', {}],
    ['master', 'freeRoll', { expression: '1d6' }],
    ['Bo', 'freeRoll', { expression: '1d6' }],
  ])('answers %s’s %s only once it is saved, and questions meanwhile', async (who, type, fields) => {
    const { table, link } = await served();
    await table.start();
    if (type === 'undo') await table.panel.play({ do: 'pass', by: 'Ana' });
    const page = await join(link(who));
    const { write } = table.memory.files;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    table.memory.files.write = (...args) => released.then(() => write(...args));

    const change = page.envelope(type, fields);
    const answered = page.send(change);
    // Twice, so that a reply that waits for nothing has had its turn.
    await page.ask('ready');
    await page.ask('ready');
    expect(page.messages.filter(({ id }) => id === change.id)).toEqual([]);
    release();
    expect((await answered).reply.refusal).toBeUndefined();
  });
});
