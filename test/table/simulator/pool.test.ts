import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GRACE_TIME, IDLE_TIME, WorkerPool } from '../../../src/table/simulator/pool';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Its workers answer when the test says. */
function poolOf(cores) {
  const workers = [];
  const pool = new WorkerPool({
    cores,
    startWorker() {
      const worker = { played: [], isStopped: false, stop: () => (worker.isStopped = true) };
      worker.play = (batch) =>
        new Promise((answer, fail) => Object.assign(worker, { answer, fail }).played.push(batch));
      workers.push(worker);
      return worker;
    },
  });
  const play = (batch, cancel = new AbortController()) =>
    pool
      .lend(cancel.signal)
      .workers[0].play(batch)
      .catch(() => 'failed');
  const answer = async (index, reply = 'done') => {
    workers[index].answer(reply);
    await vi.advanceTimersByTimeAsync(0);
  };
  const seen = () => workers.map(({ played, isStopped }) => played.join('') + (isStopped ? ' stopped' : ''));
  return { pool, workers, play, answer, seen };
}

test('starts a worker only when one is needed and a core is free, and gives each one batch at a time', async () => {
  const { play, answer, seen } = poolOf(2);
  expect(seen()).toEqual([]);
  const replies = ['a', 'b', 'c'].map((batch) => play(batch));
  expect(seen()).toEqual(['a', 'b']);
  await answer(1, 'B');
  await answer(1, 'C');
  await answer(0, 'A');
  expect([seen(), await Promise.all(replies)]).toEqual([
    ['a', 'bc'],
    ['A', 'B', 'C'],
  ]);
});

test('keeps a worker between runs, lets it go after a while with no work, and starts another when asked', async () => {
  const { play, answer, seen } = poolOf(2);
  for (const batch of ['a', 'b']) {
    void play(batch);
    await answer(0);
    await vi.advanceTimersByTimeAsync(IDLE_TIME - 1);
  }
  expect(seen()).toEqual(['ab']);
  await vi.advanceTimersByTimeAsync(1);
  void play('c');
  expect(seen()).toEqual(['ab stopped', 'c']);
});

test('cancelling drops the batches that wait, and keeps a worker that ends its own in time', async () => {
  const { play, answer, seen } = poolOf(1);
  const cancel = new AbortController();
  const [, dropped] = [play('a', cancel), play('b', cancel), play('c')];
  cancel.abort();
  await answer(0);
  await vi.advanceTimersByTimeAsync(2 * GRACE_TIME);
  expect([await dropped, seen()]).toEqual(['failed', ['ac']]);
});

test('a worker that stays on a cancelled batch is replaced, so that the next run does not wait for it', async () => {
  const { play, seen } = poolOf(1);
  const cancel = new AbortController();
  void play('a', cancel);
  cancel.abort();
  void play('b');
  await vi.advanceTimersByTimeAsync(GRACE_TIME);
  expect(seen()).toEqual(['a stopped', 'b']);
});

test('a worker that fails is replaced', async () => {
  const { workers, play, seen } = poolOf(1);
  const [reply] = [play('a'), play('b')];
  workers[0].fail(new Error('out of memory'));
  await vi.advanceTimersByTimeAsync(0);
  expect([await reply, seen()]).toEqual(['failed', ['a stopped', 'b']]);
});

test('disposing stops every worker, leaves no timer to hold the process, and starts nothing more', async () => {
  const { pool, play, answer, seen } = poolOf(2);
  const cancel = new AbortController();
  const replies = [play('a'), play('b', cancel)];
  await answer(0);
  cancel.abort();
  pool.dispose();
  expect(await Promise.all([...replies, play('c')])).toEqual(['done', 'failed', 'failed']);
  expect([seen(), vi.getTimerCount()]).toEqual([['a stopped', 'b stopped'], 0]);
});
