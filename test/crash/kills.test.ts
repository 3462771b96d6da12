import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice';
import { anyOf } from '../../src/engine/fight/random-command';
import { folderWith } from '../support/cli';
import { join } from '../support/wire';
import { CAMPAIGN, Evening } from './evening';

const [KILLS, SEED] = [100, 1];
const CLI = joinPath(import.meta.dirname, '../../dist/cli.js');
const DIE_SAVING = new URL('die-saving.mjs', import.meta.url).href;

const IN_A_SAVE = ['file opened', 'half written', 'all written', 'renamed'];
const MOMENTS = ['sent', 'drawn', 'answered', ...IN_A_SAVE];
const MOVES = ['play', 'play', 'play', 'play', 'undo', 'redo', 'roll', 'task'];
/** A key held down sends undos without waiting for their answers. */
const LAST_MOVES = [...MOVES.map((move) => [move]), ['undo', 'undo', 'undo']];

/** Each life of the host answers a few requests, and is killed at a `moment` of those from `inFlight` to `end`. */
function planLives(evening) {
  const dice = seededDice(SEED, 1);
  const anyLife = () => ({
    answered: ['play', 'play', 'play', ...Array.from({ length: dice.roll(1, 3)[0] - 1 }, () => anyOf(MOVES, dice))],
    last: anyOf(LAST_MOVES, dice),
    moment: anyOf(MOMENTS, dice),
  });
  // The first save of a list has no older file to fall back on.
  const firstSaves = [
    { answered: ['play'], last: ['roll'], moment: 'file opened' },
    { answered: ['play'], last: ['task'], moment: 'half written' },
  ];
  const lives = [...firstSaves, ...Array.from({ length: KILLS - firstSaves.length }, anyLife)];
  return lives.map(({ answered, last, moment }) => {
    for (const move of [...answered, ...last]) evening[move]();
    const end = evening.requests.length;
    return { inFlight: end - last.length, end, moment };
  });
}

async function startHost(cwd, PARAVENT_HOME) {
  const args = ['--import', DIE_SAVING, CLI, 'serve', '--port', '0', '--json', '--fight', 'e.encounter.yaml'];
  const child = spawn(process.execPath, args, {
    cwd,
    env: { LANG: 'en', PARAVENT_HOME },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()]).then(([[, signal], stderr]) => ({
    signal,
    stderr: stderr.join(''),
  }));
  const started = await Promise.race([once(child.stdout, 'data'), ended]);
  expect(started).toEqual([expect.any(Buffer)]);
  return { child, ended, page: await join(JSON.parse(started[0]).master) };
}

/** Sends these requests at once, kills the host, and gives the replies that came before it died. */
async function killDuring({ child, ended, page }, requests, moment) {
  if (IN_A_SAVE.includes(moment)) {
    child.send(moment);
    await once(child, 'message');
  }
  const envelopes = requests.map(({ type, fields }) => page.envelope(type, fields));
  const answered = Promise.all(envelopes.map(page.send));
  if (moment === 'drawn') await once(page.socket, 'message');
  else if (moment !== 'sent') await Promise.race([answered, ended]);
  child.kill('SIGKILL');
  expect(await ended).toEqual({ signal: 'SIGKILL', stderr: '' });
  await page.closed;
  return page.messages.filter(({ type, id }) => type === 'reply' && id >= envelopes[0].id);
}

/** The lines under the header of each file in `folder` whose name has this ending. */
function linesOf(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .flatMap((path) => readFileSync(joinPath(folder, path), 'utf8').trim().split('\n').slice(1))
    .map((line) => JSON.parse(line));
}

/** Read with none of Paravent's code, in the shape of an evening's `states`. */
function savedState(cwd, home) {
  const lines = linesOf(cwd, '.fight.jsonl').slice(1);
  const entries = lines.filter(({ undone }) => !undone).map(({ command, events }) => ({ command, events }));
  const mark = lines.findIndex(({ undone }) => undone);
  const played = mark < 0 ? entries.length : mark;
  return {
    played: entries.slice(0, played),
    undone: entries.slice(played),
    rolls: linesOf(home, 'rolls.jsonl').map(({ rolls }) => rolls[0].roll.total),
    tasks: linesOf(cwd, 'tasks.jsonl').map(({ goal }) => goal),
  };
}

it(`loses no answered request when “paravent serve” is killed ${KILLS} times in mid-fight`, async () => {
  const [cwd, PARAVENT_HOME] = [folderWith(CAMPAIGN), folderWith({})];
  const evening = new Evening(SEED, cwd);
  const lives = planLives(evening);
  expect(new Set(lives.map(({ moment }) => moment))).toEqual(new Set(MOMENTS));
  evening.play();
  const stateAfter = (count) => JSON.parse(JSON.stringify(evening.states[count]));
  const saved = () => savedState(cwd, PARAVENT_HOME);

  /** How many requests have been carried out. One that a kill cut off is asked again, so a seed gives one evening. */
  let done = 0;
  async function resumeAndPlayTo(count) {
    const host = await startHost(cwd, PARAVENT_HOME);
    const { played, undone } = evening.states[done];
    expect(host.page.last('fight').fight).toMatchObject({
      over: false,
      step: played.length,
      steps: played.length + undone.length,
      notices: [],
    });
    for (const { type, fields } of evening.requests.slice(done, count))
      expect((await host.page.ask(type, fields)).refusal).toBeUndefined();
    expect(host.page.last('notices').notices).toEqual([]);
    return host;
  }

  for (const [index, { inFlight, end, moment }] of lives.entries()) {
    const requests = evening.requests.slice(inFlight, end);
    const replies = await killDuring(await resumeAndPlayTo(inFlight), requests, moment);
    expect(replies.filter(({ reply }) => reply.refusal)).toEqual([]);
    const found = saved();
    // What was sent and not answered may be there or not, but only whole and in order.
    done = end;
    while (done > inFlight + replies.length && !isDeepStrictEqual(found, stateAfter(done))) done--;
    expect(found, `kill ${index + 1}, ${requests[0].type}: ${moment}`).toEqual(stateAfter(done));
    if (IN_A_SAVE.includes(moment)) expect(replies, `kill ${index + 1} comes in the save`).toEqual([]);
  }

  await resumeAndPlayTo(evening.requests.length);
  expect(saved()).toEqual(stateAfter(evening.requests.length));
});
