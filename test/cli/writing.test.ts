import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleFiles } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';

const SLOPPY = 'system: saga\nname: Cuir\nprotection:1\n';
const MENDED = 'system: saga\nname: Cuir\nprotection: 1\n';
const SAVE = ['play', 'duel.encounter.yaml', '--save', 'a.fight.jsonl'];
const onUnix = describe.skipIf(process.platform === 'win32');

onUnix('A file that is written again', () => {
  test.each([
    ['a.armor.yaml', SLOPPY, ['validate', '--fix'], MENDED],
    ['a.fight.jsonl', '', SAVE, '"paravent":"fight"'],
  ])('%s is still the same file, under each of its names.', async (name, before, args, after) => {
    const cwd = folderWith({ ...sampleFiles('saint-seiya'), [name]: before });
    const [path, twin] = [join(cwd, name), join(cwd, 'twin')];
    linkSync(path, twin);
    chmodSync(path, 0o640);
    if (process.getuid() === 0) chownSync(path, 1234, 5678);
    // Extended attributes and access lists belong to the inode.
    const identity = ({ ino, nlink, uid, gid, mode }) => ({ ino, nlink, uid, gid, mode });
    const [was, names] = [identity(statSync(path)), readdirSync(cwd)];
    expect((await paravent(args, { cwd })).status).toBe(0);
    expect(readFileSync(twin, 'utf8')).toContain(after);
    expect([identity(statSync(path)), readdirSync(cwd)]).toEqual([was, names]);
  });

  test('is mended without a complaint when two campaigns share it.', async () => {
    const cwd = folderWith({ 'a/paravent.yaml': '', 'b/paravent.yaml': '', 'a/a.armor.yaml': SLOPPY });
    linkSync(join(cwd, 'a/a.armor.yaml'), join(cwd, 'b/a.armor.yaml'));
    expect(await paravent(['validate', '--fix'], { cwd })).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(cwd, 'b/a.armor.yaml'), 'utf8')).toBe(MENDED);
  });

  test('is reached through its symbolic link, which stays one.', async () => {
    const cwd = folderWith({ real: SLOPPY });
    symlinkSync('real', join(cwd, 'a.armor.yaml'));
    await paravent(['validate', '--fix'], { cwd });
    expect(readFileSync(join(cwd, 'real'), 'utf8')).toBe(MENDED);
    expect(lstatSync(join(cwd, 'a.armor.yaml')).isSymbolicLink()).toBe(true);
  });
});

onUnix('With no room to write', () => {
  /** The system refuses to let any file grow past this size, as a full disk would. */
  const limited = (kilobytes, cwd, words) =>
    spawnSync(
      'bash',
      ['-c', `ulimit -f ${kilobytes}; "$0" "$1" --lang en ${words}`, process.execPath, resolve('dist/cli.js')],
      {
        cwd,
        encoding: 'utf8',
      },
    );

  test.each([
    ['its copy', 2000],
    ['its last byte', 1024],
  ])('--fix leaves a sheet whole when %s does not fit.', (_, size) => {
    const text = `${SLOPPY}#`.padEnd(size, '.');
    const cwd = folderWith({ 'a.armor.yaml': text });
    expect(limited(1, cwd, 'validate --fix')).toMatchObject({
      status: 1,
      stderr: 'a.armor.yaml was left as it is: EFBIG.\n',
    });
    expect([readdirSync(cwd), readFileSync(join(cwd, 'a.armor.yaml'), 'utf8')]).toEqual([['a.armor.yaml'], text]);
  });

  test('--save keeps the earlier fight.', async () => {
    const cwd = folderWith(sampleFiles('saint-seiya'));
    await paravent(SAVE, { cwd });
    const earlier = readFileSync(join(cwd, 'a.fight.jsonl'));
    expect(limited(1, cwd, SAVE.join(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining('EFBIG') });
    expect(readFileSync(join(cwd, 'a.fight.jsonl'))).toEqual(earlier);
  });

  test('init leaves nothing in the way of a second try.', () => {
    const cwd = folderWith({});
    expect([limited(0, cwd, 'init --system saga').status, readdirSync(cwd)]).toEqual([2, []]);
  });

  test('export does not let half a page pass for a whole one.', () => {
    const cwd = folderWith(sampleFiles('saint-seiya'));
    const words = 'export aethys.character.yaml --to html > a.html';
    expect(limited(1, cwd, words)).toMatchObject({
      status: 2,
      stderr: 'The output could not be written whole (EFBIG).\n',
    });
    expect(limited(100, cwd, words).status).toBe(0);
    expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toMatch(/<\/html>\n$/);
  });
});
