import { describe, expect, test } from 'vitest';
import { brigand, effectsOf, hit, knowing, lifeOf, lysandre, notesOf, pass, table, take, use } from './characters';

const gang = [{ character: brigand(), count: 3 }];
const ami = (changes = {}) => brigand({ name: 'Ami', ...changes });
const lives = (played) => played.fight.fighters.map(({ gauges }) => gauges.life);
const defend = (face, more = {}) => ({ do: 'defend', technique: 'Don', dice: [face], ...more });

describe('an attack technique', () => {
  test('its damage is a formula with dice on its user’s traits, and a weapon’s too', () => {
    const played = table({ heroes: [knowing({ damage: '1d6 + Emprise / 9' })] }).play(use({ dice: [45, 3] }), take);
    expect(lifeOf(played, 'Brigand')).toBe(30 - (3 + 5 - 2));
    const heroes = [lysandre({ weapons: [{ name: 'Masse', skill: 'Escrime', damage: 'Escrime / 5' }] })];
    expect(lifeOf(table({ heroes }).play(hit, take), 'Brigand')).toBe(30 - (13 - 2));
  });

  test('it pays gauges and counters even when it misses, and is refused once it cannot', () => {
    const heroes = [knowing({ cost: { life: '10%', Souffle: 2 } }, { counters: { Souffle: 3 } })];
    const played = table({ heroes }).play(use({ dice: [46] }), pass);
    expect(played.gauges('Lysandre')).toMatchObject({ life: 18, Souffle: 1 });
    for (const command of [use(), use({ do: 'attack' })])
      expect(played.refusal(command)).toBe('Don costs 2 Souffle, and Lysandre has 1.');
  });

  test('it has so many uses', () => {
    const played = table({ heroes: [knowing({ uses: 1 })] }).play(use(), take, pass);
    expect(played.refusal(use())).toBe('Lysandre has no use of Don left before a full rest.');
  });

  test('one that costs the last of its user’s life still lands, and the fight is then drawn', () => {
    const played = table({ heroes: [knowing({ cost: { life: 20 }, damage: 32 })] }).play(use(), take);
    expect([lives(played), played.log().at(-1)]).toEqual([[0, 0], 'The fight is over. Nobody is left standing.']);
  });

  test('a formula that fails greys it', () => {
    const played = table({ heroes: [knowing({ damage: '6 / Chance' })] });
    expect(played.offers().find(({ variant }) => variant === 'Don').refusal).toMatch(/6 \/ Chance/);
  });

  test('it reaches up to its `targets` with one roll, and each reacts alone', () => {
    const played = table({ heroes: [knowing({ damage: 6, targets: 2 })], foes: gang });
    expect(played.refusal(use({ target: ['Brigand 1', 'Brigand 2', 'Brigand 3'] }))).toMatch(/its limit is 2/);
    played.play(use({ target: ['Brigand 1', 'Brigand 3'] }), take, { do: 'dodge', dice: [21] });
    expect(lives(played)).toEqual([20, 26, 30, 24]);
  });

  test.each(['technique', 'attack'])('`targets: all` is every opponent in range, with `do: %s`', (command) => {
    const foes = [
      { character: brigand(), count: 2 },
      { character: ami(), position: 1 },
    ];
    const played = table({ heroes: [knowing({ damage: 6, targets: 'all', range: 'melee' })], foes });
    expect(lives(played.play(use({ do: command }), take, take))).toEqual([20, 26, 26, 30]);
  });

  test('an effect on its user comes once, and only if it lands on someone', () => {
    const effect = { name: 'Élan', on: 'self', value: 5, stacks: true };
    const struck = (...reactions) =>
      table({ heroes: [knowing({ targets: 'all', effect })], foes: gang }).play(use(), ...reactions);
    const dodge = { do: 'dodge', dice: [1] };
    expect(effectsOf(struck(dodge, take, take), 'Lysandre')).toEqual(['Élan']);
    expect(effectsOf(struck(dodge, dodge, dodge), 'Lysandre')).toEqual([]);
  });

  test('`resisted-by` is the only reaction, and its failure costs no more unless failed-defense says so', () => {
    const heroes = [knowing({ damage: 6, 'resisted-by': 'Dague - 15' })];
    const struck = (rules = {}) => table({ heroes, rules }).play(use());
    const resist = (face) => ({ do: 'resist', dice: [face] });
    expect(
      struck()
        .offers()
        .map(({ command }) => command.do),
    ).toEqual(['take', 'resist']);
    expect(struck().refusal({ do: 'dodge' })).toMatch(/resist it with Dague - 15/);
    expect([40, 41].map((face) => lifeOf(struck().play(resist(face)), 'Brigand'))).toEqual([30, 26]);
    expect(lifeOf(struck({ 'failed-defense': 'counter' }).play(resist(41)), 'Brigand')).toBe(22);
    expect(table().play(hit).refusal(resist(1))).toMatch(/cannot be resisted/);
  });
});

