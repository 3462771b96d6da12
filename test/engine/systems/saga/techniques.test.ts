import { describe, expect, test } from 'vitest';
import { Ruleset } from '../../../../src/engine/ruleset';
import { characterState } from '../../../../src/engine/sheet/meters';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { saga } from '../../../../src/engine/systems/saga';
import { blow, bran, declared, ilan, knowing, leather, mae, melee, reactions, rowOf, sword } from './characters';

/** Ilan's 4 dice + 2 make 10, which is Bran's defense, or 9. */
const [even, short] = [
  [2, 2, 2, 2],
  [2, 2, 2, 1],
];
const duel = (technique, setup = {}) =>
  declared(1, 1, { heroes: [knowing({ name: 'Botte', ...technique })], ...setup });
const botte = (more = {}) => ({ do: 'technique', by: 'Ilan', technique: 'Botte', ...more });
const firm = (dice) => ({ do: 'defend', dice });
const effectsOn = (played, name) => played.fighter(name).effects.map((effect) => effect.name);

describe('an attack technique', () => {
  test('its damage may be a formula with dice, rolled before the damage', () => {
    // Force 3 × 2 + a 4, then 3 + 3 + 3 + the sword's 4, less a soak of 5.
    const played = duel({ damage: 'Force * 2 + 1d4' }).play(botte(), firm([...even, 4, 3, 3, 3, 5]));
    expect(played.gauges('Bran').life).toBe(20 - (10 + 13 - 5));
  });

  test("so may a weapon's", () => {
    const played = declared(1, 1, { heroes: [ilan({ weapons: [{ ...sword, damage: 'Stress + 2' }] })] });
    expect(played.play(...blow([...even, 3, 3, 3, 5])).gauges('Bran').life).toBe(20 - (9 + 6 - 5));
  });

  test('a formula that fails greys its command', () => {
    const played = duel({ damage: '12 / (Force - 3)' });
    expect(played.offers().find(({ command }) => command.do === 'technique').refusal).toMatch(/divides by zero/);
    expect(played.refusal(botte())).toMatch(/divides by zero/);
    expect(played.refusal({ do: 'attack', technique: 'Botte' })).toMatch(/divides by zero/);
  });

  test('so does one that its own cost would make fail', () => {
    expect(duel({ damage: '60 / life', cost: { life: '100%' } }).refusal(botte())).toMatch(/divides by zero/);
  });

  test('the panel lists it once, with its description', () => {
    const offers = duel({ description: 'Une feinte.' }).offers();
    expect(offers.filter(({ command }) => command.technique === 'Botte')).toMatchObject([
      { command: { do: 'technique' }, description: expect.stringContaining('Une feinte.') },
    ]);
    expect(offers.flatMap(({ fields }) => fields).filter(({ key }) => key === 'technique')).toEqual([]);
  });

  test('it costs gauges and counters, and one of its uses, even when it misses', () => {
    const technique = { system: 'saga', name: 'Botte', cost: { life: '10%', Souffle: 2 }, uses: 1 };
    const played = declared(2, 1, { heroes: [ilan({ counters: { Souffle: 5 } }, { techniques: [technique] })] });
    played.play(botte(), firm([1, 1, 1]), { do: 'pass' });
    expect(played.gauges('Ilan')).toEqual({ life: 27, Souffle: 3, 'uses:Botte': 0 });
    expect(played.refusal(botte())).toBe('Ilan has no use of Botte left before a full rest.');
  });

  test('one that takes all its user’s life still strikes', () => {
    const played = duel({ cost: { life: 30 } }).play(botte(), firm([...even, 3, 3, 3, 5]));
    expect([played.gauges('Bran').life, played.fighter('Ilan').out]).toEqual([12, true]);
    expect(duel({ cost: { life: 31 } }).refusal(botte())).toBe('Botte costs 31 Life, and Ilan has 30.');
  });

  test('ignores-armor leaves Encaissement alone to soak, and does not wear the armor', () => {
    const armor = { ...leather, encumbrance: 0, life: 9, modifiers: [{ name: 'Runes', value: 3, to: 'soak' }] };
    const played = duel({ 'ignores-armor': true }, { foes: [bran({}, { armor })] });
    expect(played.play(botte(), firm([...even, 3, 3, 3, 5])).gauges('Bran')).toEqual({ life: 12, armor: 9 });
  });

  test('resisted-by stands in place of the defense score, Mode Survie and defenses included', () => {
    const wall = { system: 'saga', name: 'Mur', use: 'defense', defense: 9 };
    const played = duel({ 'resisted-by': 'Stress + Force + 3' }, { foes: [bran({}, { techniques: [wall] })] });
    played.play({ do: 'survival', by: 'Bran' }, botte({ dice: [1, 1, 1, 1] }));
    expect(played.rolls().at(-1)).toMatchObject({ total: 6, difficulty: 2 + 2 + 3, success: false });
  });

  test('the dice that a resistance writes out are rolled first, and it holds against a ranged weapon too', () => {
    const played = duel({ 'resisted-by': 'Stress + 1d6' }).play(botte({ weapon: 'Fronde', dice: [5, 1, 1] }));
    expect(played.rolls().at(-1)).toMatchObject({ total: 3, difficulty: 7 });
  });

  test('with weapon: false it deals its own damage alone, or none', () => {
    const gaze = { skill: 'Stress', weapon: false, effect: 'Peur' };
    const harmless = duel(gaze).play(botte(), firm([3, 3, 2, 2]));
    expect([harmless.gauges('Bran').life, effectsOn(harmless, 'Bran')]).toEqual([20, ['Peur']]);
    expect(
      duel({ ...gaze, damage: 7 })
        .play(botte(), firm([3, 3, 2, 2, 5]))
        .gauges('Bran').life,
    ).toBe(18);
  });
});

