import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { claim } from '../../src/server/claims';
import { homeOf } from '../../src/server/home';
import { folderWith } from '../support/cli';
import { join } from '../support/wire';
import { OUTPOST } from '../table/seats/support';

const CLI = joinPath(import.meta.dirname, '../../dist/cli.js');

function campaign(files = OUTPOST) {
  const [cwd, PARAVENT_HOME] = [folderWith(files), folderWith({})];
  /** Resolves once it listens or has ended. */
  const serve = async (...args) => {
    const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...args], {
      cwd,
      env: { LANG: 'en', PARAVENT_HOME },
    });
    const run = { child, stdout: '', stderr: '', ended: once(child, 'close').then(([status]) => status) };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (run[stream] += text));
    onTestFinished(async () => void (child.kill('SIGKILL'), await run.ended));
    await Promise.race([once(child.stdout, 'data'), run.ended]);
    return Object.assign(run, args.includes('--json') && run.stdout !== '' && JSON.parse(run.stdout));
  };
  return { cwd, PARAVENT_HOME, serve, path: (file) => joinPath(cwd, file) };
}

describe('paravent serve', () => {
  it('prints one line of links on loopback, and nothing more', async () => {
    const { serve, cwd } = campaign();
    const run = await serve('--json');
    const url = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{24}$/);
    expect(JSON.parse(run.stdout)).toEqual({
      master: url,
      screen: url,
      players: [
        { character: 'Ana', url },
        { character: 'Bo', url },
      ],
    });
    await join(run.players[0].url);
    run.child.kill('SIGINT');
    expect([await run.ended, run.stderr, run.stdout.split('\n').length]).toEqual([0, '', 2]);
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(OUTPOST).sort());
  });

  it('follows the files, and writes a player’s change without losing one of its own', async () => {
    const { serve, path } = campaign();
    const { players, master } = await serve('--json');
    const [ana, gm] = [await join(players[0].url), await join(master)];
    writeFileSync(path('ana.character.yaml'), OUTPOST['ana.character.yaml'].replace('Tir: 60', 'Tir: 75'));
    await ana.ask('typeOnGauge', { who: { sheet: '', name: 'Ana' }, gauge: 'life', typed: '-3' });
    expect(readFileSync(path('ana.character.yaml'), 'utf8')).toMatch(/current: 17.*Tir: 75/s);

    mkdirSync(path('new'));
    writeFileSync(path('new/cy.character.yaml'), 'name: Cy\nplayer: Place 3\nlife: 9\n');
    const { guests } = await gm.until((message) => message.guests?.links.some(({ name }) => name === 'Cy'));
    const cy = await join(guests.links.find(({ name }) => name === 'Cy').url);
    rmSync(path('new'), { recursive: true });
    expect((await cy.until(({ seat }) => seat?.isVacant)).seat.name).toBe('Cy');
  });

  it('keeps an answered move and the links when it is killed, and the same command resumes the fight', async () => {
    const { serve, path } = campaign();
    const first = await serve('--json', '--fight', 'e.encounter.yaml');
    await (await join(first.players[0].url)).ask('play', { command: { do: 'pass', by: 'Ana' } });
    first.child.kill('SIGKILL');
    await first.ended;
    const second = await serve('--json', '--fight', 'e.encounter.yaml');
    expect(new URL(second.players[0].url).hash).toBe(new URL(first.players[0].url).hash);
    expect((await join(second.players[1].url)).last('seat').seat.part.turn).toBe('due');
    expect(readdirSync(path('fights'))).toHaveLength(1);
  });

  it('saves fights outside the campaign with --private', async () => {
    const { serve, cwd, PARAVENT_HOME } = campaign();
    await serve('--private', '--fight', 'e.encounter.yaml');
    const fightsIn = (folder) =>
      readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.fight.jsonl'));
    expect([fightsIn(cwd).length, fightsIn(PARAVENT_HOME).length]).toEqual([0, 1]);
  });

  it('refuses a campaign that is served, or on an editor’s table, and a port in use', async () => {
    const [one, other] = [campaign(), campaign()];
    const { master, child } = await one.serve('--json');
    const refused = async (run) => [await run.ended, run.stderr.trim()];
    expect(await refused(await one.serve())).toEqual([
      2,
      `“paravent serve” is running this campaign (process ${child.pid}). Stop it first, or use its links.`,
    ]);
    const { port } = new URL(master);
    expect(await refused(await other.serve('--port', port))).toEqual([
      2,
      `Port ${port} is in use by another program. Choose another with --port.`,
    ]);
    claim(homeOf(other.cwd, other), 'fight');
    expect(await refused(await other.serve())).toEqual([2, expect.stringMatching(/^An editor window has a fight/)]);
  });

  it.each([
    [['ana.character.yaml'], /is a file/],
    [['--port', '70000'], /from 0 to 65535/],
    [['--host', ''], /must be an address/],
    [['--url', 'nowhere'], /is not an address/],
    [['--fight', 'ana.character.yaml'], /neither a saved fight nor an encounter/],
    [['--fight', 'gone.fight.jsonl'], /no longer exists/],
  ])('explains %j', async (args, message) => {
    const run = await campaign().serve(...args);
    expect([await run.ended, run.stdout, run.stderr]).toEqual([2, '', expect.stringMatching(message)]);
  });
});