describe('a support technique', () => {
  const cure = { use: 'support', heals: '1d6 + 2' };
  const reviving = { use: 'support', heals: 5, revives: true };
  const fell = (target, amount) => ({ do: 'damage', target, amount });

  test('it is rolled under its skill, heals with no reaction, and takes the turn', () => {
    const healed = (dice) =>
      table({ heroes: [knowing(cure), ami({ life: { max: 30, current: 9 } })] }).play(use({ target: 'Ami', dice }));
    expect([lifeOf(healed([45, 4]), 'Ami'), lifeOf(healed([46]), 'Ami')]).toEqual([9 + 4 + 2, 9]);
    expect(healed([46]).waitingFor()).toBe('Ami');
    expect(table({ heroes: [knowing(cure)] }).refusal(use({ damage: 3 }))).toMatch(/^Don is no attack/);
  });

  test('`targets: all` is every ally in range, and never an opponent', () => {
    const life = { max: 20, current: 10 };
    const far = { character: ami({ name: 'Loin', life }), position: -1 };
    const played = table({
      heroes: [knowing({ ...cure, targets: 'all', range: 'melee' }, { life }), ami({ life }), far],
    });
    expect(played.refusal(use({ target: 'Brigand' }))).toMatch(/cannot be chosen/);
    expect(played.refusal(use({ target: 'Loin' }))).toBe('Don does not reach Loin from here.');
    expect(lives(played.play(use({ dice: [1, 1] })))).toEqual([13, 13, 10, 30]);
  });

  test('a one-turn effect on its user lasts through the next turn', () => {
    const effect = { name: 'Transe', on: 'self', traits: { Escrime: 20 }, turns: 1 };
    const played = table({ heroes: [knowing({ use: 'support', effect })] }).play(use(), pass, hit, take, pass, hit);
    expect(played.rolls().map(({ difficulty }) => difficulty)).toEqual([45, 85, 65]);
  });

  test.each([
    ['a coma', 28, {}, 7],
    ['a coma that waits for care', 28, { 'coma-ends': 'in-care' }, 7],
    ['death', 30, {}, 5],
  ])('only `revives` brings an ally back from %s', (_, damage, rules, life) => {
    const down = (technique) => table({ heroes: [knowing(technique), ami()], rules }).play(fell('Ami', damage));
    expect(down(cure).refusal(use({ target: 'Ami' }))).toBe('Ami is out of the fight.');
    const played = down(reviving).play(use({ target: 'Ami' }));
    expect([lifeOf(played, 'Ami'), played.waitingFor(), notesOf(played, 'Ami')]).toEqual([life, 'Ami', []]);
  });

  test('a fighter who is out may try once in a turn to rise, even when the fight is over', () => {
    const played = table({ heroes: [knowing(reviving)] }).play(
      fell('Lysandre', 20),
      use({ by: 'Lysandre', dice: [46] }),
    );
    expect(played.refusal(use({ by: 'Lysandre' }))).toBe('Lysandre is out of the fight.');
    played.play({ do: 'wait' }, use({ by: 'Lysandre' }));
    expect([lifeOf(played, 'Lysandre'), played.waitingFor()]).toEqual([5, 'Lysandre']);
  });
});

describe('a defense technique', () => {
  const thorns = {
    use: 'defense',
    bonus: 15,
    damage: 5,
    cost: { life: 1 },
    effect: { name: 'Piqué', value: -10, turns: 1 },
  };
  const attacked = (technique, rules = {}) => table({ heroes: [knowing(technique)], rules }).play(pass, hit);

  test('a success stops the blow, and its damage and its effect fall on the attacker', () => {
    const played = attacked(thorns).play(defend(60));
    expect([lives(played), effectsOf(played, 'Lysandre')]).toEqual([[19, 30 - (5 - 2)], []]);
    expect(played.play(pass, hit).rolls().at(-1).difficulty).toBe(55 - 10);
  });

  test('a failure lets the blow land as it is, or as failed-defense says', () => {
    expect(lives(attacked(thorns).play(defend(61)))).toEqual([19 - 3, 30]);
    expect(lives(attacked(thorns, { 'failed-defense': 'dodge' }).play(defend(61)))).toEqual([19 - 5, 30]);
  });

  test('it is no action, and an attack technique is no reaction', () => {
    expect(table({ heroes: [knowing(thorns)] }).refusal(use())).toMatch(/none to choose/);
    expect(attacked({ damage: 1 }).refusal(defend(1))).toMatch(/none to choose/);
  });

  const covered = (technique, rules = {}, position = 0) =>
    table({ heroes: [{ character: knowing(technique), position }, ami()], rules }).play(pass, pass, {
      ...hit,
      target: 'Ami',
    });
  const shield = { use: 'defense', protects: 'allies' };
  const cover = (face) => defend(face, { by: 'Lysandre' });

  test('with `protects: allies` it answers for an ally, who takes the blow if it fails', () => {
    expect(lives(covered(shield).play(cover(45)))).toEqual([20, 30, 30]);
    expect(lives(covered(shield).play(cover(46)))).toEqual([20, 27, 30]);
    expect(lives(covered(shield, { 'failed-cover': 'protector' }).play(cover(46)))).toEqual([17, 30, 30]);
  });

  test('it covers nobody without that key, or out of its range', () => {
    expect(covered({ use: 'defense' }).refusal(cover(1))).toMatch(/cannot “defend” now/);
    expect(covered({ ...shield, range: 'melee' }, {}, -1).refusal(cover(1))).toMatch(/cannot “defend” now/);
  });

  test('an ally who cannot defend can still be covered', () => {
    const played = table({ heroes: [knowing(shield), ami({ conditions: [{ name: 'Figé', prevents: ['defend'] }] })] });
    played.play(pass, pass, { ...hit, target: 'Ami' });
    expect(played.refusal({ do: 'dodge' })).toBe('Figé keeps Ami from defending.');
    expect(lifeOf(played.play(cover(1)), 'Ami')).toBe(30);
  });
});

test('a passive technique always applies, and is never offered', () => {
  const played = table({
    heroes: [knowing({ use: 'passive', skill: undefined, effect: { value: 10, to: 'attack' } })],
  });
  expect(played.offers().map(({ command }) => command.do)).not.toContain('technique');
  expect(played.play(hit).rolls()[0].difficulty).toBe(75);
});
