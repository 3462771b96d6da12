import { describe, expect, test } from 'vitest';
import { saga } from '../../../../src/engine/systems/saga';
import { inWriting } from '../../../support/tactics';
import { bran, declared, ilan, knowing, mae, melee, reactions, sweep, sword, table } from './characters';

const choice = (tactic, played) =>
  inWriting(saga.fight.tactics[tactic]).choose(played.fight, saga.fight.waitingFor(played.fight));

function declaration(tactic, foe, more = {}) {
  const setup = { heroes: [ilan({ weapons: [sword] }, more)], foes: [foe] };
  return choice(tactic, table(setup).play(reactions, { do: 'declare', by: 'Bran' }));
}

test('the sensible tactic declares the number of actions that lands most blows', () => {
  // Against 10, with +2: 2 × P(3d6 ≥ 8) = 1.68 beats 3 × P(2d6 ≥ 8) = 1.25. Against 16: P(4d6 ≥ 14) = 0.56 beats 0.32.
  expect(declaration('sensible', bran()).actions).toBe(2);
  expect(declaration('sensible', bran({ shield: 6 })).actions).toBe(1);
});

test('the careful tactic declares one action, and the reckless one three or more', () => {
  expect(declaration('careful', bran()).actions).toBe(1);
  expect(declaration('reckless', bran()).actions).toBe(3);
});

test('the sensible tactic uses a maneuver that pays', () => {
  const played = declared(1, 1, { heroes: [ilan({}, { techniques: [sweep] })] });
  expect(choice('sensible', played)).toMatchObject({ do: 'attack', weapon: 'Épée courte', technique: 'Fauchage' });
});

test('the sensible tactic switches to Mode Survie only once its actions are spent', () => {
  expect(choice('sensible', declared(1, 1).play({ do: 'attack' })).survival).toBe(false);
  expect(choice('sensible', declared(1, 1).play({ do: 'act' }, { do: 'attack' })).survival).toBe(true);
});

describe('the new means', () => {
  const balm = { name: 'Baume', use: 'support', heals: 8, revives: true };
  const shield = { name: 'Mur', use: 'defense', defense: 3, protects: 'allies' };
  const hurt = (current) => ({ life: { max: 30, current } });
  const interjection = (played, name) =>
    inWriting(saga.fight.tactics.sensible).interject(played.fight, played.fighter(name));
  const fell = (target) => ({ do: 'damage', target, amount: 30 });

  test('a failing ally is healed, one who is out is revived, and one who is only hurt waits', () => {
    const heal = { do: 'technique', by: 'Ilan', technique: 'Baume', target: 'Maë' };
    expect(choice('sensible', melee([knowing(balm), mae(hurt(5))]))).toEqual(heal);
    expect(choice('sensible', melee([knowing(balm), mae()], { before: [fell('Maë')] }))).toEqual(heal);
    expect(choice('sensible', melee([knowing(balm), mae(hurt(20))])).do).toBe('attack');
  });

  test('a failing fighter drinks its potion', () => {
    const played = declared(1, 1, { heroes: [ilan({ ...hurt(5), items: [{ name: 'Potion', heals: 9 }] })] });
    expect(choice('sensible', played)).toMatchObject({ do: 'use', item: 'Potion' });
  });

  test('a fighter who is out rises', () => {
    const played = melee([knowing(balm), mae()], { before: [fell('Ilan')] });
    expect(interjection(played, 'Ilan')).toEqual({ do: 'technique', by: 'Ilan', technique: 'Baume', target: 'Ilan' });
  });

  test('one who is held declares a single action, and breaks free with it', () => {
    const heroes = [ilan({ conditions: [{ name: 'Filet', held: true }] })];
    const played = table({ heroes }).play(reactions, { do: 'declare', by: 'Bran' });
    expect(choice('sensible', played).actions).toBe(1);
    expect(choice('sensible', played.play({ do: 'declare' })).do).toBe('escape');
  });

  test('an ally is covered only when it is failing, and a target uses its own defense', () => {
    const attacked = (life, target) =>
      melee([ilan(hurt(life)), mae({}, shield)], {
        before: [{ do: 'pass' }, { do: 'pass' }, { do: 'attack', target }],
      });
    expect(interjection(attacked(5, 'Ilan'), 'Maë')).toEqual({ do: 'defend', by: 'Maë', technique: 'Mur' });
    expect(interjection(attacked(30, 'Ilan'), 'Maë')).toBeUndefined();
    expect(choice('sensible', attacked(30, 'Maë')).technique).toBe('Mur');
  });

  test('a technique that strikes all is aimed at all, and one that costs most of its life is left alone', () => {
    const whirl = { name: 'Moulinet', targets: 'all' };
    expect(choice('sensible', melee([knowing(whirl), mae()])).target).toEqual(['Bran', 'Loup']);
    const last = { name: 'Adieu', damage: 90, cost: { life: 16 } };
    expect(choice('sensible', melee([knowing(last), mae()])).technique).toBeUndefined();
  });
});
