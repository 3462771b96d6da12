// The real `paravent serve`, with twenty pages on loopback. The pages share this process, and the machine with the server.
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { atExit, scratchFolder } from '../scripts/editor/scratch.mts';
import { serveTable, type ServedTable } from '../scripts/served-table.mts';
import type { Command } from '../src/engine/fight/command';
import { SERVER_LIMITS } from '../src/server/limits';
import type { FightView } from '../src/table/view/fight';
import { median, percentile, report } from './report.mts';
import { nameOf } from './support/campaign.mts';
import { SocketPage } from './support/socket-page.mts';

const CASTS = {
  'saint-seiya': ['Aethys', 'Morvax'],
  scion: ['Maëlle', 'Hrolf'],
  saga: ['Ilan', 'Cadoc le Noir'],
  'forum-d100': ['Lysandre', 'La Veuve'],
} as const;
const PLAYERS = Array.from({ length: 18 }, (_, number) => nameOf(number));
const TIMED = { fighters: 50, moves: 300 };
const LONG = { fighters: 6, moves: 10_000, between: 1000 };

/** For Node's `--import`: at each message, the process collects its garbage and tells what it holds and has used. */
const TELL_USAGE =
  'data:text/javascript,process.on("message",()=>{gc();gc();process.send({...process.memoryUsage(),...process.cpuUsage()})})';

type Usage = NodeJS.MemoryUsage & NodeJS.CpuUsage;

interface Table {
  readonly server: ServedTable;
  readonly master: SocketPage;
  /** A second line of the game master's, which is sent no view. It asks what each fighter's tactic would do. */
  readonly adviser: SocketPage;
  readonly seats: ReadonlyMap<string, SocketPage>;
  readonly pages: readonly SocketPage[];
}

async function openTable(game: keyof typeof CASTS, fighters: number): Promise<Table> {
  const [hero, foe] = CASTS[game];
  const scratch = scratchFolder();
  const folder = join(scratch, game);
  cpSync(join('examples', game), folder, { recursive: true });
  const sheets = PLAYERS.map((name) => ({ name, extends: hero, player: name }));
  writeFileSync(join(folder, 'players.character.yaml'), JSON.stringify(sheets));
  const half = fighters / 2;
  const allies = half > PLAYERS.length ? [{ character: foe, name: 'Ally', count: half - PLAYERS.length }] : [];
  const sides = { Players: [...PLAYERS.slice(0, half), ...allies], Foes: [{ character: foe, count: half }] };
  writeFileSync(join(folder, 'crowd.encounter.yaml'), JSON.stringify({ name: 'Crowd', sides }));

  const nodeArgs = ['--expose-gc', '--import', TELL_USAGE];
  const server = await serveTable({ folder, home: join(scratch, 'home'), nodeArgs });
  atExit(() => server.process.kill('SIGKILL'));
  const seats = new Map<string, SocketPage>();
  for (const { character, url } of server.players)
    if (PLAYERS.includes(character)) seats.set(character, await SocketPage.join(url));
  const master = await SocketPage.join(server.master);
  const pages = [master, await SocketPage.join(server.screen), ...seats.values()];
  await Promise.all([master.next('lobby'), ...pages.map((page) => page.ask('ready', {}))]);
  return { server, master, adviser: await SocketPage.join(server.master), seats, pages };
}

async function closeTable({ server, adviser, pages }: Table): Promise<void> {
  for (const page of [adviser, ...pages]) page.close();
  await server.stop();
  if (server.errors() !== '') throw new Error(server.errors());
}

/** The fight on the table once it is saved, or a new one if it is over. */
async function ongoingFight(table: Table): Promise<FightView> {
  const { master } = table;
  while (master.last('fight').fight?.save.state === 'saving') await master.next('fight');
  const { fight } = master.last('fight');
  if (fight && !fight.over) return fight;
  const sheet = master.last('lobby').lobby.encounters.find(({ name }) => name === 'Crowd')?.key ?? '';
  await paced(master);
  const { refusal } = await master.ask('encounter', { sheet, action: 'start' });
  if (refusal !== undefined) throw new Error(refusal);
  await Promise.all(table.pages.map((page) => page.drained()));
  return ongoingFight(table);
}

const nextTurns = new Map<SocketPage, number>();

/** Keeps a line under the server's rate limit. A request is followed by the ping that tells when all has arrived. */
async function paced(page: SocketPage, messages = 2): Promise<void> {
  const early = (nextTurns.get(page) ?? 0) - performance.now();
  if (early > 0) await setTimeout(Math.ceil(early));
  nextTurns.set(page, performance.now() + (1100 * messages) / SERVER_LIMITS.messages.perSecond);
}

async function advice({ adviser }: Table, { fighters, offers }: FightView): Promise<Command> {
  // A step of the turn, such as rolling initiative, is nobody's.
  const step = offers.find(
    ({ fighter, tier, refusal }) => fighter === null && tier === 'main' && refusal === undefined,
  );
  if (step && !fighters.some(({ awaited }) => awaited)) return step.command;
  const standing = fighters.filter(({ out }) => !out);
  for (const { id } of standing.sort((one, other) => Number(other.awaited) - Number(one.awaited))) {
    await paced(adviser, 1);
    const { value } = await adviser.ask('advice', { fighter: id });
    if (value?.command) return value.command;
  }
  throw new Error('Nobody has a move.');
}

