import { expect, it } from 'vitest';
import { folderParts, storageName } from '../../../src/table/saving/folders';
import { SavedFight } from '../../../src/table/saving/saved-fight';
import { hit, take } from '../../engine/systems/forum-d100/characters';
import { ambush, lifeIn, means, started } from '../../support/journal';
import { bytesOf, failAt, memoryLocation } from '../../support/memory-files';

const PATH = '/campaign/fights/2026-03-14-embuscade.fight.jsonl';
const SECOND = '/campaign/fights/2026-03-14-embuscade-2.fight.jsonl';

async function begun({ location, memory } = memoryLocation()) {
  const saved = SavedFight.create(location, { journal: ambush(hit), started });
  await saved.save();
  return { location, memory, saved };
}

function play(saved, command) {
  saved.journal.play(command, means());
  return saved.save();
}

const commandsAt = async (location, path) =>
  (await SavedFight.open(location, path)).journal.entries.map(({ command }) => command.do);

it('names a fight by its day and title, and leaves no other file', async () => {
  const { location, memory, saved } = await begun();
  await play(saved, take);
  expect([[...memory.disk.keys()], saved.status, saved.notices]).toEqual([[PATH], { state: 'saved' }, []]);
  expect(lifeIn((await SavedFight.open(location, PATH)).journal, 'Brigand')).toBe(25);
});

it('never replaces a fight with another of the same name', async () => {
  const { location, memory, saved } = await begun();
  await play(saved, take);
  expect((await begun({ location, memory })).saved.path).toBe(SECOND);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take']);
});

it('saves a burst of commands in one write, and a command that comes during a write in the next', async () => {
  const { location, memory, saved } = await begun();
  const note = { do: 'note', text: 'a' };
  memory.before = () => {
    memory.before = () => {};
    void play(saved, take);
  };
  const saving = [play(saved, note), play(saved, note), play(saved, note)];
  expect(saved.status).toEqual({ state: 'saving' });
  await Promise.all(saving);
  expect([memory.writes, await commandsAt(location, PATH)]).toEqual([3, ['attack', 'note', 'note', 'note', 'take']]);
});

it.each([
  ['write', ['attack']],
  ['delete', ['attack']],
  ['rename', ['attack', 'take']],
])(
  'loses at most the command in progress when the editor dies at the %s, and a retry loses none',
  async (step, kept) => {
    const { location, memory, saved } = await begun();
    const mend = failAt(memory, step);
    await play(saved, take);
    expect(saved.status).toEqual({ state: 'failed', message: 'Saving failed: No space left on device.' });
    expect(await commandsAt(location, PATH)).toEqual(kept);
    mend();
    await saved.save();
    expect([saved.status.state, [...memory.disk.keys()], await commandsAt(location, PATH)]).toEqual([
      'saved',
      [PATH],
      ['attack', 'take'],
    ]);
  },
);

it('gives a fight whose first save failed its own name on a retry', async () => {
  const { location, memory } = memoryLocation();
  const mend = failAt(memory, 'write');
  const { saved } = await begun({ location, memory });
  mend();
  await saved.save();
  expect([...memory.disk.keys()]).toEqual([PATH]);
});

it('recovers a torn write with a notice, and mends the file only at the next command', async () => {
  const { location, memory } = await begun();
  const torn = `${memory.text(PATH)}{"n":2,"comm`;
  memory.disk.set(PATH, bytesOf(torn));
  const saved = await SavedFight.open(location, PATH);
  expect([saved.notices, memory.text(PATH)]).toEqual([[expect.stringContaining('cut short')], torn]);
  await play(saved, take);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take']);
});

