import { describe, expect, it } from 'vitest';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { oppose, overrule, rollCheck } from '../../../../src/engine/dice/roll';
import { oddsOf } from '../../../../src/engine/odds/odds';
import { opposedOdds } from '../../../../src/engine/odds/opposed';
import { plotOf } from '../../../../src/engine/odds/plot';
import { gameOf, playing, wanted } from './support';

const [donjon, enquete, serments] = ['donjon', 'enquete', 'serments'].map((id) => playing(wanted(id)));
const chances = (check, outOf) =>
  Object.fromEntries(oddsOf(check).outcomes.map(({ name, chance }) => [name, Number((chance * outOf).toFixed(9))]));
const derived = ({ rules, stateOf }, ...who) =>
  Object.fromEntries(rules.system.derive(rules, stateOf(...who)).map(({ key, value }) => [key, value]));

describe('a check with no outcomes', () => {
  it('adds the score to its dice, and succeeds at the difficulty or more', () => {
    expect(donjon.told('Brunehaut', 'Enfoncer la porte', [10])).toEqual([
      '15 vs 15: success by 0',
      'd20 [10] + Mod Force 3 + Athlétisme 2',
    ]);
    expect(oddsOf(donjon.check('Brunehaut', 'Enfoncer la porte')).probability).toBeCloseTo(11 / 20, 12);
  });

  it('counts a skill of the game that the sheet lacks as 0, and leaves own dice alone', () => {
    expect(donjon.roll('Pillard', 'Perception vs 10', [9])).toMatchObject({ total: 9, success: false });
    expect(donjon.roll('Brunehaut', '1d8 + Mod Force', [2]).total).toBe(5);
  });

  it('may hold its own comparison', () => {
    const game = gameOf('check: { roll: 1d100 <= score }', 'name: A\nskills: { Tir: 40% }');
    expect(game.told('A', 'Tir + 10%', [50])).toEqual(['50 vs 50: success by 0', 'd100 [50] under Tir 40 + 10']);
    expect(() => game.check('A', 'Tir vs 3')).toThrow('takes no difficulty');
  });

  it('is a default that says so in a game with no check', () => {
    const files = { 'paravent.yaml': 'system: generic', 'a.character.yaml': 'name: A\nattributes: { Ruse: -1 }' };
    expect(playing(files).check('A', 'Ruse')).toMatchObject({
      dice: [{ sides: 20 }],
      bonus: -1,
      rules: ['check-roll'],
    });
    files['paravent.yaml'] += '\nhouse-rules: { generic: { check-roll: 4dF + score } }';
    expect(playing(files).roll('A', 'Ruse vs 1', [1, 1, 0, 0])).toMatchObject({ total: 1, success: true });
  });
});

