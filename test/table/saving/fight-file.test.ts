import { describe, expect, it } from 'vitest';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { hit, pass, take } from '../../engine/systems/forum-d100/characters';
import { ambush, lifeIn, means, started } from '../../support/journal';
import { bytesOf, textOf } from '../../support/memory-files';

const saved = (journal) => textOf(writeFight({ journal, started }));
const read = (text) => readFight(bytesOf(text));
const file = saved(ambush(hit, take, { do: 'note', text: 'Été' }));
const lines = file.split('\n');

describe('a saved fight', () => {
  it('has a header, the opening with the sheets, and one line for each command', () => {
    const [header, opening, ...entries] = lines.slice(0, -1).map((line) => JSON.parse(line));
    expect(header).toEqual({
      paravent: 'fight',
      format: 1,
      system: 'forum-d100',
      title: 'Embuscade',
      started,
      houseRules: {},
    });
    expect(opening.events[0].fighter.character.sheet).toMatchObject({ name: 'Lysandre', life: 20 });
    expect(entries.map(({ n, command }) => [n, command.do])).toEqual([
      [1, 'attack'],
      [2, 'take'],
      [3, 'note'],
    ]);
  });

  it('differs by one line after a command, and by one line after an undo', () => {
    const { journal } = read(file);
    journal.undo();
    expect(saved(journal).split('\n')).toEqual(lines.toSpliced(4, 0, '{"undone":true}'));
    journal.redo();
    journal.play(pass, means());
    expect(saved(journal).split('\n').toSpliced(5, 1)).toEqual(lines);
  });

  it('can still redo after a reload', () => {
    const journal = ambush(hit, take);
    journal.undo();
    const loaded = read(saved(journal)).journal;
    expect([lifeIn(loaded, 'Brigand'), loaded.redo(), lifeIn(loaded, 'Brigand')]).toEqual([30, true, 25]);
  });

  it('opens after git or an editor gave it CRLF, a byte-order mark, a blank line or no last line end', () => {
    for (const text of [file.replaceAll('\n', '\r\n'), `\ufeff${file}`, `${file}\n\n`, file.trimEnd()]) {
      expect([saved(read(text).journal), read(text).torn]).toEqual([file, false]);
    }
  });

  it('loses only its last command, wherever that line was cut', () => {
    const bytes = bytesOf(file);
    const lastLine = bytes.length - bytesOf(lines[4]).length - 1;
    for (let end = lastLine + 1; end < bytes.length - 1; end++) {
      const { journal, torn } = readFight(bytes.subarray(0, end));
      expect([journal.entries.length, torn]).toEqual([2, true]);
    }
  });

  it('takes the zeros that a crash leaves at its end for a torn write', () => {
    expect(read(`${file}\0\0\0\0`)).toMatchObject({ torn: true, journal: { entries: { length: 3 } } });
  });
});

describe('a file that cannot be trusted is refused at its line', () => {
  const edited = (from, to) => {
    expect(file).toContain(from);
    return file.replace(from, to);
  };
  it.each([
    ['empty', '', 1, 'This file is empty'],
    ['some other JSON', '{"a":1}\n', 1, 'not one that Paravent wrote'],
    ['a newer format', edited('"format":1', '"format":2') + 'anything\n', 1, 'A newer Paravent'],
    ['an unknown game', edited('forum-d100', 'chess'), 1, 'no game “chess”'],
    [
      'a house rule that does not parse',
      edited('"houseRules":{}', '"houseRules":{"minimum-damage":"1 +"}'),
      1,
      'damaged',
    ],
    ['a header alone', `${lines[0]}\n`, 2, 'damaged'],
    ['conflict markers', lines.toSpliced(3, 0, '<<<<<<< HEAD').join('\n'), 4, 'merge conflict marker'],
    ['a cut line in the middle', lines.with(2, lines[2].slice(0, 40)).join('\n'), 3, 'damaged'],
    ['a lost line', lines.toSpliced(2, 1).join('\n'), 3, 'damaged'],
    ['a doubled line', lines.toSpliced(2, 0, lines[2]).join('\n'), 4, 'damaged'],
    ['a sheet that fails its schema', edited('"dodge":"40%"', '"dodge":[]'), 2, 'damaged'],
    ['a gauge above its maximum', edited('"to":25', '"to":31'), 4, 'damaged'],
    ['a fighter who does not exist', edited('"type":"gauge","fighter":1', '"type":"gauge","fighter":2'), 4, 'damaged'],
    ['an event of no known type', edited('"type":"gauge"', '"type":"magic"'), 4, 'damaged'],
  ])('%s', (_, text, line, message) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(message) }));
  });

  it('in another encoding, whose accents would be lost', () => {
    expect(() => readFight(Buffer.from(file, 'latin1'))).toThrow('damaged');
  });
});
