import { describe, expect, test } from 'vitest';
import { present } from '../../../src/engine/fight/fight';
import { sourceOf } from '../../support/table';
import { aethys, morvax, table, turn } from '../systems/saint-seiya/characters';

const names = ({ fight }) => present(fight).map(({ name }) => name);
const lastTotal = (played) => played.rolls().at(-1).total;
const vigor = { do: 'check', by: 'Aethys', roll: 'Vigueur', dice: [1] };

describe('gauges', () => {
  test('take damage and healing within their bounds', () => {
    const played = table().play({ do: 'damage', target: 'Morvax', amount: 1000 });
    expect(played.fighter('Morvax')).toMatchObject({ out: true, gauges: { life: 0 } });
    played.play({ do: 'heal', target: 'Morvax', amount: 1000 });
    expect(played.fighter('Morvax')).toMatchObject({ out: false, gauges: { life: 480 } });
  });

  test('can be set, up to their maximum', () => {
    const set = { do: 'set-gauge', target: 'Aethys', gauge: 'cosmos' };
    expect(
      table()
        .play({ ...set, value: 0 })
        .gauges('Aethys').cosmos,
    ).toBe(0);
    expect(table().refusal({ ...set, value: 229 })).toContain('0 to 228');
  });
});

describe('an effect', () => {
  const effect = { do: 'effect', target: 'Aethys', name: 'Ébloui', value: -3 };

  test('changes rolls until it is ended', () => {
    const played = table().play(effect, vigor);
    expect(lastTotal(played)).toBe(3);
    expect(lastTotal(played.play({ do: 'end-effect', target: 'Aethys' }, vigor))).toBe(6);
  });

  test('that lasts some rolls is used up only by the rolls that it changes', () => {
    const played = table().play({ ...effect, to: 'vigueur', rolls: 1 }, { ...vigor, roll: 'Agilité' }, vigor, vigor);
    expect(played.rolls().map(({ total }) => total)).toEqual([7, 3, 6]);
  });

  test('cannot aim at a trait that nobody knows', () => {
    expect(table().refusal({ ...effect, to: 'Viguer' })).toContain('Did you mean “Vigueur”?');
  });
});

describe('copies', () => {
  const add = { do: 'add', character: 'Morvax', side: 'foes' };

  test('are numbered only when there are several', () => {
    expect(names(table())).toEqual(['Aethys', 'Morvax']);
    expect(names(table().play(add))).toEqual(['Aethys', 'Morvax 1', 'Morvax 2']);
  });

  test('never get a number again', () => {
    expect(names(table().play(add, { do: 'remove', target: 'Morvax 2' }, add))).toEqual([
      'Aethys',
      'Morvax 1',
      'Morvax 3',
    ]);
  });

  test('each keep their own gauges', () => {
    const played = table().play(add, { do: 'damage', target: 'Morvax 2', amount: 80 });
    expect([played.gauges('Morvax 1').life, played.gauges('Morvax 2').life]).toEqual([480, 400]);
  });
});

test('ties keep the order of the table, which the game master can change', () => {
  const played = turn({ ranks: [9, 4, 9, 5] });
  expect(played.waitingFor()).toBe('Aethys');
  expect(played.play({ do: 'reorder', target: 'Morvax', place: 1 }).waitingFor()).toBe('Morvax');
});

test('an outcome can be overridden, and the log says so', () => {
  const played = turn().play({ do: 'attack' }, { do: 'take', dice: [1], outcome: 'success' });
  expect(played.gauges('Morvax').life).toBe(410);
  expect(played.log().join('\n')).toContain('the dice gave 12');
  expect(played.refusal({ do: 'pass', outcome: 'success' })).toContain('rolls nothing');
});

describe('changes to the campaign', () => {
  test('leave the fight alone until they are taken in, and what was lost stays lost', () => {
    const played = table().play({ do: 'damage', target: 'Aethys', amount: 100 });
    played.source = sourceOf([aethys({ life: 500, cosmos: 300, attributes: { Vigueur: 9 } }), morvax()]);
    expect(lastTotal(played.play(vigor))).toBe(6);
    played.play({ do: 'take-changes', target: 'Aethys' }, vigor);
    expect([lastTotal(played), played.gauges('Aethys')]).toEqual([10, { life: 300, cosmos: 300 }]);
  });

  test('include the house rules', () => {
    const played = turn();
    played.source = sourceOf([aethys(), morvax()], { damage: 1 });
    expect(
      played.play({ do: 'take-house-rules' }, { do: 'attack' }, { do: 'take', dice: [9] }).gauges('Morvax').life,
    ).toBe(479);
  });
});