describe('named outcomes', () => {
  it.each([
    [1, 'Critique', true],
    [2, 'Belle réussite', true],
    [32, 'Belle réussite', true],
    [33, 'Réussite', true],
    [65, 'Réussite', true],
    [66, 'Échec', false],
    [100, 'Maladresse', false],
  ])('make of %i under 65 a %s', (face, outcome, success) => {
    expect(enquete.roll('La libraire', 'Observation', [face])).toMatchObject({ total: face, outcome, success });
  });

  it('are told with their dice and their score', () => {
    expect(enquete.told('La libraire', 'Observation - 20', [40])).toEqual([
      '40: Réussite',
      'd100 [40] under Observation 65 − 20',
    ]);
    expect(serments.told('La passeuse', 'Ruse', [4, 4])).toEqual(['7: Succès coûteux', 'd6 [4, 4] − Ruse 1']);
  });

  it('each have their exact chance', () => {
    expect(chances(serments.check('La passeuse', 'Braver le courant'), 36)).toEqual({
      'Franc succès': 15,
      'Succès coûteux': 15,
      Revers: 6,
    });
    const observation = enquete.check('La libraire', 'Observation');
    expect(chances(observation, 100)).toEqual({
      Critique: 1,
      Maladresse: 1,
      'Belle réussite': 31,
      Réussite: 33,
      Échec: 34,
    });
    // With 120 every face but 100 succeeds, though the dice cannot pass the score.
    expect(oddsOf(enquete.check('La libraire', 'Observation + 55')).probability).toBeCloseTo(0.99, 12);
    expect(plotOf(observation, 20).bars.map(({ success }) => success)).toEqual([
      ...Array(13).fill(true),
      ...Array(7).fill(false),
    ]);
  });

  it('read the kept dice alone as natural, and wait for a difficulty if they read one', () => {
    const game = gameOf(
      `check:
  roll: 2d20kh1 + score
  outcomes:
    - { name: Brio, when: natural = 20, success: true }
    - { name: Oui, when: total >= difficulty, success: true }
    - { name: Non }`,
      'name: A\nskills: { Tir: 5 }',
    );
    expect(chances(game.check('A', 'Tir vs 30'), 400)).toEqual({ Brio: 39, Oui: 0, Non: 361 });
    expect(game.told('A', 'Tir vs 15', [3, 15])[0]).toBe('20 vs 15: Oui');
    expect(game.roll('A', 'Tir', [3, 20])).toMatchObject({ total: 25, success: null });
  });

  it('refuse a difficulty that they would not read', () => {
    expect(() => serments.check('La passeuse', 'Audace vs 8')).toThrow('takes no difficulty');
  });

  it('may come from a pool that the score sizes', () => {
    const game = gameOf(
      'check:\n  roll: (score)d6>=5\n  outcomes: [{ name: Net, when: total >= 2, success: true }, { name: Raté }]',
      'name: A\nskills: { Tir: 2 }',
    );
    expect(game.told('A', 'Tir + 1d', [5, 1, 6])).toEqual(['2 successes: Net', 'Tir 2 + 1 → d6>=5 [5, 1, 6]']);
    expect(chances(game.check('A', 'Tir + 1'), 27)).toEqual({ Net: 7, Raté: 20 });
    expect(() => game.roll('A', 'Tir + 1000000', [])).toThrow('A roll takes 500 at most');
  });

  it('show what a pool adds up from, and may count against a trait', () => {
    const game = gameOf(
      'attributes: [Malus, Seuil]\ncheck: { roll: (score - Malus)d10>=Seuil }',
      'name: A\nattributes: { Malus: 1, Seuil: 7 }\nskills: { Tir: 3 }',
    );
    expect(game.told('A', 'Tir vs 1', [7, 6])).toEqual([
      '1 success vs 1: success by 0',
      'Tir 3 − Malus 1 → d10>=7 [7, 6]',
    ]);
    expect(oddsOf(game.check('A', 'Tir vs 1')).probability).toBeCloseTo(1 - 0.6 ** 2, 12);
    expect(oddsOf(game.check('A', '3d10>=(Seuil + 2) vs 3')).probability).toBeCloseTo(0.2 ** 3, 12);
    expect(game.roll('A', '3d10>=Seuil + 1', [7, 6, 9]).total).toBe(3);
  });

  it('follow a ruling', () => {
    const check = enquete.check('La libraire', 'Observation');
    const rolled = (face) => rollCheck(check, new ListedDice([face]));
    expect(overrule(rolled(80), 'success', check)).toMatchObject({ total: 65, outcome: 'Réussite', overruled: 80 });
    expect(overrule(rolled(10), 'failure', check)).toMatchObject({ success: false, outcome: 'Échec', overruled: 10 });
    expect(overrule(rolled(80), 1, check)).toMatchObject({ outcome: 'Critique', success: true });
  });

  it('settle an opposed check by their order, as its odds say', () => {
    const checks = ['Observation', 'Pistolet'].map((skill) => enquete.check('La libraire', skill));
    const winner = (...faces) =>
      oppose(...checks.map((check, side) => rollCheck(check, new ListedDice([faces[side]])))).winner;
    expect([winner(30, 25), winner(35, 20), winner(50, 38), winner(99, 99)]).toEqual([
      'first',
      'second',
      'second',
      null,
    ]);
    const counts = { first: 0, second: 0, null: 0 };
    for (let one = 1; one <= 100; one++) for (let other = 1; other <= 100; other++) counts[winner(one, other)]++;
    const { first, second, nobody } = opposedOdds(...checks);
    expect([first, second, nobody].map((chance) => Math.round(chance * 1e4))).toEqual(Object.values(counts));
  });
});

describe('derived values', () => {
  it('read traits and the armor that is worn, or its defaults', () => {
    expect(derived(donjon, 'Brunehaut')).toEqual({ 'Mod Force': 3, 'Mod Dextérité': 1, Défense: 16 });
    expect(derived(donjon, 'Brunehaut', false).Défense).toBe(11);
    expect(derived(donjon, 'Pillard')).toEqual({ 'Mod Force': 0, 'Mod Dextérité': 2, Défense: 13 });
  });

  const RULES =
    'attributes: [Force]\nderived: { Élan: Mod * 2, Mod: Force - 10, Mal: "if(life < max-life / 2, -2, 0)" }';

  it('read each other in any order, follow effects below 0, and give way to a sheet that states them', () => {
    const sheets = `name: A\nlife: 9\nattributes: { Force: 8 }\nmodifiers: [{ name: Fièvre, traits: { Force: -1, Élan: 10 } }]
---\nname: B\nlife: 9\nattributes: { Mod: 4 }`;
    const game = gameOf(RULES, sheets);
    expect([derived(game, 'A'), derived(game, 'B')]).toEqual([
      { Mod: -3, Élan: 4, Mal: 0 },
      { Mod: 4, Élan: 8, Mal: 0 },
    ]);
    expect(game.roll('A', 'Élan + Force', [10]).total).toBe(10 + 4 + 7);
  });

  it('follow the gauges in a fight', () => {
    const table = gameOf(RULES, 'name: A\nlife: 10\n---\nname: B\nlife: 10').fight(['A'], ['B']);
    const roll = { do: 'check', by: 'A', roll: 'Mal', dice: [10] };
    table.play(roll, { do: 'damage', target: 'A', amount: 6 }, roll, { do: 'heal', target: 'A', amount: 1 }, roll);
    expect(table.rolls().map(({ total }) => total)).toEqual([10, 8, 10]);
  });
});