it('goes on in a new file when another window has played in this one', async () => {
  const { location, memory, saved } = await begun();
  await play(await SavedFight.open(location, PATH), { do: 'dodge', dice: [1] });
  await play(saved, take);
  expect([...memory.disk.keys()].sort()).toEqual([SECOND, PATH]);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'dodge']);
  expect(await commandsAt(location, SECOND)).toEqual(['attack', 'take']);
  expect(saved.notices).toEqual([expect.stringContaining('goes on in 2026-03-14-embuscade-2.fight.jsonl')]);
});

it.each(['<<<<<<< HEAD\n', 'garbage\n', '{"paravent":"fight","format":2}\n'])(
  'never overwrites a file that became %j',
  async (text) => {
    const { location, memory, saved } = await begun();
    memory.disk.set(PATH, bytesOf(text));
    await expect(SavedFight.open(location, PATH)).rejects.toThrow();
    await play(saved, take);
    expect([memory.text(PATH), saved.path]).toEqual([text, SECOND]);
  },
);

it('writes its file again if it was deleted in mid-fight', async () => {
  const { location, memory, saved } = await begun();
  memory.disk.clear();
  await play(saved, take);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take']);
});

it('stays in its folder, with no notice, when a write is refused for a moment', async () => {
  const { location, memory, saved } = await begun();
  memory.refusals = 2;
  await play(saved, take);
  expect([saved.notices, [...memory.disk.keys()]]).toEqual([[], [PATH]]);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take']);
});

async function refused() {
  const { location, memory, saved } = await begun();
  const before = memory.text(PATH);
  memory.refusals = Infinity;
  await play(saved, take);
  await play(saved, { do: 'note', text: 'a' });
  expect(memory.text(PATH)).toBe(before);
  memory.refusals = 0;
  return { location, memory, saved };
}

it("waits in the editor's storage, with one notice, and goes back at the next save that works", async () => {
  const { location, memory, saved } = await refused();
  expect(saved.notices).toEqual([expect.stringContaining("editor's own storage")]);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take', 'note']);
  await play(saved, { do: 'pass' });
  expect([saved.notices, [...memory.disk.keys()]]).toEqual([[], [PATH]]);
  expect(await commandsAt(location, PATH)).toEqual(['attack', 'take', 'note', 'pass']);
});

it('goes back even when nothing more is played in it', async () => {
  const { location, memory } = await refused();
  await location.bringBack();
  expect([[...memory.disk.keys()], await commandsAt(location, PATH)]).toEqual([[PATH], ['attack', 'take', 'note']]);
});

it('does not go back over a file that changed while it waited', async () => {
  const { location, memory, saved } = await refused();
  memory.disk.set(PATH, bytesOf('<<<<<<< HEAD\n'));
  await location.bringBack();
  await play(saved, { do: 'pass' });
  expect([memory.text(PATH), [...memory.disk.keys()].sort()]).toEqual(['<<<<<<< HEAD\n', [SECOND, PATH]]);
  expect(await commandsAt(location, SECOND)).toEqual(['attack', 'take', 'note', 'pass']);
});

it('is listed under its own name when the folder was never writable', async () => {
  const { location, memory } = memoryLocation();
  memory.refusals = Infinity;
  await begun({ location, memory });
  expect(await location.list('/campaign/fights')).toEqual(['2026-03-14-embuscade.fight.jsonl']);
  expect((await begun({ location, memory })).saved.path).toBe(SECOND);
});

it('takes only a folder inside the campaign as the folder of fights', () => {
  expect(['mj\\combats/', './a/./b', ''].map(folderParts)).toEqual([['mj', 'combats'], ['a', 'b'], []]);
  const outside = ['..', 'a/../../b', 'a\\.. \\b', '/tmp', 'C:\\x', '~/x', '.git/hooks', 3];
  expect(outside.filter(folderParts)).toEqual([]);
});

it('keeps two campaigns of one name apart in storage', () => {
  expect(storageName('file:/a/Été 2')).toMatch(/^Été-2-[0-9a-f]{8}$/);
  expect(storageName('file:/a/x')).not.toBe(storageName('file:/b/x'));
});
