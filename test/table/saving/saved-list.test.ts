import { expect, it } from 'vitest';
import { SavedList } from '../../../src/table/saving/saved-list';
import { bytesOf, failAt, memoryLocation } from '../../support/memory-files';

const PATH = '/campaign/fights/tasks.jsonl';
const HEADER = '{"paravent":"tasks","format":1}\n';
const listOn = (location) => new SavedList({ kind: 'tasks', isItem: Number.isInteger }, location, () => {});
const adding = (item) => (items) => [...items, item];

async function afterRestart(location) {
  const list = listOn(location);
  await list.sync();
  return list.items;
}

it('shows a change at once and has it after a restart', async () => {
  const location = memoryLocation();
  const list = listOn(location);
  const saving = list.change(adding(1));
  expect(list.items).toEqual([1]);
  await saving;
  expect([location.text(PATH), await afterRestart(location)]).toEqual([`${HEADER}1\n`, [1]]);
});

it('writes nothing for being read', async () => {
  const location = memoryLocation();
  expect([await afterRestart(location), location.disk.size]).toEqual([[], 0]);
});

it('keeps what another window added, even in the middle of its own write', async () => {
  const location = memoryLocation();
  const list = listOn(location);
  await listOn(location).change(adding(1));
  location.before = () => {
    location.before = () => {};
    location.disk.set(PATH, bytesOf(`${HEADER}1\n2\n`));
  };
  await list.change(adding(3));
  expect([list.items, await afterRestart(location)]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

it('leaves a damaged file alone, and saves what waited once it is mended', async () => {
  const location = memoryLocation();
  location.disk.set(PATH, bytesOf(`${HEADER}"one"\n`));
  const list = listOn(location);
  await list.change(adding(2));
  expect(list.status).toEqual({
    state: 'failed',
    message: expect.stringContaining('tasks.jsonl: Line 2 is damaged'),
  });
  expect([list.items, location.text(PATH)]).toEqual([[2], `${HEADER}"one"\n`]);
  location.disk.set(PATH, bytesOf(`${HEADER}1\n`));
  await list.sync();
  expect(await afterRestart(location)).toEqual([1, 2]);
});

it.each(['write', 'delete', 'rename'])(
  'makes a change once, when a save that failed at the %s is retried',
  async (step) => {
    const location = memoryLocation();
    const list = listOn(location);
    await list.change(adding(1));
    const mend = failAt(location, step);
    await list.change(adding(2));
    expect(list.status.state).toBe('failed');
    mend();
    await list.sync();
    expect(await afterRestart(location)).toEqual([1, 2]);
  },
);

it("goes on in the editor's storage when the campaign is read-only", async () => {
  const location = memoryLocation();
  await listOn(location).change(adding(1));
  location.readOnly = true;
  const list = listOn(location);
  await list.change(adding(2));
  expect(list.diverted).toBe(true);
  expect([location.text(PATH), await afterRestart(location)]).toEqual([`${HEADER}1\n`, [1, 2]]);
});
