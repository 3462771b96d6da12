import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMON_FACTS } from '../../../src/engine/fight/events';
import { isPending, outcomeOf } from '../../../src/engine/fight/fight';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { EVERY_PLAYER } from '../../../src/table/viewer/viewer';
import { EVERY_GAME } from '../../support/games';
import { playToEnd, told } from '../../support/journal';
import { textOf } from '../../support/memory-files';

// Released versions saved these files. If one stops opening, mend the code: never the file.
const FOLDER = 'test/fixtures/fights';

it('has a saved fight of each game', () => {
  expect(readdirSync(FOLDER)).toEqual(expect.arrayContaining(EVERY_GAME.map(({ id }) => `${id}.fight.jsonl`)));
});

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const bytes = readFileSync(`${FOLDER}/${name}`);
  const [played] = textOf(bytes).split('{"undone":true}');
  const events = played
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).events ?? []);

  it('opens in mid-attack, with each gauge where its last event left it', () => {
    const { fight } = readFight(bytes).journal;
    const moves = events.filter(({ type }) => type === 'gauge');
    const last = [...new Map(moves.map((move) => [`${move.fighter} ${move.gauge}`, move])).values()];
    expect(isPending(fight)).toBe(true);
    expect(last).not.toEqual([]);
    expect(last.filter(({ fighter, gauge, to }) => fight.fighters[fighter].gauges[gauge] !== to)).toEqual([]);
  });

  it('still has a whole sentence for each of its facts, and keeps its secrets', () => {
    const { journal } = readFight(bytes);
    const sentences = { ...COMMON_FACTS, ...journal.fight.rules.system.fight.facts };
    expect(events.filter(({ type, fact }) => type === 'fact' && !(fact in sentences))).toEqual([]);
    expect(told(journal).join('\n')).not.toMatch(/[{}]/);
    expect(told(journal).join('\n')).toMatch(/guetteur/i);
    expect(told(journal, EVERY_PLAYER).join('\n')).not.toMatch(/guetteur/i);
  });

  it('is written back byte for byte', () => {
    expect(textOf(writeFight(readFight(bytes)))).toBe(textOf(bytes));
  });

  it('can be redone, undone to its start, and played on to its end', () => {
    const { journal } = readFight(bytes);
    const at = journal.entries.length;
    expect([journal.redo(), journal.goTo(0), journal.goTo(at)]).toEqual([true, true, true]);
    playToEnd(journal);
    expect(outcomeOf(journal.fight)).toBeDefined();
  });
});
