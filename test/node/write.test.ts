import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createFiles, HalfWritten, saveFile } from '../../src/node/write';
import { folderWith } from '../support/cli';

/** The real disk, except that it takes three bytes at a time and a test may watch or fail each step. */
const disk = vi.hoisted(() => ({ before: undefined }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const watched =
    (name, act = fs[name]) =>
    (...args) => {
      disk.before?.(name, args[0]);
      return act(...args);
    };
  return {
    ...fs,
    ...Object.fromEntries(['openSync', 'ftruncateSync', 'fsyncSync'].map((name) => [name, watched(name)])),
    writeSync: watched('writeSync', (file, bytes, from, length, at) =>
      fs.writeSync(file, bytes, from, Math.min(length, 3), at),
    ),
  };
});
afterEach(() => (disk.before = undefined));

const OLD = 'rang: 3, vie: 20';
const failure = (code) => Object.assign(new Error(code), { code });
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

/** Fails each step of `write` in turn, and gives what each failure left in the folder. */
function afterEachFailure(files, write) {
  const left = [];
  for (let failing = 0; ; failing++) {
    disk.before = undefined;
    const folder = folderWith(files);
    let step = 0;
    disk.before = () => {
      if (step++ === failing) throw failure('ENOSPC');
    };
    try {
      write(folder);
    } catch (error) {
      expect(error.code).toBe('ENOSPC');
      left.push(contents(folder));
      continue;
    }
    expect(left).toHaveLength(step);
    return left;
  }
}

test.each(['rank: 3, life: 20, and more', 'rank: 3'])('A crash at any step of saving %j loses no text.', (text) => {
  const folder = folderWith({ a: OLD });
  const moments = [];
  disk.before = () => moments.push(contents(folder));
  saveFile(join(folder, 'a'), Buffer.from(text));
  expect(moments.some(({ a }) => a !== OLD && a !== text)).toBe(true);
  for (const moment of moments) expect(Object.values(moment)).toContain(OLD);
  expect(contents(folder)).toEqual({ a: text });
});

test.each([{ a: OLD }, { a: '' }, {}])('A failure at any step of saving leaves %j as it was.', (files) => {
  const save = (folder) => saveFile(join(folder, 'a'), Buffer.from('rank: 3, life: 20, and more'));
  for (const left of afterEachFailure(files, save)) expect(left).toEqual(files);
});

test('When the old text cannot be put back either, the error says where it is.', () => {
  const folder = folderWith({ a: OLD });
  disk.before = () => {
    if (contents(folder).a !== OLD) throw failure('EIO');
  };
  const save = vi.fn(() => saveFile(join(folder, 'a'), Buffer.from('something else')));
  expect(save).toThrow(HalfWritten);
  const [, backup] = /is in “(.*)”/.exec(save.mock.results[0].value.message);
  expect(readFileSync(backup, 'utf8')).toBe(OLD);
});

test('A file is saved in a folder that takes no new file.', () => {
  const folder = folderWith({ a: OLD });
  const backups = [];
  disk.before = (_, path) => {
    if (!String(path).endsWith('.bak')) return;
    if (dirname(path) === folder) throw failure('EACCES');
    backups.push(dirname(path));
  };
  saveFile(join(folder, 'a'), Buffer.from('new'));
  expect([contents(folder), backups]).toEqual([{ a: 'new' }, [tmpdir()]]);
});

test('New files are all written or none is, and none replaces another.', () => {
  const create = (folder) =>
    createFiles(['a', 'b'].map((name) => ({ path: join(folder, name), bytes: Buffer.from(OLD) })));
  for (const left of afterEachFailure({}, create)) expect(left).toEqual({});
  disk.before = undefined;
  const folder = folderWith({ b: 'mine' });
  expect(() => create(folder)).toThrow('EEXIST');
  expect(contents(folder)).toEqual({ b: 'mine' });
});
