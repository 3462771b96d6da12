import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { decide } from '../../../src/engine/fight/decide';
import { outcomeOf } from '../../../src/engine/fight/fight';
import { houseRuleGrammar, Ruleset } from '../../../src/engine/ruleset';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { entryOf } from '../../../src/table/journal/entry';
import { Journal } from '../../../src/table/journal/journal';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { brigand, hit, lysandre } from '../../engine/systems/forum-d100/characters';
import { EVERY_GAME } from '../../support/games';
import { anyCommand, anyHouseRules, stateOf } from '../../support/invariants';
import { ambush, journalOf, means, sampleFight, started } from '../../support/journal';
import { bytesOf, textOf } from '../../support/memory-files';
import { entrantsOf, seat, sourceOf } from '../../support/table';

const saved = (journal) => writeFight({ journal, started });
const reloaded = (journal) => readFight(saved(journal)).journal;
const MEGABYTE = 2 ** 20;

describe.each(EVERY_GAME)('random play of $id', (system) => {
  const ajv = new Ajv({ discriminator: true, allowUnionTypes: true });
  for (const path of ['schemas/saved.schema.json', `schemas/${system.family}/fight.schema.json`]) {
    ajv.addSchema(JSON.parse(readFileSync(path, 'utf8')), path);
  }
  const conforms = (name, data) =>
    ajv.validate(`schemas/${system.family}/fight.schema.json#/definitions/${name}`, data);
  const formulas = Object.keys(system.houseRules.schema.properties).filter((name) => houseRuleGrammar(system, name));
  const odd = fc.constantFrom('0', '0 - 7', '7 / 2', '1000000 * 1000', '0 - 1000000 * 1000');
  const oddFormulas = fc.dictionary(fc.constantFrom(...formulas.filter((name) => name !== 'out-at')), odd, {
    maxKeys: 2,
  });
  const extreme = (command, dice) =>
    'modifier' in command && dice.roll(1, 8)[0] === 1
      ? { ...command, modifier: (dice.roll(1, 3)[0] - 2) * 1e9 }
      : command;

  // It plays through `decide`, since a journal would refuse the very commands that this looks for.
  it('writes only what conforms to its schema and loads again, under any house rules', () => {
    const { source } = sampleFight(system);
    const characters = source.names().map((name) => source.named(name));
    const property = fc.property(fc.nat(), anyHouseRules(system), oddFormulas, (seed, choices, numbers) => {
      const dice = seededDice(seed);
      const start = seat(system, { Heroes: characters, Foes: characters }, { ...choices, ...numbers });
      const entries = [];
      let { fight } = start;
      for (let tries = 0; tries < 120 && fight.order.length < 12 && !outcomeOf(fight); tries++) {
        const command = extreme(anyCommand(fight, source, dice), dice);
        const decision = decide(fight, command, dice, { source });
        if (decision.refusal) continue;
        ({ fight } = decision);
        entries.push(entryOf(command, decision.events));
        expect(fight.fighters.filter(({ status }) => !conforms('status', status))).toEqual([]);
        expect([fight.board].filter((board) => !conforms('board', board))).toEqual([]);
      }
      const journal = new Journal({ title: '', rules: start.fight.rules, events: start.events }, entries);
      expect(stateOf(reloaded(journal).fight)).toEqual(stateOf(fight));
    });
    fc.assert(property, { numRuns: 25, seed: 2, endOnFailure: true });
  });

  it('has a schema for every field of its status and its board', () => {
    const { definitions } = JSON.parse(readFileSync(`schemas/${system.family}/fight.schema.json`, 'utf8'));
    const { fighters, board } = sampleFight(system).journal.fight;
    const lacking = (object, schema) => Object.keys(object).filter((key) => !(key in schema.properties));
    expect([...lacking(fighters[0].status, definitions.status), ...lacking(board, definitions.board)]).toEqual([]);
  });
});

it('saves a fight in which an effect has brought a maximum under its gauge', () => {
  const { journal } = sampleFight({ id: 'scion' });
  // Legend 3 gives 9 points, and Legend 2 gives 4.
  journal.play({ do: 'effect', target: 'Maëlle', name: 'Oubli', traits: { Légende: -1 } }, means());
  expect(reloaded(journal).fight.fighters[0].gauges['legend-points']).toBe(4);
});

