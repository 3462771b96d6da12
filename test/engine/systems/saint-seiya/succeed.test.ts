import { describe, expect, test } from 'vitest';
import { ListedDice, seededDice } from '../../../../src/engine/dice/dice';
import { fighterNamed, outcomeOf } from '../../../../src/engine/fight/fight';
import { playScript } from '../../../../src/engine/fight/script';
import { Ruleset } from '../../../../src/engine/ruleset';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { Journal } from '../../../../src/table/journal/journal';
import { readFight, writeFight } from '../../../../src/table/saving/fight-file';
import { project } from '../../../../src/table/viewer/projection';
import { EVERY_PLAYER } from '../../../../src/table/viewer/viewer';
import { stateOf } from '../../../support/invariants';
import { journalOf, playAny, started, told } from '../../../support/journal';
import { entrantsOf } from '../../../support/table';
import { aethys, feathers, morvax, ranksLeft } from './characters';
import { knight } from './temple';

const attack = { do: 'attack', by: 'Aethys', target: 'Morvax' };
const succeed = { do: 'succeed' };
const noDice = () => ({ dice: new ListedDice([]) });

/** Plays the steps at the table, and checks that a script of them ends in the same fight. */
function played(steps, { heroes = [aethys()], foes = [morvax()], ranks = [9, 4, 6, 5], rules = {} } = {}) {
  const journal = Journal.start('Duel', new Ruleset(saintSeiya, rules), entrantsOf({ Heroes: heroes, Foes: foes }));
  const start = journal.fight;
  const script = [{ do: 'initiative', dice: ranks }, { do: 'no-raises' }, ...steps];
  for (const step of script) journal.play(step, noDice());
  const { fight, refused } = playScript(start, script);
  expect(refused).toBeUndefined();
  expect(stateOf(fight)).toEqual(stateOf(journal.fight));
  const fighter = (name) => fighterNamed(journal.fight, name);
  return {
    journal,
    fighter,
    gauges: (name) => fighter(name).gauges,
    offers: () => journal.secondChances.map(({ label, variant }) => `${label} · ${variant}`),
  };
}