describe('several targets', () => {
  const whirl = (targets, more = {}) =>
    melee(
      [knowing({ name: 'Botte', targets, effect: [{ name: 'Sonné' }, { name: 'Élan', on: 'self' }] }), mae()],
      more,
    );

  test('each answers in turn, then one roll meets each defense, and each hit has its own damage', () => {
    const played = whirl('all').play(botte(), { do: 'defend', by: 'Bran', survival: true });
    expect(played.waitingFor()).toBe('Loup');
    // 12 falls short of Bran's 13, and beats Loup's 10.
    played.play(firm([3, 3, 2, 2, 3, 3, 3, 5]));
    expect([played.gauges('Bran').life, played.gauges('Loup').life]).toEqual([20, 12]);
    expect(['Ilan', 'Bran', 'Loup'].map((name) => effectsOn(played, name))).toEqual([['Élan'], [], ['Sonné']]);
    expect(played.waitingFor()).toBe('Maë');
  });

  test('the command attack takes them too, up to the limit', () => {
    const played = whirl(2, { rules: { 'survival-timing': 'between-actions' } });
    const attack = (target, dice) => ({ do: 'attack', technique: 'Botte', target, dice });
    expect(played.refusal(attack(['Bran', 'Loup', 'Maë']))).toBe('Botte cannot strike 3 targets: its limit is 2.');
    played.play(attack(['Bran', 'Loup'], [...even, 3, 3, 3, 5, 1, 1, 1, 6]));
    expect([played.gauges('Bran').life, played.gauges('Loup').life]).toEqual([12, 19]);
  });

  test('when the target that it waits for is removed, it waits for another', () => {
    const played = whirl('all').play(botte(), { do: 'defend', by: 'Bran' }, { do: 'remove', target: 'Loup' });
    expect(played.waitingFor()).toBe('Bran');
    expect(played.play(firm([...even, 3, 3, 3, 5])).gauges('Bran').life).toBe(12);
  });
});

