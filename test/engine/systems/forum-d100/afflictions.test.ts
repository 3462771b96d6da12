import { describe, expect, test } from 'vitest';
import { brigand, coat, effectsOf, hit, lifeOf, lysandre, pass, table, take } from './characters';

/** The dagger left Lysandre with 17 life, and it is her turn. */
const poisoned = (setup = {}) => table(setup).play(pass, hit, take);

/** Her life after each of her next turns. */
function decline(played, turns) {
  return Array.from({ length: turns }, () => lifeOf(played.play(pass, pass), 'Lysandre'));
}

describe('poison', () => {
  test("it takes 1 life every 2 turns, from the end of the victim's second turn", () => {
    expect(decline(poisoned(), 5)).toEqual([17, 16, 16, 15, 15]);
  });

  test('poison-first-tick brings the first loss forward', () => {
    expect(decline(poisoned({ rules: { 'poison-first-tick': 'first-turn' } }), 3)).toEqual([16, 16, 15]);
    const atOnce = poisoned({ rules: { 'poison-first-tick': 'at-once' } });
    expect([lifeOf(atOnce, 'Lysandre'), ...decline(atOnce, 2)]).toEqual([16, 16, 15]);
  });

  test('a second dose neither doubles it nor starts it over', () => {
    const played = poisoned().play(pass, hit, take, pass);
    expect([lifeOf(played, 'Lysandre'), effectsOf(played, 'Lysandre')]).toEqual([20 - 3 - 3 - 1, ['poison']]);
  });

  test('it goes on after the fight, when turns are let pass', () => {
    const played = poisoned();
    expect(played.refusal({ do: 'wait' })).toMatch(/not the moment/);
    played.play({ do: 'remove', target: 'Brigand' }, { do: 'wait', turns: 7 });
    expect(lifeOf(played, 'Lysandre')).toBe(14);
  });

  test('it lasts as a condition, and works from the sheet in the next fight', () => {
    expect(poisoned().fighter('Lysandre').effects[0].lasting).toBe(true);
    expect(decline(table({ heroes: [lysandre({ conditions: ['Empoisonnée'] })] }), 2)).toEqual([20, 19]);
  });

  test('an antidote ends it, even on the turn when it would bite', () => {
    const played = poisoned().play(pass, pass, { do: 'use', item: 'Antidote' }, pass);
    expect([effectsOf(played, 'Lysandre'), ...decline(played, 2)]).toEqual([[], 17, 17]);
  });

  test('coma ends it', () => {
    const played = poisoned({ heroes: [lysandre({ life: 8 })] });
    played.play({ do: 'remove', target: 'Brigand' }, { do: 'wait', turns: 20 });
    expect([lifeOf(played, 'Lysandre'), effectsOf(played, 'Lysandre')]).toEqual([3, []]);
  });

  test('it comes with any hit, or only with a wound under inflicts-on: wound', () => {
    const heroes = [lysandre({}, { armor: { ...coat, protection: 5 } })];
    expect(effectsOf(poisoned({ heroes }), 'Lysandre')).toEqual(['poison']);
    expect(effectsOf(poisoned({ heroes, rules: { 'inflicts-on': 'wound' } }), 'Lysandre')).toEqual([]);
  });

  test('the game master may give it by hand', () => {
    expect(decline(table().play({ do: 'poison', target: 'Lysandre' }), 2)).toEqual([20, 19]);
  });
});

describe('paralysis', () => {
  const skipped = (played) => played.log().filter((line) => line === 'Lysandre is paralyzed and skips a turn.').length;
  const stun = { ...hit, weapon: 'Matraque' };

  test("the fighter skips the weapon's number of turns, then plays again", () => {
    const played = table().play(pass, stun, take);
    expect(played.waitingFor()).toBe('Brigand');
    expect(played.play(pass).waitingFor()).toBe('Brigand');
    expect([played.play(pass).waitingFor(), skipped(played)]).toEqual(['Lysandre', 2]);
  });

  test('the game master sets the number, in the attack or by hand', () => {
    expect(
      table()
        .play(pass, { ...stun, 'paralysis-turns': 1 }, take, pass)
        .waitingFor(),
    ).toBe('Lysandre');
    expect(skipped(table().play({ do: 'paralyze', target: 'Lysandre', turns: 3 }, pass, pass, pass))).toBe(3);
  });

  test('paralysis-turns is the number for a weapon that gives none', () => {
    const foes = [brigand({ weapons: [{ name: 'Dard', skill: 'Dague', damage: 1, inflicts: 'paralysis' }] })];
    const skips = (rules) => skipped(table({ foes, rules }).play(pass, hit, take, pass, pass, pass));
    expect([skips({}), skips({ 'paralysis-turns': 3 })]).toEqual([1, 3]);
  });

  test('a paralyzed fighter may still react, unless paralyzed-reaction is none', () => {
    const struck = (rules) => table({ rules }).play({ do: 'paralyze', target: 'Brigand' }, hit);
    expect(lifeOf(struck({}), 'Brigand')).toBe(30);
    expect(lifeOf(struck({ 'paralyzed-reaction': 'none' }), 'Brigand')).toBe(25);
  });

  test('when everyone is paralyzed with no end, the fight waits for each turn to be passed', () => {
    const played = table().play(
      ...['Brigand', 'Lysandre'].map((target) => ({ do: 'effect', target, name: 'Paralysie' })),
    );
    expect(played.refusal(hit)).toBe('Lysandre is paralyzed and can only pass.');
    expect(played.play(pass).waitingFor()).toBe('Brigand');
  });
});
