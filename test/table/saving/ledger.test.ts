import { expect, it } from 'vitest';
import { Ledger } from '../../../src/table/saving/ledger';
import { bytesOf, failAt, memoryShelf } from '../../support/memory-files';

const PATH = '/campaign/fights/tasks.jsonl';
const HEADER = '{"paravent":"tasks","format":1}\n';
const ledgerOn = (shelf) => new Ledger({ kind: 'tasks', isItem: Number.isInteger }, shelf, () => {});
const adding = (item) => (items) => [...items, item];

async function afterRestart(shelf) {
  const ledger = ledgerOn(shelf);
  await ledger.sync();
  return ledger.items;
}

it('shows a change at once and has it after a restart', async () => {
  const shelf = memoryShelf();
  const ledger = ledgerOn(shelf);
  const saving = ledger.change(adding(1));
  expect(ledger.items).toEqual([1]);
  await saving;
  expect([shelf.text(PATH), await afterRestart(shelf)]).toEqual([`${HEADER}1\n`, [1]]);
});

it('writes nothing for being read', async () => {
  const shelf = memoryShelf();
  expect([await afterRestart(shelf), shelf.disk.size]).toEqual([[], 0]);
});

it('keeps what another window added, even in the middle of its own write', async () => {
  const shelf = memoryShelf();
  const ledger = ledgerOn(shelf);
  await ledgerOn(shelf).change(adding(1));
  shelf.before = () => {
    shelf.before = () => {};
    shelf.disk.set(PATH, bytesOf(`${HEADER}1\n2\n`));
  };
  await ledger.change(adding(3));
  expect([ledger.items, await afterRestart(shelf)]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

it('leaves a damaged file alone, and saves what waited once it is mended', async () => {
  const shelf = memoryShelf();
  shelf.disk.set(PATH, bytesOf(`${HEADER}"one"\n`));
  const ledger = ledgerOn(shelf);
  await ledger.change(adding(2));
  expect(ledger.status).toEqual({
    state: 'failed',
    message: expect.stringContaining('tasks.jsonl: Line 2 is damaged'),
  });
  expect([ledger.items, shelf.text(PATH)]).toEqual([[2], `${HEADER}"one"\n`]);
  shelf.disk.set(PATH, bytesOf(`${HEADER}1\n`));
  await ledger.sync();
  expect(await afterRestart(shelf)).toEqual([1, 2]);
});

it.each(['write', 'delete', 'rename'])(
  'makes a change once, when a save that failed at the %s is retried',
  async (step) => {
    const shelf = memoryShelf();
    const ledger = ledgerOn(shelf);
    await ledger.change(adding(1));
    const mend = failAt(shelf, step);
    await ledger.change(adding(2));
    expect(ledger.status.state).toBe('failed');
    mend();
    await ledger.sync();
    expect(await afterRestart(shelf)).toEqual([1, 2]);
  },
);

it("goes on in the editor's storage when the campaign is read-only", async () => {
  const shelf = memoryShelf();
  await ledgerOn(shelf).change(adding(1));
  shelf.readOnly = true;
  const ledger = ledgerOn(shelf);
  await ledger.change(adding(2));
  expect(ledger.diverted).toBe(true);
  expect([shelf.text(PATH), await afterRestart(shelf)]).toEqual([`${HEADER}1\n`, [1, 2]]);
});