describe('a defense technique', () => {
  const riposte = { system: 'saga', name: 'Riposte', use: 'defense', defense: 2, damage: 9, effect: 'Déséquilibré' };
  const against = (changes = {}, rules = {}) =>
    declared(1, 2, { foes: [bran({}, { techniques: [{ ...riposte, ...changes }] })], rules }).play({ do: 'pass' });
  const answer = (dice, more = {}) => ({ do: 'defend', by: 'Bran', technique: 'Riposte', dice, ...more });

  test('it raises the score, and its damage and effect fall on the attacker that it stops, who soaks', () => {
    const played = against({ cost: { life: 1 } }).play({ do: 'attack' }, answer([3, 2, 2, 2, 1, 2]));
    expect(played.gauges('Ilan').life).toBe(30 - (9 - (1 + 2 + 2)));
    expect([played.gauges('Bran').life, effectsOn(played, 'Ilan')]).toEqual([19, ['Déséquilibré']]);
  });

  test('an attack that passes it suffers nothing', () => {
    const played = against().play({ do: 'attack' }, answer([3, 3, 2, 2, 3, 3, 3, 5]));
    expect([played.gauges('Ilan').life, played.gauges('Bran').life, effectsOn(played, 'Ilan')]).toEqual([30, 12, []]);
  });

  test('its skill counts in place of the weapon’s, and Mode Survie adds to it', () => {
    const played = against({ skill: 'Esquive' }).play({ do: 'attack' }, answer([...short, 1, 1], { survival: true }));
    expect(played.rolls()[2].difficulty).toBe(5 + 5 + 2 + 2 + 3);
  });

  test('a shot waits for it, and it adds to the difficulty', () => {
    const played = against().play({ do: 'attack', weapon: 'Fronde' });
    expect(played.offers().map(({ variant }) => variant)).toEqual(['Stand firm', 'Riposte']);
    expect(played.play(answer([5, 5, 6, 6])).rolls()[2]).toMatchObject({ total: 11, difficulty: 12 });
  });

  test('it takes no action, or the next one under defense-cost: next-action', () => {
    const slots = (rules) => rowOf(against({}, rules).play({ do: 'attack' }, answer([...short, 6, 6])), 'Bran').slots;
    expect(slots({})).toEqual(['idle', 'lost', 'idle', 'declared', 'idle']);
    expect(slots({ 'defense-cost': 'next-action' })).toEqual(['idle', 'lost', 'idle', 'done', 'idle']);
    const spent = declared(1, 1, { heroes: [knowing(riposte)], rules: { 'defense-cost': 'next-action' } });
    spent.play({ do: 'pass' }, { do: 'attack' });
    expect(spent.refusal({ do: 'defend', technique: 'Riposte' })).toBe('Ilan has no action left to defend with.');
  });

  describe('with protects: allies', () => {
    const before = [{ do: 'pass' }, { do: 'pass' }, { do: 'attack', by: 'Bran', target: 'Ilan' }];
    const covered = (changes = { protects: 'allies' }) =>
      melee([ilan(), mae({ shield: 4 }, { ...riposte, ...changes })], { before });
    const cover = (dice) => ({ do: 'defend', by: 'Maë', technique: 'Riposte', dice });

    test('an ally answers with its own score, and strikes back', () => {
      // Maë defends at 11 + 2, where Ilan has 9. Bran soaks 4 of the 9.
      const played = covered().play(cover([4, 4, 4, 4]));
      expect(played.log()).toContain('Maë steps in for Ilan.');
      expect([played.gauges('Ilan').life, played.gauges('Bran').life]).toEqual([30, 15]);
    });

    test('a blow that passes still falls on its target', () => {
      const played = covered().play(cover([5, 4, 4, 3, 3, 1, 1]));
      expect([played.gauges('Ilan').life, played.gauges('Maë').life]).toEqual([30 - (11 - 4), 30]);
    });

    test('without it, the ally cannot answer', () => {
      expect(covered({}).refusal(cover([]))).toMatch(/^Maë cannot “defend” now/);
    });
  });
});

describe('a support technique', () => {
  const balm = { name: 'Botte', use: 'support', skill: 'Crochetage', heals: 'Stress + 1d6', cost: { life: 1 } };
  const party = (changes = {}, current = 10, more = {}) =>
    melee([knowing({ ...balm, ...changes }), mae({ life: { max: 30, current } })], more);

  test('it rolls its skill against 10, heals, and takes the action', () => {
    const played = party().play(botte({ target: 'Maë', dice: [4, 3, 3, 5] }));
    expect([played.gauges('Maë').life, played.gauges('Ilan').life, played.waitingFor()]).toEqual([19, 29, 'Maë']);
    expect(played.events.find(({ label }) => label === 'Botte').defaults).toContain('support-difficulty');
  });

  test('a failure heals nothing, and still costs', () => {
    const played = party().play(botte({ target: 'Maë', dice: [3, 3, 3] }));
    expect([played.gauges('Maë').life, played.gauges('Ilan').life]).toEqual([10, 29]);
  });

  test('its dice and difficulty, or support-difficulty, change the roll', () => {
    const own = party({ dice: -1, difficulty: 7 }).play(botte({ dice: [3, 3] }));
    expect(own.rolls().at(-1)).toMatchObject({ total: 6, difficulty: 7 });
    const house = party({}, 10, { rules: { 'support-difficulty': '16 - Stress' } }).play(botte({ dice: [3, 3, 3] }));
    expect(house.rolls().at(-1).difficulty).toBe(12);
  });

  test('with no skill it is not rolled, and targets: all reaches every ally and its user', () => {
    const song = { name: 'Botte', use: 'support', targets: 'all', effect: { name: 'Chant', value: 1 } };
    const played = melee([knowing(song), mae()]).play(botte());
    expect(['Ilan', 'Maë', 'Bran'].map((name) => effectsOn(played, name))).toEqual([['Chant'], ['Chant'], []]);
  });

  test('it is allowed in Mode Survie, where an attack technique is not', () => {
    const played = declared(1, 1, { heroes: [knowing(balm, { name: 'Estoc' })] }).play({ do: 'survival', by: 'Ilan' });
    expect(played.refusal(botte({ technique: 'Estoc' }))).toMatch(/allows no offensive action/);
    // Three actions in Mode Survie leave one of the three dice.
    expect(played.refusal(botte({ dice: [1] }))).toBeUndefined();
  });

  test('only one that revives reaches an ally who is out', () => {
    const before = [{ do: 'damage', target: 'Maë', amount: 10 }];
    const heal = botte({ target: 'Maë', dice: [4, 3, 3, 5] });
    expect(party({}, 10, { before }).refusal(heal)).toBe('Maë is out of the fight.');
    expect(party({ revives: true }, 10, { before }).play(heal).fighter('Maë')).toMatchObject({
      out: false,
      gauges: { life: 9 },
    });
  });

  describe('used by a fighter who is out', () => {
    const phoenix = { name: 'Botte', use: 'support', skill: 'Stress', heals: 6, revives: true };
    const fell = { do: 'damage', target: 'Ilan', amount: 30 };

    test('it takes no action and no penalty, and reopens a fight that had ended', () => {
      const played = declared(3, 1, { heroes: [knowing(phoenix)] }).play(fell, botte({ dice: [3, 3, 2, 2] }));
      expect([played.gauges('Ilan').life, played.waitingFor()]).toEqual([6, 'Ilan']);
    });

    test('after a failure it waits for the next turn', () => {
      const played = melee([knowing(phoenix), mae()]).play(fell, botte({ dice: [1, 1, 1, 1] }));
      expect(played.refusal(botte({ dice: [6, 6, 6, 6] }))).toBe('Ilan is out of the fight.');
      played.play(...Array(3).fill({ do: 'pass' }), { ...reactions, dice: [1, 1, 1, 1, 1] });
      expect(played.play(botte({ dice: [6, 6, 6, 6] })).fighter('Ilan').out).toBe(false);
    });
  });

  test('from a sheet, it is rolled against its difficulty and has its cost', () => {
    const rules = new Ruleset(saga);
    const roll = planSheetRoll(rules, characterState(rules, knowing(balm)), { technique: 'Botte' });
    expect(roll.check).toMatchObject({ dice: [{ count: 3, sides: 6 }], difficulty: 10 });
    expect(roll.spent({ success: false })).toEqual({ life: 1 });
  });
});