/** Plays the next move. Gives the milliseconds until the last page had it, unless it changed nothing for some. */
async function playNext(table: Table, byPlayers: boolean): Promise<{ time?: number; isPlayers: boolean }> {
  const { master, pages, seats } = table;
  const fight = await ongoingFight(table);
  const command = await advice(table, fight);
  const send = async (page: SocketPage, revision: number): Promise<{ sent: number; refusal?: string }> => {
    await paced(page);
    for (const { arrivals } of pages) arrivals.clear();
    const sent = performance.now();
    const { refusal } = await page.ask('play', { command }, revision);
    await Promise.all(pages.map((each) => each.drained()));
    return { sent, refusal };
  };
  // A tactic may choose what only the game master can, who then plays it.
  const seat = byPlayers && typeof command.by === 'string' ? seats.get(command.by) : undefined;
  const part = seat?.last('seat').seat.part;
  const own = seat && part?.turn === 'due' ? await send(seat, part.mark) : undefined;
  const isPlayers = own !== undefined && master.arrivals.has('fight');
  const { sent, refusal } = isPlayers ? own : await send(master, fight.revision);
  if (refusal !== undefined) throw new Error(refusal);
  const times = pages.map(({ arrivals }) => {
    const board = arrivals.get('fight') ?? arrivals.get('players');
    return board === undefined ? NaN : Math.max(board, arrivals.get('seat') ?? 0);
  });
  const time = Math.max(...times) - sent;
  return { isPlayers, time: Number.isNaN(time) ? undefined : time };
}

async function usageOf({ server }: Table): Promise<Usage> {
  server.process.send('usage');
  const [usage] = (await once(server.process, 'message')) as [Usage];
  return usage;
}

async function measureDelay(game: keyof typeof CASTS): Promise<void> {
  const table = await openTable(game, TIMED.fighters);
  const before = await usageOf(table);
  const times: number[] = [];
  let [moves, own] = [0, 0];
  for (; times.length < TIMED.moves; moves++) {
    const { time, isPlayers } = await playNext(table, true);
    if (time === undefined) continue;
    times.push(time);
    own += Number(isPlayers);
  }
  const work = `${game}: a move reaches ${table.pages.length} pages, ${TIMED.fighters} fighters`;
  report(`${work}, p50`, median(times), 'ms');
  report(`${work}, p95`, percentile(times, 95), 'ms', { under: 50 });
  // This counts all its threads, and what comes before and after the delay: the tactic's advice, and the saving.
  const { user, system } = await usageOf(table);
  const used = (user + system - before.user - before.system) / 1000;
  report(`${game}: the server's processor time for a move`, used / moves, 'ms');
  report(`${game}: of those moves, sent by a player`, (100 * own) / times.length, '%');
  report(`${game}: sent to one player for a move`, (table.pages.at(-1)?.bytes ?? NaN) / moves / 1000, 'kB');
  await closeTable(table);
}

/** A fight's journal grows by nature, so the moves are those of many short fights, one after the other. */
async function measureMemory(): Promise<void> {
  const table = await openTable('saint-seiya', LONG.fighters);
  const heaps: number[] = [];
  for (let moves = 1; moves <= LONG.moves; moves++) {
    await playNext(table, false);
    if (moves % LONG.between !== 0) continue;
    const { heapUsed, external, rss } = await usageOf(table);
    heaps.push((heapUsed + external) / 1e6);
    const work = `heap and buffers after ${moves} moves (${Math.round(rss / 1e6)} MB resident)`;
    report(work, heaps.at(-1) ?? NaN, 'MB');
  }
  const [first = NaN, last = NaN] = [heaps[0], heaps.at(-1)];
  report(
    `growth since move ${LONG.between}, over ${(await ongoingFight(table)).serial} fights`,
    (100 * (last - first)) / first,
    '%',
    { under: 10 },
  );
  await closeTable(table);
}

/** Node's `fetch` would give the size once unzipped. */
async function sizeOf(url: URL): Promise<number> {
  const [response] = (await once(get(url, { headers: { 'Accept-Encoding': 'gzip' } }), 'response')) as [
    IncomingMessage,
  ];
  if (response.statusCode !== 200) throw new Error(`${url.pathname} is not served.`);
  return Buffer.concat((await response.toArray()) as Buffer[]).length;
}

async function measureWeight(): Promise<void> {
  const table = await openTable('saint-seiya', LONG.fighters);
  const sizes = await Promise.all(
    ['./', 'webview.js', 'webview.css'].map((file) => sizeOf(new URL(file, table.server.screen))),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  report("a player's page, with its script and styles, compressed", total / 1000, 'kB', { under: 150 });
  await closeTable(table);
}

await measureWeight();
for (const game of Object.keys(CASTS) as (keyof typeof CASTS)[]) await measureDelay(game);
await measureMemory();
