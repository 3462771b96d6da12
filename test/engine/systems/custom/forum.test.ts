import fc from 'fast-check';
import { expect, it } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { character, seat } from '../../../support/table';
import { gameOf, lifeOf } from './support';

/** The forum game's plain exchange: attack, then take, dodge or counter, with what a success brings. */
const FORUM = `attributes: [Escrime, Esquive, Parade, Riposte]
gauges: { life: Vie }
weapon: { skill: Escrime, damage: 0 }
armor: { protection: 0 }
fight:
  out: life < 4
  attack:
    roll: 1d100
    outcomes:
      - name: Touché
        when: total <= weapon.skill
        damage: max(0, weapon.damage - target.armor.protection) * (1 + Riposte)
      - name: Raté
  reactions:
    dodge:
      roll: 1d100
      outcomes:
        - { name: Esquivé, when: total <= Esquive, damage: 0, effect: { name: Élan, value: 10, to: attack, rolls: 1 } }
        - { name: Raté, damage: ceil(damage * 1.5) }
    counter:
      roll: 1d100
      outcomes:
        - { name: Contré, when: total <= Parade, damage: 0, effect: { name: Riposte, traits: { Riposte: 1 }, turns: 1 } }
        - { name: Raté, damage: damage * 2 }
`;

const between = (min, max) => fc.integer({ min, max });
const fighter = fc.record({
  skill: between(20, 95),
  dodge: between(0, 70),
  counter: between(0, 70),
  damage: between(1, 9),
  protection: between(0, 4),
});
const exchange = fc.record({
  attack: between(1, 100),
  answer: fc.constantFrom('take', 'dodge', 'counter'),
  face: between(1, 100),
});

function builtIn(name, { skill, dodge, counter, damage, protection }) {
  const system = 'forum-d100';
  const weapons = [{ name: 'Sabre', skill: 'Escrime', damage }];
  const sheet = { system, name, life: 40, dodge, counter, skills: { Escrime: skill }, weapons };
  return character(sheet, { armor: { system, name: 'Manteau', protection } });
}

function fromFile(pair) {
  const documents = (write) => pair.map((one, side) => JSON.stringify(write('AB'[side], one))).join('\n---\n');
  const sheets = documents((name, { skill, dodge, counter, damage }) => ({
    ...{ name, life: 40, armor: name, weapons: [{ name: 'Sabre', damage }] },
    attributes: { Escrime: skill, Esquive: dodge, Parade: counter },
  }));
  const armors = documents((name, { protection }) => ({ name, protection }));
  return gameOf(FORUM, sheets, { 'a.armor.yaml': armors }).fight(['A'], ['B']);
}

it('the forum game, written as a game file, deals the built-in game’s damage on the same faces', () => {
  const told = new Set();
  const property = fc.property(fighter, fighter, fc.array(exchange, { minLength: 20 }), (a, b, exchanges) => {
    const sides = { Heroes: [builtIn('A', a)], Foes: [builtIn('B', b)] };
    const [coded, filed] = [seat(forumD100, sides, { 'counter-bonus-on-miss': 'lost' }), fromFile([a, b])];
    for (const { attack, answer, face } of exchanges) {
      for (const table of [coded, filed]) table.play({ do: 'attack', dice: [attack] });
      expect(filed.fight.board.blows.length).toBe(Number(coded.fight.board.blow !== null));
      if (coded.fight.board.blow) {
        const dice = answer === 'take' ? [] : [face];
        coded.play({ do: answer, dice });
        filed.play(answer === 'take' ? { do: answer } : { do: 'react', with: answer, dice });
      }
      const state = (table) => ['A', 'B'].map((name) => [lifeOf(table, name), table.fighter(name).out]);
      expect(state(filed)).toEqual(state(coded));
      if (coded.fight.fighters.some(({ out }) => out)) break;
    }
    for (const { fact } of coded.events) told.add(fact);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect([...told]).toEqual(expect.arrayContaining(['dodges', 'dodge-fails', 'counter-fails', 'doubled', 'coma']));
});