test('a passive technique always applies, and is never played', () => {
  const played = duel({ use: 'passive', effect: { value: 1, to: 'attack' } });
  expect(played.offers().filter(({ command }) => command.do === 'technique')).toEqual([]);
  expect(played.play(...blow([...short, 3, 3, 3, 5])).gauges('Bran').life).toBe(12);
});

test('an item takes the action, heals and gives its effect, until none is left', () => {
  const items = [{ name: 'Hydromel', heals: '1d6 + 1', effect: { value: 1, turns: 2 } }];
  const played = declared(2, 1, { heroes: [ilan({ items, life: { max: 30, current: 10 } })] });
  played.play({ do: 'use', item: 'Hydromel', dice: [4] }, { do: 'pass', by: 'Bran' });
  expect(played.gauges('Ilan')).toEqual({ life: 15, 'item:Hydromel': 0 });
  expect(effectsOn(played, 'Ilan')).toEqual(['Hydromel']);
  expect(played.refusal({ do: 'use', item: 'Hydromel' })).toBe('Ilan has no Hydromel left.');
});

test.each([
  [{ defense: 1, difficulty: 5, heals: 1, dice: 1 }, ['defense', 'difficulty', 'heals']],
  [{ weapon: false, 'ignores-armor': true }, ['ignores-armor']],
  [
    { use: 'defense', dice: 1, attack: 1, weapon: false, targets: 2, skill: 'Épée' },
    ['attack', 'dice', 'targets', 'weapon'],
  ],
  [{ use: 'support', attack: 1, damage: 1, dice: 1, difficulty: 5 }, ['attack', 'damage', 'dice', 'difficulty']],
  [{ use: 'support', skill: 'Épée', dice: 1, difficulty: 5 }, []],
  [{ use: 'passive', skill: 'Épée', defense: 1, uses: 1 }, ['defense', 'skill', 'uses']],
])('of %j, these keys do nothing: %j', (keys, unused) => {
  const faults = saga.inspectTechnique(new Ruleset(saga), { system: 'saga', name: 'Botte', ...keys });
  expect(faults.map(({ code, path }) => `${code} ${path}`).sort()).toEqual(unused.map((key) => `unused-field ${key}`));
});

test.each([
  [{ dice: -1, damage: 3, targets: 2 }, "The weapon's skill, −1d, damage +3, 2 targets"],
  [{ skill: 'Stress', weapon: false, damage: 'Force * 2' }, 'Stress, no weapon, damage 6 (Force * 2)'],
  [{ use: 'defense', defense: 2, damage: 9, protects: 'allies' }, 'Defense, defense +2, damage 9, protects allies'],
  [{ use: 'support', skill: 'Tir', heals: 5, cost: { life: 1 } }, 'Support, Tir, costs 1 Life, heals 5'],
])('%j is described as “%s”', (keys, text) => {
  const rules = new Ruleset(saga);
  expect(saga.describeTechnique(rules, { name: 'Botte', ...keys }, characterState(rules, ilan()))).toBe(text);
});
