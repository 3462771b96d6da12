import { describe, expect, test } from 'vitest';
import {
  battle,
  brute,
  cuirass,
  defaultsMarked,
  diceOf,
  faces,
  maelle,
  pistol,
  spear,
  spearBlow,
  wounds,
} from './characters';

const attack = { do: 'attack', by: 'Maëlle' };
const strong = (weapon) =>
  maelle({ epic: { Force: 2 }, skills: { Mêlée: 4, Tir: 5, Vigilance: 2 }, weapons: [weapon] });

describe('Damage', () => {
  test('rolls weapon + Strength + successes − DV dice, and each success past the soak is a health level', () => {
    const played = battle().play(...spearBlow(3, 4));
    expect(diceOf(played.rolls().at(-1))).toBe(3 + 3 + 5 - 2);
    expect(wounds(played, 'Brute')).toEqual([0, 4 - 1, 0]);
    expect(defaultsMarked(played)).toEqual(['epic-needs-success', 'damage-dice', 'damage-tens-double', 'soak']);
  });

  test('adds Epic Strength successes, and a firearm adds neither them nor Strength', () => {
    const speared = battle({ heroes: [strong(spear)] }).play(attack, {
      do: 'dodge',
      dice: [...faces(9, 3), ...faces(7, 2)],
    });
    expect(speared.rolls().at(-1).total).toBe(2 + 2);
    const shot = battle({ heroes: [strong(pistol)] }).play(attack, {
      do: 'dodge',
      dice: [...faces(9, 3), ...faces(4 + 1, 2)],
    });
    expect(shot.rolls().at(-1).total).toBe(2);
  });

  test('follows `damage-dice`', () => {
    const played = battle({ rules: { 'damage-dice': 'weapon + 2 * strength + Légende' } });
    played.play(attack, { do: 'dodge', dice: [...faces(9, 5), ...faces(12, 3)] });
    expect(diceOf(played.rolls().at(-1))).toBe(3 + 6 + 3);
    expect(defaultsMarked(played)).not.toContain('damage-dice');
  });

  test('counts a 10 twice unless `damage-tens-double` is off, and cannot botch', () => {
    const damage = (rules, dice) =>
      battle({ rules })
        .play(attack, { do: 'dodge', dice: [...faces(9, 1), ...dice] })
        .rolls()
        .at(-1);
    const dice = [10, 10, 7, 2, 2, 2, 1];
    expect([damage({}, dice).total, damage({ 'damage-tens-double': false }, dice).total]).toEqual([5, 3]);
    expect(damage({}, [1, 1, 1, 1, 1, 1, 1]).botch).toBeUndefined();
  });
});

describe('Soak', () => {
  test('may stop all the damage', () => {
    expect(
      battle()
        .play(...spearBlow(1, 1))
        .log(),
    ).toContain('Maëlle hits Brute, whose soak of 1 stops all the damage.');
  });

  test('comes off the dice, or is rolled, when `soak` says so', () => {
    const lethal = (soak, dice) =>
      wounds(battle({ rules: { soak } }).play(attack, { do: 'dodge', dice: [...faces(9, 1), ...dice] }), 'Brute')[1];
    expect(lethal('dice', faces(7 - 1, 4))).toBe(4);
    expect(lethal('rolled', [...faces(7, 4), 10])).toBe(4 - 2);
  });

  test.each([
    ['an ordinary weapon meets all the armor', { ...spear, damage: 4 }, {}, {}, 1 + 3],
    ['a piercing one halves it', { ...spear, damage: 4, piercing: true }, {}, {}, 1 + 2],
    [
      'rounding as `half-rounding` says',
      { ...spear, damage: 4, piercing: true },
      {},
      { 'half-rounding': 'down' },
      1 + 1,
    ],
    ['even if it is bulletproof', { ...spear, damage: 4, piercing: true }, { bulletproof: true }, {}, 1 + 2],
    ['a piercing firearm halves it too', { ...pistol, damage: 7, piercing: true }, {}, {}, 1 + 2],
    ['but not if it is bulletproof', { ...pistol, damage: 7, piercing: true }, { bulletproof: true }, {}, 1 + 3],
  ])('against piercing: %s', (_title, weapon, changes, rules, soak) => {
    const armor = { ...cuirass, soak: { lethal: 3 }, 'mobility-penalty': 0, ...changes };
    const played = battle({ heroes: [strong(weapon)], foes: [brute({}, { armor })], rules });
    played.play(attack, { do: 'dodge', dice: [...faces(9, 3), ...faces(8, 5)] });
    expect(played.events.find(({ fact }) => fact === 'hits').details.soak).toBe(soak);
  });
});

