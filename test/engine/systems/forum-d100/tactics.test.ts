import { expect, test } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { inWriting } from '../../../support/tactics';
import { brigand, hit, knowing, lysandre, pass, pistol, sabre, table, take, use } from './characters';

const { tactics, waitingFor } = forumD100.fight;
const choice = (played, tactic = 'sensible') =>
  inWriting(tactics[tactic]).choose(played.fight, waitingFor(played.fight));
const reaction = (changes, tactic) => choice(table({ foes: [brigand(changes)] }).play(hit), tactic).do;

test('the sensible tactic picks the reaction that should cost least', () => {
  // Taking it costs 5. A dodge at 20% costs 0.8 × 8 and at 60% 0.4 × 8. A counter at 70% costs 0.3 × 10.
  expect([{}, { dodge: 60 }, { counter: 70 }].map((changes) => reaction(changes))).toEqual([
    'take',
    'dodge',
    'counter',
  ]);
});

test('the sensible tactic gambles when taking the blow means a coma', () => {
  expect(reaction({ life: 8 })).toBe('dodge');
});

test('the steady tactic takes every blow, and the reckless one counters', () => {
  expect([reaction({ dodge: 90 }, 'steady'), reaction({}, 'reckless')]).toEqual(['take', 'counter']);
});

test('the sensible tactic drinks an antidote when poisoned', () => {
  expect(choice(table({ heroes: [lysandre({ conditions: ['Poison'] })] }))).toMatchObject({ item: 'Antidote' });
});

test('the sensible tactic turns to a psychic attack when armor stops its weapons', () => {
  const foes = [brigand({}, { armor: { system: 'forum-d100', name: 'Plates', protection: 9 } })];
  expect(choice(table({ heroes: [lysandre({ items: [] })], foes }))).toMatchObject({ technique: 'Vertige' });
});

test('a tactic moves to the range of its weapons', () => {
  expect(choice(table({ rules: { 'start-distance': 2 } }).play(pass))).toMatchObject({ direction: 'closer' });
  expect(choice(table({ heroes: [lysandre({ weapons: [pistol] })] }), 'steady')).toMatchObject({ direction: 'away' });
});

test('a tactic closes in when its melee weapon is worth the lost turn', () => {
  const opening = (damage) =>
    choice(table({ heroes: [lysandre({ weapons: [pistol, { ...sabre, damage }] })], rules: { 'start-distance': 1 } }));
  // The pistol is worth 0.5 × 4 now. The sabre is worth 0.65 × 5 or 0.65 × 10, over two turns.
  expect([opening(7).do, opening(12).do]).toEqual(['attack', 'move']);
});

const ami = (current) => brigand({ name: 'Ami', life: { max: 30, current } });
const interjection = (played) => inWriting(tactics.sensible).interject(played.fight, played.fighter('Lysandre'));

test('the sensible tactic heals an ally who is failing, and revives one who is out', () => {
  const healer = knowing({ use: 'support', heals: 6, revives: true });
  expect([20, 9, 2].map((life) => choice(table({ heroes: [healer, ami(life)] })))).toMatchObject([
    { do: 'attack' },
    { do: 'technique', target: 'Ami' },
    { do: 'technique', target: 'Ami' },
  ]);
  expect(
    interjection(table({ heroes: [healer] }).play({ do: 'damage', target: 'Lysandre', amount: 20 })),
  ).toMatchObject({ technique: 'Don' });
});

test('the sensible tactic covers an ally who is failing, and no other', () => {
  const attacked = (life) =>
    table({ heroes: [knowing({ use: 'defense', protects: 'allies' }), ami(life)] }).play(pass, pass, {
      ...hit,
      target: 'Ami',
    });
  expect([interjection(attacked(20)), interjection(attacked(9))]).toMatchObject([
    undefined,
    { do: 'defend', target: 'Ami' },
  ]);
});

test('the sensible tactic prefers a defense technique to a dodge that risks more', () => {
  // The dagger is worth 3 + 2 for its poison. The defense costs 0.55 × 5, and the dodge 0.6 × 7 − 0.2.
  expect(choice(table({ heroes: [knowing({ use: 'defense' })] }).play(pass, hit)).do).toBe('defend');
});

test('the sensible tactic strikes all that it can, but never pays its way into a coma', () => {
  const opening = (life) =>
    choice(
      table({
        heroes: [knowing({ damage: 12, targets: 'all', cost: { life: 2 } }, { life, items: [] })],
        foes: [{ character: brigand(), count: 2 }],
      }),
    );
  expect([opening(6), opening(5)]).toMatchObject([{ target: ['Brigand 1', 'Brigand 2'] }, { weapon: 'Sabre' }]);
});

test.each(Object.keys(tactics))('the %s tactic resists, and breaks free', (tactic) => {
  const played = table({ heroes: [knowing({ 'resisted-by': 'Dague', effect: { held: true } })] }).play(use());
  expect([choice(played, tactic).do, choice(played.play(take), tactic).do]).toEqual(['resist', 'escape']);
});
