import { expect, it } from 'vitest';
import { SavedList } from '../../../src/table/saving/saved-list';
import { bytesOf, failAt, memoryLocation } from '../../support/memory-files';

const PATH = '/campaign/fights/tasks.jsonl';
const HEADER = '{"paravent":"tasks","format":1}\n';
const listOn = (location) =>
  new SavedList({ kind: 'tasks', isItem: (line) => Number.isInteger(line.id) }, location, () => {});
const adding = (id) => (items) => [...items, { id }];
const idsIn = (list) => list.items.map(({ id }) => id);
const fileOf = (...ids) => HEADER + ids.map((id) => `{"id":${id}}\n`).join('');

async function afterRestart(location) {
  const list = listOn(location);
  await list.sync();
  return idsIn(list);
}

it('shows a change at once and has it after a restart', async () => {
  const { location, memory } = memoryLocation();
  const list = listOn(location);
  const saving = list.change(adding(1));
  expect(idsIn(list)).toEqual([1]);
  await saving;
  expect([memory.text(PATH), await afterRestart(location)]).toEqual([fileOf(1), [1]]);
});

it('writes nothing for being read', async () => {
  const { location, memory } = memoryLocation();
  expect([await afterRestart(location), memory.disk.size]).toEqual([[], 0]);
});

it('starts afresh when its very first write was cut short', async () => {
  const [killed, next] = [memoryLocation(), memoryLocation()];
  killed.memory.before = (step) => {
    if (step === 'write') for (const [path, half] of killed.memory.disk) next.memory.disk.set(path, half);
  };
  await listOn(killed.location).change(adding(1));
  expect(next.memory.disk.size).toBe(1);
  await listOn(next.location).change(adding(2));
  expect([[...next.memory.disk.keys()], next.memory.text(PATH)]).toEqual([[PATH], fileOf(2)]);
});

it('keeps what another window added, even in the middle of its own write', async () => {
  const { location, memory } = memoryLocation();
  const list = listOn(location);
  await listOn(location).change(adding(1));
  memory.before = () => {
    memory.before = () => {};
    memory.disk.set(PATH, bytesOf(fileOf(1, 2)));
  };
  await list.change(adding(3));
  expect([idsIn(list), await afterRestart(location)]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

it('leaves a damaged file alone, and saves what waited once it is mended', async () => {
  const { location, memory } = memoryLocation();
  memory.disk.set(PATH, bytesOf(`${HEADER}"one"\n`));
  const list = listOn(location);
  await list.change(adding(2));
  expect(list.status).toEqual({
    state: 'failed',
    message: expect.stringContaining('tasks.jsonl: Line 2 is damaged'),
  });
  expect([idsIn(list), memory.text(PATH)]).toEqual([[2], `${HEADER}"one"\n`]);
  memory.disk.set(PATH, bytesOf(fileOf(1)));
  await list.sync();
  expect(await afterRestart(location)).toEqual([1, 2]);
});

it.each(['write', 'delete', 'rename'])(
  'makes a change once, when a save that failed at the %s is retried',
  async (step) => {
    const { location, memory } = memoryLocation();
    const list = listOn(location);
    await list.change(adding(1));
    const mend = failAt(memory, step);
    await list.change(adding(2));
    expect(list.status.state).toBe('failed');
    mend();
    await list.sync();
    expect(await afterRestart(location)).toEqual([1, 2]);
  },
);

it("waits in the editor's storage while the campaign is read-only, then goes back", async () => {
  const { location, memory } = memoryLocation();
  await listOn(location).change(adding(1));
  memory.refusals = Infinity;
  const list = listOn(location);
  await list.change(adding(2));
  expect([list.waiting, memory.text(PATH), await afterRestart(location)]).toEqual([true, fileOf(1), [1, 2]]);
  memory.refusals = 0;
  await list.change(adding(3));
  expect([list.waiting, memory.text(PATH), [...memory.disk.keys()]]).toEqual([false, fileOf(1, 2, 3), [PATH]]);
});

it('keeps both what waited and what git brought meanwhile', async () => {
  const { location, memory } = memoryLocation();
  memory.disk.set(PATH, bytesOf(fileOf(1, 2, 3)));
  memory.refusals = Infinity;
  const list = listOn(location);
  await list.change((items) => [...items.filter(({ id }) => id !== 1), { id: 4 }]);
  memory.disk.set(PATH, bytesOf(fileOf(1, 3, 5)));
  memory.refusals = 0;
  await list.change(adding(6));
  expect(memory.text(PATH)).toBe(fileOf(3, 5, 4, 6));
});

it('goes on with a list that is kept in the private folder', async () => {
  const { location, memory } = memoryLocation();
  memory.disk.set('/storage/tasks.jsonl', bytesOf(fileOf(1)));
  await listOn(location).change(adding(2));
  expect([...memory.disk].map(([path]) => [path, memory.text(path)])).toEqual([['/storage/tasks.jsonl', fileOf(1, 2)]]);
});