describe('Cosmos can turn a failure into a success', () => {
  // Aethys attacks at 11, so a 2 fails by 2.
  const missed = [attack, { do: 'parry', dice: [2] }];

  test('the offer gives the exact figure, and the fight goes on without it', () => {
    const table = played(missed);
    expect(table.offers()).toEqual(['Spend 2 Cosmos to succeed · Aethys, Attack']);
    expect(saintSeiya.fight.waitingFor(table.journal.fight).name).toBe('Morvax');
  });

  test('the declared defense is then rolled, and its action spent', () => {
    const table = played([...missed, { ...succeed, dice: [2] }]);
    // A parry of 13 + 2 ties at MR 0, and stops the blow.
    expect([table.gauges('Aethys').cosmos, table.gauges('Morvax').life]).toEqual([226, 480]);
    expect([ranksLeft(table, 'Morvax'), table.fighter('Aethys').status.cosmosSpent]).toEqual([[6], 2]);
    expect(told(table.journal).join()).not.toContain('keeps the action');
    expect(table.offers()).toEqual([]);
  });

  test('a defense that fails in its turn can be paid for too', () => {
    const steps = [...missed, { ...succeed, dice: [1] }];
    expect(played(steps).gauges('Morvax').life).toBe(480 - 70);
    const table = played([...steps, { ...succeed, by: 'Morvax', cosmos: 1 }]);
    expect([table.gauges('Aethys').cosmos, table.gauges('Morvax')]).toEqual([226, { life: 480, cosmos: 179 }]);
  });

  test('a fall is undone, though it ended the fight', () => {
    const steps = [attack, { do: 'parry', dice: [4, 1] }];
    const foes = [morvax({ life: 70 })];
    expect(outcomeOf(played(steps, { foes }).journal.fight)).toEqual({ winner: 'Heroes' });
    const table = played([...steps, succeed], { foes });
    expect([outcomeOf(table.journal.fight), table.gauges('Morvax').life]).toEqual([undefined, 70]);
    expect(ranksLeft(table, 'Morvax')).toEqual([6]);
  });

  test('a failure that ended the turn is paid within that turn', () => {
    const steps = [{ do: 'pass' }, { do: 'pass' }, { do: 'pass' }, { ...attack, dice: [1] }, succeed];
    const table = played(steps);
    expect([table.journal.fight.board.phase, table.gauges('Morvax').life]).toEqual(['initiative', 410]);
    expect(table.gauges('Aethys').cosmos).toBe(225);
  });

  test('a defense that a bare success would not save is also offered the figure that does', () => {
    // MR 5 against a parry of 14.
    const steps = [attack, { do: 'parry', dice: [9, 1] }];
    expect(played(steps).offers()).toEqual([
      'Spend 1 Cosmos to succeed · Morvax, Parry, still outdone',
      'Spend 6 Cosmos to succeed · Morvax, Parry',
    ]);
    expect(played([...steps, succeed]).gauges('Morvax')).toEqual({ life: 400, cosmos: 179 });
    expect(played([...steps, { ...succeed, cosmos: 6 }]).gauges('Morvax')).toEqual({ life: 480, cosmos: 174 });
    expect(() => played([...steps, { ...succeed, cosmos: 3 }])).toThrow('one of 1, 6');
  });

  test('a technique keeps its cost aside, and pays it', () => {
    const steps = [{ do: 'technique' }, { do: 'take', dice: [2] }];
    const withCosmos = (current) => ({ heroes: [aethys({ cosmos: { max: 228, current } })] });
    expect(played(steps, withCosmos(106)).offers()).toEqual([]);
    const table = played([...steps, succeed], withCosmos(107));
    expect([table.gauges('Aethys').cosmos, table.gauges('Morvax').life]).toEqual([0, 480 - 260]);
  });

  test('the cap holds', () => {
    const offers = (cosmos) =>
      played([
        { ...attack, cosmos, difficulty: 63 },
        { do: 'take', dice: [cosmos - 47] },
      ]).offers();
    // 11 + 49 + 2 lacks 1, which is left under 50. 11 + 48 + 1 lacks 3, and 2 are left.
    expect([offers(49).length, offers(48).length]).toEqual([1, 0]);
  });

  test('a prayer is heard, medicine heals and an analysis sees through', () => {
    expect(played([{ do: 'pray', dice: [4] }, succeed]).journal.fight.board.heard).toBe(0);
    const heroes = [aethys({ skills: { Médecine: 5 }, life: { max: 400, current: 300 } })];
    expect(played([{ do: 'medicine', dice: [3] }, succeed], { heroes }).gauges('Aethys')).toEqual({
      life: 310,
      cosmos: 225,
    });
    // 3 + 3 + the weak point 3 + 5, against 20.
    const table = played([{ do: 'technique' }, { do: 'analyze', dice: [5] }, succeed]);
    expect([table.fighter('Morvax').status.analyzed, table.gauges('Morvax').cosmos]).toEqual([
      [{ technique: 'Plumes', bonus: 5 }],
      174,
    ]);
  });

  test('an escape frees, and the holder may then answer in kind', () => {
    const steps = [{ do: 'grapple' }, { do: 'take', dice: [5] }, { do: 'escape', dice: [1, 2] }, succeed];
    const table = played(steps);
    expect([table.fighter('Morvax').status.grappledBy, table.offers()]).toEqual([
      null,
      ['Spend 3 Cosmos to succeed · Aethys, Hold'],
    ]);
    expect(played([...steps, succeed]).fighter('Morvax').status.grappledBy).toBe(0);
  });

  test("the game master's check is paid for, with its technique, under both timings", () => {
    for (const timing of ['before', 'after']) {
      const table = played([{ do: 'check', by: 'Aethys', roll: 'Plumes', dice: [1] }, succeed], {
        rules: { 'cosmos-timing': timing },
      });
      expect(table.gauges('Aethys').cosmos).toBe(228 - 3 - 105);
    }
  });

  test('a roll that was seen keeps its die when a new one comes before it', () => {
    const setup = {
      heroes: [aethys({}, { techniques: [{ ...feathers, targets: 2 }] })],
      foes: [morvax({ name: 'Garde' }), morvax()],
      ranks: [9, 4, 6, 5, 9, 3],
    };
    const steps = [
      { do: 'technique', by: 'Aethys', target: ['Garde', 'Morvax'] },
      { do: 'parry' },
      { do: 'clash', dice: [2, 9] },
    ];
    const { journal } = played([...steps, { ...succeed, by: 'Aethys', dice: [5] }], setup);
    expect(journal.lastRolls.map(({ roll }) => roll.total)).toEqual([13, 18, 17]);
  });

  test('any other command lets it lapse, and the house rule turns it off', () => {
    const refused = 'No roll of the last command failed';
    expect(() => played([...missed, { do: 'note', text: 'Raté' }, succeed])).toThrow(refused);
    expect(() => played([...missed, succeed], { rules: { 'cosmos-to-succeed': false } })).toThrow(refused);
    expect(playScript(played([]).journal.fight, [succeed]).refused.refusal.message).toContain(refused);
  });

  test('undo takes it back, and a saved fight keeps both the offer and the spending', () => {
    const reread = (journal) => readFight(writeFight({ journal, started })).journal;
    const journal = reread(played(missed).journal);
    journal.play({ ...journal.secondChances[0].command, dice: [1] }, noDice());
    const again = reread(journal);
    expect(fighterNamed(again.fight, 'Morvax').gauges.life).toBe(410);
    again.undo();
    expect(stateOf(again.fight)).toEqual(stateOf(played(missed).journal.fight));
    expect(again.secondChances).toHaveLength(1);
  });

  test('a ruling on another roll keeps the spending, and a ruling on that roll gives it back', () => {
    const ruled = (roll) => {
      const table = played([...missed, { ...succeed, dice: [1] }]);
      table.journal.override({ roll, ruling: 20 }, noDice());
      return [table.gauges('Aethys').cosmos, table.gauges('Morvax').life];
    };
    expect([ruled(1), ruled(0)]).toEqual([
      [226, 480],
      [228, 400],
    ]);
  });

  test('stays as secret as its roll, and can be secret by itself', () => {
    const seen = (steps) => told(played(steps).journal, EVERY_PLAYER).join();
    expect(seen([...missed, { ...succeed, dice: [1] }])).toContain('spends 2 Cosmos');
    expect(seen([...missed, { ...succeed, dice: [1], secret: true }])).not.toContain('Cosmos');
    expect(seen([{ ...attack, secret: true }, missed[1], { ...succeed, dice: [1] }])).not.toContain('Cosmos');
    expect(seen([{ do: 'pray', dice: [4], secret: true }, succeed])).not.toMatch(/Cosmos|rayer/);
    expect(JSON.stringify(project(played(missed).journal, EVERY_PLAYER).log)).not.toContain('nearMiss');
  });
});

test('in random fights, every such offer is accepted, costs its figure, and is undone whole', () => {
  let taken = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const sides = {
      Athéna: ['Orsane', 'Kaelo', 'Sélim'].map((name) => knight(name)),
      Or: [morvax(), knight('Néréis')],
    };
    const [journal, dice] = [journalOf(saintSeiya, sides), seededDice(seed)];
    for (let step = 0; step < 120; step++) {
      playAny(journal, undefined, dice);
      for (const { command } of journal.secondChances) {
        const before = stateOf(journal.fight);
        journal.play(command, { dice });
        expect(told(journal).join()).toContain(`${command.by} spends ${command.cosmos} Cosmos to succeed`);
        journal.undo();
        expect(stateOf(journal.fight)).toEqual(before);
        taken++;
      }
    }
  }
  expect(taken).toBeGreaterThan(10);
});