describe('A full health track', () => {
  function hurt(start, amount, type, rules = {}) {
    const played = battle({ foes: [brute({ wounds: start })], rules }).play({
      do: 'damage',
      target: 'Brute',
      amount,
      type,
    });
    const { out, effects } = played.fighter('Brute');
    return [...wounds(played, 'Brute'), effects.some(({ kind }) => kind === 'dead') ? 'dead' : out ? 'out' : 'up'];
  }

  test('is Incapacitated', () => {
    expect(hurt({ bashing: 3 }, 3, 'lethal')).toEqual([3, 3, 0, 'up']);
    expect(hurt({ bashing: 3 }, 4, 'lethal')).toEqual([3, 4, 0, 'out']);
  });

  test('turns the bashing past it into lethal', () => {
    expect(hurt({ bashing: 5 }, 4, 'bashing')).toEqual([5, 2, 0, 'out']);
    expect(hurt({ bashing: 5 }, 3, 'lethal')).toEqual([3, 4, 0, 'out']);
    expect(hurt({}, 14, 'bashing')).toEqual([0, 7, 0, 'out']);
  });

  test('kills with lethal or aggravated past it', () => {
    expect(hurt({ lethal: 5 }, 3, 'lethal')).toEqual([0, 7, 0, 'dead']);
    expect(hurt({ lethal: 5 }, 3, 'aggravated')).toEqual([0, 4, 3, 'dead']);
    expect(hurt({}, 15, 'bashing')).toEqual([0, 7, 0, 'dead']);
  });

  test('follows `overflow`', () => {
    expect(hurt({}, 15, 'bashing', { overflow: 'lethal-only' })).toEqual([7, 0, 0, 'out']);
    expect(hurt({}, 8, 'lethal', { overflow: 'lethal-only' })).toEqual([0, 7, 0, 'dead']);
    expect(hurt({}, 8, 'lethal', { overflow: 'ignored' })).toEqual([0, 7, 0, 'out']);
  });
});

describe('The game master', () => {
  const hurt = () => battle({ foes: [brute({ wounds: { bashing: 2, lethal: 2, aggravated: 1 } })] });

  test('deals damage past soak, or through it', () => {
    const command = { do: 'damage', target: 'Maëlle', amount: 6 };
    expect(wounds(battle().play(command), 'Maëlle')).toEqual([0, 6, 0]);
    expect(wounds(battle().play({ ...command, soak: true }), 'Maëlle')).toEqual([0, 1, 0]);
  });

  test('heals the lightest wounds first, or one kind', () => {
    const command = { do: 'heal', target: 'Brute', amount: 3 };
    expect(wounds(hurt().play(command), 'Brute')).toEqual([0, 1, 1]);
    expect(wounds(hurt().play({ ...command, type: 'aggravated' }), 'Brute')).toEqual([2, 2, 0]);
    expect(hurt().refusal({ ...command, target: 'Maëlle' })).toBe('Maëlle has no wound.');
  });

  test('cannot set more wounds than the track holds', () => {
    expect(wounds(hurt().play({ do: 'set-gauge', target: 'Brute', gauge: 'lethal', value: 5 }), 'Brute')).toEqual([
      1, 5, 1,
    ]);
  });

  test('must end the effect to undo a death', () => {
    const played = hurt().play(
      { do: 'damage', target: 'Brute', amount: 9 },
      { do: 'heal', target: 'Brute', amount: 7 },
    );
    expect(played.fighter('Brute').out).toBe(true);
    expect(played.play({ do: 'end-effect', target: 'Brute', name: 'Dead' }).fighter('Brute').out).toBe(false);
  });
});
