import { describe, expect, test } from 'vitest';
import { ListedDice } from '../../../src/engine/dice/dice';
import { decide } from '../../../src/engine/fight/decide';
import { playScript } from '../../../src/engine/fight/script';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { stateOf } from '../../support/invariants';
import { seat } from '../../support/table';
import { aethys, morvax, table, turn } from '../systems/saint-seiya/characters';

test.each([
  [{ do: 'atack' }, 'Did you mean “attack”?'],
  [{ do: 'constructor' }, 'There is no command “constructor”'],
  [{ do: 'attack', cosmo: 3 }, 'Did you mean “cosmos”?'],
  [{ do: 'attack', target: 'Morvak' }, 'Did you mean “Morvax”?'],
  [{ do: 'attack', target: 'Aethys' }, 'Aethys cannot be chosen'],
  [{ do: 'attack', cosmos: 1.5 }, 'takes a whole number'],
  [{ do: 'attack', cosmos: -1 }, 'from 0 to 50'],
  [{ do: 'attack', 'no-parry': 'maybe' }, 'true or false'],
  [{ do: 'parry' }, 'Aethys acts at rank 9'],
  [{ do: 'damage', amount: 3 }, 'one of Aethys, Morvax'],
])('%j is refused with its reason', (command, reason) => {
  expect(turn().refusal(command)).toContain(reason);
});

test('names in a command match whatever their case and accents', () => {
  expect(turn().refusal({ do: 'Attack', by: 'AËTHYS', target: 'morvax' })).toBeUndefined();
});

test('deciding never changes the fight that it is given, even when it stops halfway', () => {
  const { fight } = turn().play({ do: 'attack', cosmos: 5 });
  const before = structuredClone(stateOf(fight));
  const decisions = [[9], [9, 1]].map((faces) => decide(fight, { do: 'parry' }, new ListedDice(faces)));
  expect(decisions.map(({ refusal }) => refusal?.purpose)).toEqual(['Morvax: Parry', undefined]);
  expect(stateOf(fight)).toEqual(before);
});

test("a fight that is over takes only the game master's commands", () => {
  const played = turn().play({ do: 'remove', target: 'Morvax' });
  expect([played.refusal({ do: 'pass' }), played.refusal({ do: 'note', text: 'Fin' })]).toEqual([
    'The fight is over.',
    undefined,
  ]);
});

test('a fight needs two sides, of one game', () => {
  expect(() => seat(saintSeiya, { Heroes: [aethys()], HEROES: [morvax()] })).toThrow('two sides');
  expect(() => table({ foes: [morvax({ system: 'scion' })] })).toThrow('A fight plays one game');
});

describe('a script', () => {
  const play = (...script) => playScript(turn().fight, script);

  test('keeps the dice of an attack for the answer that rolls them', () => {
    expect(play({ do: 'attack', dice: [9] }, { do: 'parry', dice: [1] }).fight.fighters[1].gauges.life).toBe(400);
  });

  test('stops at a step with too few or too many dice', () => {
    const refusals = [[], [9, 9]].map((dice) => play({ do: 'attack' }, { do: 'take', dice }, { do: 'pass' }).refused);
    expect(refusals.map(({ index, refusal }) => `${index} ${refusal.message}`)).toEqual([
      '1 Too few dice: this needs 1 more d10.',
      '1 Too many dice: 9 would not be used.',
    ]);
  });
});
