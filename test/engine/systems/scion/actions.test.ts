import { describe, expect, test } from 'vitest';
import { battle, brute, club, diceOf, dodgeDv, faces, maelle, note, omen, placeOf, spear } from './characters';

/** The brute is at place 0 too, so that the wheel stays where it is. */
const together = (setup = {}) => battle({ places: [0, 0], ...setup });

describe('Speed and DV penalty', () => {
  test.each([
    ['attack', {}, 5, 6],
    ['guard', {}, 3, 7],
    ['aim', {}, 3, 6],
    ['dash', {}, 3, 5],
    ['move', {}, 0, 7],
    ['miscellaneous', { penalty: 3 }, 5, 4],
    ['inactive', {}, 5, 0],
  ])('of %s', (action, more, speed, dv) => {
    const played = together().play({ do: action, by: 'Maëlle', ...more });
    expect([placeOf(played, 'Maëlle'), dodgeDv(played, 'Maëlle')]).toEqual([speed, dv]);
    expect(note(played, 'Maëlle', 'Parry DV')).toBe(String(dv));
  });

  test("a penalty lasts until the fighter's next action, which `dv-refresh` places", () => {
    const dashes = (rules) => battle({ rules }).play({ do: 'dash' });
    expect(dodgeDv(dashes({}), 'Maëlle')).toBe(5);
    expect(dodgeDv(dashes({}).play({ do: 'inactive', by: 'Brute' }), 'Maëlle')).toBe(7);

    const late = dashes({ 'dv-refresh': 'action' }).play({ do: 'inactive', by: 'Brute' });
    expect(dodgeDv(late, 'Maëlle')).toBe(5);
    expect(dodgeDv(late.play({ do: 'guard', by: 'Maëlle' }), 'Maëlle')).toBe(7);
  });

  test('no point raises the DV of an inactive fighter', () => {
    const played = battle().play({ do: 'inactive' }, { do: 'attack', by: 'Brute' });
    expect(played.refusal({ do: 'dodge', legend: true })).toContain('inactive');
  });
});

describe('Aim', () => {
  const aiming = () => battle({ places: [0, 6] }).play({ do: 'aim' });
  const attackDice = (played, dice) =>
    diceOf(
      played
        .play({ do: 'attack', by: 'Maëlle' }, { do: 'dodge', dice: faces(dice) })
        .rolls()
        .at(-1),
    );

  test('adds a die a tick', () => {
    expect(attackDice(aiming().play({ do: 'break-off' }), 10)).toBe(9 + 1);
    expect(attackDice(aiming().play({ do: 'turn-wheel', ticks: 1 }, { do: 'break-off' }), 11)).toBe(9 + 2);
    expect(attackDice(aiming().play({ do: 'turn-wheel' }), 12)).toBe(9 + 3);
  });

  test('adds 3 at most', () => {
    expect(attackDice(aiming().play({ do: 'turn-wheel' }, { do: 'aim' }, { do: 'turn-wheel' }), 12)).toBe(9 + 3);
  });

  test('is lost to another action, but not to a move', () => {
    expect(note(aiming().play({ do: 'turn-wheel' }, { do: 'move' }), 'Maëlle', 'Aim bonus')).toBe('+3d');
    expect(attackDice(aiming().play({ do: 'turn-wheel' }, { do: 'dash' }), 9)).toBe(9);
  });
});

describe('Breaking off', () => {
  test("does not refresh the DV: Aim's penalty stays under the attack's", () => {
    const played = battle().play({ do: 'aim' }, { do: 'break-off' });
    expect(dodgeDv(played, 'Maëlle')).toBe(6);
    expect(dodgeDv(played.play({ do: 'attack' }), 'Maëlle')).toBe(5);
  });

  test("lets a fighter on Guard act on another's tick", () => {
    const played = battle({ places: [0, 1] }).play({ do: 'guard' }, { do: 'break-off', by: 'Maëlle' });
    expect([played.fight.turn, played.waitingFor(), placeOf(played, 'Brute')]).toEqual([2, 'Maëlle', 0]);
  });

  test('is for Guard and Aim alone, from the next tick', () => {
    expect(battle().play({ do: 'dash' }).refusal({ do: 'break-off', by: 'Maëlle' })).toContain('cannot');
    expect(together().play({ do: 'guard' }).refusal({ do: 'break-off' })).toContain('already acted on this tick');
  });
});

describe('Two attacks', () => {
  const armed = { heroes: [maelle({ weapons: [spear, club] })] };
  const dvsFaced = (played) =>
    played
      .play({ do: 'parry', dice: faces(5) }, { do: 'accept' }, { do: 'parry', dice: faces(5) })
      .rolls()
      .slice(-2)
      .map(({ difficulty }) => difficulty - 1);

  test('take the larger Speed and 2 off the DV, and both roll the smaller pool less 4 dice', () => {
    const played = together(armed).play({ do: 'two-attacks', with: 'Lance', 'second-with': 'Massue' });
    expect([placeOf(played, 'Maëlle'), dodgeDv(played, 'Maëlle')]).toEqual([6, 5]);
    played.play({ do: 'dodge', dice: faces(4) }, { do: 'accept' }, { do: 'dodge', dice: faces(4) });
    expect(played.rolls().slice(-2).map(diceOf)).toEqual([8 - 4, 8 - 4]);
  });

  test.each([
    ['both', [2, 2]],
    ['first', [1, 3]],
    ['second', [3, 1]],
  ])("drop one target's DV of 3 against %s", (drop, dvs) => {
    expect(dvsFaced(together().play({ do: 'two-attacks', drop }))).toEqual(dvs);
  });

  test('drop no DV when there are two targets', () => {
    const crowd = () => battle({ places: [0, 2, 2], foes: [brute(), brute({ name: 'Autre' })] });
    const command = { do: 'two-attacks', target: 'Brute', 'second-target': 'Autre' };
    expect(dvsFaced(crowd().play(command))).toEqual([3, 3]);
    expect(crowd().refusal({ ...command, drop: 'first' })).toContain('one target');
  });
});

describe('An action that is not an attack', () => {
  test('may take a roll, at difficulty 1 unless it says otherwise', () => {
    const played = battle().play({
      do: 'miscellaneous',
      what: 'Enfonce la porte',
      roll: 'Force + Sports',
      dice: faces(7, 1),
    });
    expect(played.rolls().at(-1)).toMatchObject({ difficulty: 1, success: true });
    expect(played.log()).toContain('Maëlle takes an action: Enfonce la porte.');
  });

  test('may take a named roll, but a power only through its own command', () => {
    const played = battle({ heroes: [maelle({ rolls: { Enfoncer: 'Force + Sports vs 2' } }, { techniques: [omen] })] });
    expect(played.refusal({ do: 'miscellaneous', roll: omen.name })).toContain('is a power');
    played.play({ do: 'miscellaneous', roll: 'Enfoncer', dice: faces(7, 1) });
    expect(played.rolls().at(-1)).toMatchObject({ difficulty: 2, success: false });
  });

  test('refuses to spend a point when it has no roll', () => {
    expect(battle().refusal({ do: 'miscellaneous', willpower: true })).toContain('no roll');
  });

  test('may be a power, with its own roll, cost and Speed', () => {
    const played = together({ heroes: [maelle({}, { techniques: [omen] })] }).play({ do: 'power', dice: faces(5, 2) });
    expect(played.rolls().at(-1)).toMatchObject({ difficulty: 2, success: true });
    expect([played.gauges('Maëlle')['legend-points'], placeOf(played, 'Maëlle')]).toEqual([8, 2]);
  });
});