describe('a status or a board in a file', () => {
  const edited = (text, from, to) => {
    expect(text).toContain(from);
    return () => readFight(bytesOf(text.replace(from, to)));
  };
  const file = textOf(saved(ambush(hit)));

  it.each([
    ['lacks a field', '"dodgeBonus":0,', '', 2],
    ['has a value of the wrong kind', '"state":"conscious"', '"state":"asleep"', 2],
    ['names a fighter who does not exist', '"blow":{"by":0,"target":1', '"blow":{"by":0,"target":2', 3],
  ])('is refused at its line when it %s', (_, from, to, line) => {
    expect(edited(file, from, to)).toThrow(expect.objectContaining({ line }));
  });

  it('is refused when a technique in it fails its schema', () => {
    const text = readFileSync('test/fixtures/fights/saint-seiya.fight.jsonl', 'utf8');
    expect(
      edited(text, '"technique":{"system":"saint-seiya"', '"technique":{"targets":0,"system":"saint-seiya"'),
    ).toThrow('damaged');
  });

  it('may hold keys that this version does not know', () => {
    const { journal } = edited(file, '"blow":{"by":0', '"mark":1,"blow":{"mark":2,"by":0')();
    expect(journal.fight.board).toMatchObject({ mark: 1, blow: { mark: 2, target: 1 } });
  });
});

describe('a long fight', () => {
  it('opens with more than two thousand fighters added and removed', () => {
    const journal = ambush();
    const context = { ...means(), source: sourceOf([brigand()]) };
    for (let wave = 0; wave < 11; wave++) {
      journal.play({ do: 'add', character: 'Brigand', count: 190 }, context);
      for (const { name } of journal.fight.fighters.slice(-190)) journal.play({ do: 'remove', target: name }, context);
    }
    const { fighters, order } = reloaded(journal).fight;
    expect([fighters.length, fighters.at(-1).name, order]).toEqual([2092, 'Brigand 2091', [0, 1]]);
  });

  it('refuses the command that would pass 64 MB, and can still be undone and opened', () => {
    const heavy = { do: 'note', text: 'Été', 'x-ballast': 'x'.repeat(21 * MEGABYTE) };
    const journal = ambush(heavy, heavy, heavy);
    for (const each of [journal, reloaded(journal)]) {
      expect(() => each.play(heavy, means())).toThrow('past 64 MB');
      each.undo();
      expect(reloaded(each)).toMatchObject({ entries: { length: 2 }, undone: { length: 1 } });
    }
    journal.play(heavy, means());
    expect(journal.entries).toHaveLength(3);
  });
});

describe('what could not be read back', () => {
  const UNREADABLE = 'cannot read back';
  const broken = brigand({ life: 30.5 });

  it('does not start a fight', () => {
    expect(() => journalOf(forumD100, { Heroes: [lysandre()], Foes: [broken] })).toThrow(UNREADABLE);
    const rules = new Ruleset(forumD100, { 'paralysis-turns': 0 });
    expect(() => Journal.start('', rules, entrantsOf({ Heroes: [lysandre()], Foes: [brigand()] }))).toThrow(UNREADABLE);
  });

  it('is refused in a new fight as in a loaded one, and changes nothing', () => {
    for (const journal of [ambush(hit), reloaded(ambush(hit))]) {
      journal.undo();
      const [bytes, state] = [saved(journal), stateOf(journal.fight)];
      const context = { ...means(), source: sourceOf([broken], { 'paralysis-turns': 0 }) };
      expect(() => journal.play({ do: 'add', character: 'Brigand' }, context)).toThrow(UNREADABLE);
      expect(() => journal.play({ do: 'take-house-rules' }, context)).toThrow(UNREADABLE);
      expect([saved(journal), stateOf(journal.fight)]).toEqual([bytes, state]);
    }
  });

  it('includes a copy number past the highest', () => {
    const text = textOf(saved(ambush())).replace(
      '"baseName":"Brigand","copy":null',
      '"baseName":"Brigand","copy":1000000000',
    );
    const context = { ...means(), source: sourceOf([brigand()]) };
    expect(() => readFight(bytesOf(text)).journal.play({ do: 'add', character: 'Brigand' }, context)).toThrow(
      UNREADABLE,
    );
  });
});
