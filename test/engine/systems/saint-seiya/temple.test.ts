import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../../src/engine/fight/fight';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { EVERY_PLAYER } from '../../../../src/table/viewer/viewer';
import { told } from '../../../support/journal';
import { ranksLeft } from './characters';
import { fightOf, knight, takes, temple, uses } from './temple';

// Each bronze has 3 actions in armor, and Vaurane 5. Vaurane attacks at 17 for 110, and his armor takes off 60.
const BRONZE_FIRST = [9, 5, 4, 8, 7, 3, 2, 1];
const GOLD_FIRST = [7, 5, 4, 9, 8, 3, 2, 1];
const duel = (hero, ranks = BRONZE_FIRST, rules = {}) => fightOf([hero], ['Vaurane'], ranks, rules);
const strikes = (target) => ({ do: 'attack', by: 'Vaurane', target });
const guards = (count) => [{ character: knight('Garde', { life: 500 }), count }];
const hurt = (name, current, more = {}) => knight(name, { life: { max: knight(name).sheet.life, current }, ...more });
const capOf = (table, name) => saintSeiya.fight.notes(table.journal.fight, table.fighter(name))[0].value;

test('the temple has no finding', () => {
  expect(temple.findings()).toEqual([]);
});

describe('Pluie d’étoiles', () => {
  const three = ['Garde 1', 'Garde 2', 'Garde 3'];

  test('does 100 + Vigueur × 10 to three targets, for one roll and one cost', () => {
    const table = fightOf(['Orsane'], guards(4), [9, 5, 4, 1, 1, 1, 1]);
    expect(table.refusal(uses('Orsane', "Pluie d'étoiles", { target: [...three, 'Garde 4'] }))).toContain('limit is 3');
    // 11 + 7 is MR 3. The second guard parries at 8 + 8, MR 1.
    table.play(uses('Orsane', "Pluie d'étoiles", { target: three }), takes(), { do: 'parry' }, takes(7, 8));
    expect([...three, 'Garde 4'].map(table.life)).toEqual([500 - 166, 500 - 164, 500 - 166, 500]);
    expect(table.gauges('Orsane').cosmos).toBe(220 - 55);
    expect(table.log()).toContain('Orsane, Technique damage: 160 (100 + 60 (Vigueur * 10))');
  });

  test('shows its description with its offer', () => {
    const offer = duel('Orsane')
      .offers()
      .find(({ command }) => command.technique === "Pluie d'étoiles");
    expect(offer.description).toContain('Cent coups en une seconde.');
  });
});

describe('Flamme intérieure', () => {
  test('raises Psychisme, and with it the cap, the rest and the rolls, for three turns', () => {
    const table = duel('Orsane').play(uses('Orsane', 'Flamme intérieure', { dice: [4] }));
    expect([table.gauges('Orsane').cosmos, capOf(table, 'Orsane'), table.waitingFor()]).toEqual([
      176,
      '55 / 55',
      'Vaurane',
    ]);
    table.play({ do: 'pass' }, { do: 'pass' }, { do: 'rest', by: 'Orsane' });
    expect(table.gauges('Orsane').cosmos).toBe(176 + 40);
    expect(table.play(uses('Orsane', "Pluie d'étoiles"), takes(1)).totals()).toEqual([14]);
    table.endTurn().turn(BRONZE_FIRST).endTurn().turn(BRONZE_FIRST);
    expect(table.effects('Orsane')).toEqual(['Cosmos ardent']);
    expect(table.endTurn().effects('Orsane')).toEqual([]);
  });

  test('costs nothing when it fails, and Cosmos can still make it succeed', () => {
    const table = duel('Orsane').play(uses('Orsane', 'Flamme intérieure', { dice: [2] }));
    expect([table.gauges('Orsane').cosmos, table.effects('Orsane')]).toEqual([220, []]);
    table.play({ do: 'succeed' });
    expect([table.gauges('Orsane').cosmos, table.effects('Orsane')]).toEqual([220 - 2 - 44, ['Cosmos ardent']]);
  });
});

describe('Dernière marée', () => {
  test('costs half the Cosmos and 200 life, on a success alone', () => {
    const after = (face) => duel('Tiberan').play(uses('Tiberan', 'Dernière marée'), takes(face));
    const table = after(5);
    expect([table.gauges('Tiberan'), table.life('Vaurane')]).toMatchObject([{ cosmos: 100, life: 240 }, 1500 - 542]);
    expect(table.log()).toContain('Dernière marée costs Tiberan 200 Life.');
    expect(after(1).gauges('Tiberan')).toMatchObject({ cosmos: 200, life: 440 });
  });

  test('cannot be tried without the life, and no tactic dies of it', () => {
    expect(duel(hurt('Tiberan', 199)).refusal(uses('Tiberan', 'Dernière marée'))).toContain('costs 200 Life');
    expect([201, 200].map((life) => duel(hurt('Tiberan', life)).advice().do)).toEqual(['technique', 'attack']);
  });
});

describe('Souffle boréal', () => {
  test('takes an action and 30 life in each of three turns, this one first', () => {
    const table = duel('Néréis').play(uses('Néréis', 'Souffle boréal'), takes(2));
    expect([table.life('Vaurane'), table.gauges('Néréis').cosmos, ranksLeft(table, 'Vaurane')]).toEqual([
      1460,
      180,
      [8, 7, 3, 2],
    ]);
    const fewer = BRONZE_FIRST.slice(0, -1);
    const lives = [table.endTurn().life('Vaurane'), ...[1, 2].map(() => table.turn(fewer).endTurn().life('Vaurane'))];
    expect([lives, table.effects('Vaurane')]).toEqual([[1430, 1400, 1370], []]);
    expect(ranksLeft(table.turn(BRONZE_FIRST), 'Vaurane')).toHaveLength(5);
  });

  test('takes no second action when it lands again', () => {
    const table = duel('Néréis', [9, 8, 1, 7, 6, 5, 4, 3]);
    const breath = [uses('Néréis', 'Souffle boréal'), takes(2)];
    table.play(...breath, ...breath);
    expect([table.effects('Vaurane'), ranksLeft(table, 'Vaurane')]).toEqual([['Gelé'], [7, 6, 5, 4]]);
  });

  test('starts with the next turn on a victim who has acted, and can leave it no action', () => {
    const table = fightOf(['Néréis'], [knight('Garde', { life: 190 })], [5, 4, 3, 9]);
    table.play({ do: 'pass' }, uses('Néréis', 'Souffle boréal', { dice: [2] })).endTurn();
    expect(table.life('Garde')).toBe(90);
    table.turn([5, 4, 3]);
    expect(table.refusal({ do: 'enter', by: 'Garde' })).toBe('Effects leave Garde no action.');
    table.endTurn().turn([5, 4, 3]).endTurn().turn([5, 4, 3]).endTurn();
    expect([table.life('Garde'), outcomeOf(table.journal.fight)]).toEqual([0, { winner: 'Athéna' }]);
  });

  test('waits for a victim who acts at the same rank', () => {
    const table = duel('Néréis', [9, 5, 4, 9, 7, 3, 2, 1]).play(uses('Néréis', 'Souffle boréal'), takes(2));
    expect([table.effects('Vaurane'), ranksLeft(table, 'Vaurane').length]).toEqual([[], 5]);
    table.play({ do: 'pass' });
    expect([table.effects('Vaurane'), ranksLeft(table, 'Vaurane')]).toEqual([['Gelé'], [7, 3, 2]]);
  });

  test('falls on the loser of a clash', () => {
    const table = fightOf(['Néréis'], [knight('Néréis', { name: 'Reflet' })], [9, 5, 4, 9, 3, 2]);
    table.play(uses('Néréis', 'Souffle boréal'), { do: 'clash', dice: [3, 7] });
    // MR 1 against MR 5: 100 + 2 × 4 − 20.
    expect([table.gauges('Néréis'), table.effects('Néréis'), table.effects('Reflet')]).toMatchObject([
      { life: 272, armor: 180 },
      ['Gelé'],
      [],
    ]);
  });
});

describe('Source claire', () => {
  const ranks = [9, 5, 4, 3, 2, 1, 8];
  const party = (life, rules = {}) => fightOf(['Néréis', hurt('Orsane', life)], ['Garde'], ranks, rules);
  const heal = uses('Néréis', 'Source claire', { target: 'Orsane' });

  test('heals 100 + 2d10, even under 100 life, and nobody defends', () => {
    const table = party(40).play({ ...heal, dice: [2, 10, 3] });
    expect([table.life('Orsane'), table.gauges('Néréis').cosmos]).toEqual([153, 240 - 72]);
  });

  test('reaches neither an opponent nor an ally who is out', () => {
    expect(party(40).refusal({ ...heal, target: 'Garde' })).toContain('cannot be chosen');
    expect(party(1).play({ do: 'damage', target: 'Orsane', amount: 1 }).refusal(heal)).toContain('out of the fight');
  });

  test('takes its Cosmos after the die, when that is the timing', () => {
    const table = party(40, { 'cosmos-timing': 'after' }).play(
      { ...heal, dice: [1] },
      { do: 'boost', cosmos: 1, dice: [4, 4] },
    );
    expect([table.life('Orsane'), table.gauges('Néréis').cosmos]).toEqual([148, 167]);
  });

  test('is forecast: 9 faces in 10 heal 111 on average', () => {
    const { chance, healing } = party(40).forecast(heal);
    expect(chance).toBeCloseTo(0.9);
    expect(healing).toBeCloseTo(99.9);
  });

  test('is what the tactics use on a failing ally', () => {
    expect(party(40).advice()).toEqual({ ...heal, target: 'Orsane', cosmos: 1 });
    expect([party(300).advice().target, party(40).advice('aggressive').target]).toEqual(['Garde', 'Garde']);
  });
});

describe('Nasse', () => {
  const caught = () => duel('Kaelo').play(uses('Kaelo', 'Nasse'), takes(4));

  test('holds its victim, who must break free of Kaelo', () => {
    const table = caught();
    expect([table.life('Vaurane'), table.gauges('Kaelo').cosmos]).toEqual([1500 - 4, 230 - 46]);
    expect(table.refusal(strikes('Kaelo'))).toBe('Enchaîné holds Vaurane, who must break free first.');
    expect(table.advice().do).toBe('escape');
    // 17 + 1 against Kaelo's 8 + 10 + 5, then against 8 + 1.
    expect(table.play({ do: 'escape', dice: [1, 10, 5] }).effects('Vaurane')).toEqual(['Enchaîné']);
    table.play({ do: 'escape', dice: [1, 1] });
    expect([table.effects('Vaurane'), table.fighter('Vaurane').status.grappledBy]).toEqual([[], null]);
  });

  test('lets go after two turns', () => {
    const table = caught().endTurn();
    expect(table.fighter('Vaurane').status.grappledBy).toBe(0);
    table.turn(BRONZE_FIRST).endTurn();
    expect([table.effects('Vaurane'), table.fighter('Vaurane').status.grappledBy]).toEqual([[], null]);
  });

  test('ends with a throw, or when its holder lets go or falls', () => {
    const passed = [{ do: 'pass' }, { do: 'pass' }];
    for (const steps of [
      [...passed, { do: 'throw' }],
      [{ do: 'release' }],
      [{ do: 'damage', target: 'Kaelo', amount: 380 }],
    ]) {
      expect(
        caught()
          .play(...steps)
          .effects('Vaurane'),
      ).toEqual([]);
    }
  });

  test('tells the players nothing when it is secret', () => {
    const table = duel('Kaelo').play({ ...uses('Kaelo', 'Nasse'), secret: true }, takes(4));
    const sight = { idOf: (id) => id, mayRead: () => true };
    expect(saintSeiya.fight.seenStatus(table.fighter('Vaurane').status, sight).grappledBy).toBeNull();
    expect(told(table.endTurn().turn(BRONZE_FIRST).endTurn().journal, EVERY_PLAYER).join()).not.toMatch(
      /Enchaîné|Nasse/,
    );
  });
});

describe('Ronde des mailles', () => {
  const ronde = { do: 'defend', by: 'Kaelo', technique: 'Ronde des mailles' };
  const party = (ally = 'Orsane', rules = {}) =>
    fightOf(['Kaelo', ally], ['Vaurane'], [6, 5, 4, 3, 2, 1, 9, 8, 7, 1, 1], rules);

  test('stops an attack on an ally, and strikes the attacker', () => {
    const table = fightOf(['Kaelo', 'Orsane'], [knight('Garde', { life: 100 })], [6, 5, 4, 3, 2, 1, 9]);
    // MR 2 against 13 + 6 + 1, MR 5.
    table.play({ do: 'attack', target: 'Orsane' }, { ...ronde, dice: [9, 1] });
    expect([table.life('Orsane'), table.life('Garde'), table.gauges('Kaelo').cosmos]).toEqual([400, 40, 230 - 35]);
    expect([ranksLeft(table, 'Kaelo'), ranksLeft(table, 'Orsane')]).toEqual([
      [6, 5],
      [3, 2, 1],
    ]);
  });

  test('meets the attacker’s armor, and adds its lead with "defense-damage: difference"', () => {
    const dealt = (rules) =>
      1500 -
      party('Orsane', rules)
        .play(strikes('Kaelo'), { ...ronde, dice: [1, 9] })
        .life('Vaurane');
    // MR 3 against MR 13.
    expect([dealt({}), dealt({ 'defense-damage': 'difference' })]).toEqual([0, 20]);
  });

  test('leaves the ally what it does not stop, and keeps its action against a miss', () => {
    // MR 11 against MR 5.
    const table = party().play(strikes('Orsane'), { ...ronde, dice: [9, 1] });
    expect([table.life('Orsane'), table.life('Kaelo'), table.life('Vaurane')]).toEqual([400 - 102, 380, 1500]);
    table.play({ ...strikes('Orsane'), modifier: -9 }, { ...ronde, dice: [1] });
    expect(ranksLeft(table, 'Kaelo')).toEqual([6, 5]);
  });

  test('is offered for an ally who has no action left, or cannot defend', () => {
    const spent = fightOf(['Kaelo', 'Garde'], ['Vaurane'], [6, 5, 4, 9, 8, 7, 3, 2, 1]).play(
      { do: 'pass' },
      strikes('Garde'),
    );
    expect(spent.refusal({ do: 'parry' })).toBe('Garde has no action left to defend with.');
    expect(saintSeiya.fight.prompt(spent.journal.fight)).toContain('Who can step in: Kaelo.');
    expect(spent.play({ ...ronde, dice: [1, 9] }).life('Garde')).toBe(60);
    const frozen = party(knight('Orsane', { conditions: [{ name: 'Figé', prevents: ['defend'] }] }));
    expect(frozen.play(strikes('Orsane'), { ...ronde, dice: [1, 9] }).life('Orsane')).toBe(400);
  });

  test('takes an action and its cost for each target that it answers for', () => {
    const table = party().play(uses('Vaurane', 'Raz-de-marée'), ronde, { ...ronde, dice: [1, 9, 9] });
    expect([ranksLeft(table, 'Kaelo'), table.gauges('Kaelo').cosmos]).toEqual([[6], 160]);
    const poor = fightOf(
      [knight('Kaelo', { cosmos: { max: 230, current: 69 } }), 'Orsane'],
      ['Vaurane'],
      [6, 5, 4, 3, 2, 1, 9, 8, 7, 1, 1],
    );
    expect(poor.play(uses('Vaurane', 'Raz-de-marée'), ronde).refusal(ronde)).toContain('cannot “defend” now');
  });

  test('takes its Cosmos after the dice, when that is the timing', () => {
    const table = party('Orsane', { 'cosmos-timing': 'after' }).play(
      strikes('Orsane'),
      { ...ronde, dice: [9, 1] },
      { do: 'boost' },
    );
    table.play({ do: 'boost', by: 'Kaelo', cosmos: 6 });
    expect([table.life('Orsane'), table.gauges('Kaelo').cosmos]).toEqual([400, 230 - 6 - 35]);
  });

  test('stays secret when it is rolled with a later answer', () => {
    const table = fightOf(['Orsane', 'Kaelo'], ['Vaurane'], [6, 5, 4, 3, 2, 1, 9, 8, 7, 1, 1]);
    table.play(uses('Vaurane', 'Raz-de-marée'), { ...ronde, secret: true }, takes(9, 1));
    expect(told(table.journal, EVERY_PLAYER).join()).not.toContain('Ronde');
  });

  test('is forecast for the ally: with 20 Cosmos, only a die 23 higher gets through', () => {
    const table = party().play(strikes('Orsane'));
    // In 1000, the attack's die beats a defense's 1 to 9 by that much 7, 6, … 1, 1 and 0.9 times. Two 10s start over.
    const { goal, chance } = table.forecast({ ...ronde, cosmos: 20 });
    expect(goal).toBe('avoid');
    expect(1 - chance).toBeCloseTo((7 + 6 + 5 + 4 + 3 + 2 + 1 + 1 + 0.9) / 10_000 / 0.99, 6);
  });

  test('is what the tactics use for a failing ally, and for no other', () => {
    const advice = (life) => party(hurt('Orsane', life)).play(strikes('Orsane')).advice();
    expect(advice(90)).toMatchObject(ronde);
    expect(advice(400).by).toBe('Orsane');
  });
});

describe('Mirage', () => {
  const mirage = uses('Sélim', 'Mirage');

  test('is resisted by Psychisme + Intelligence, and by nothing else', () => {
    const table = duel('Sélim').play(mirage);
    for (const other of ['parry', 'dodge']) expect(table.refusal({ do: other })).toContain('Psychisme + Intelligence');
    expect(table.forecast({ do: 'resist', by: 'Vaurane' }).goal).toBe('avoid');
    // 12 + 4 against 14 + Port royal 2 + 1.
    table.play({ do: 'resist', dice: [4, 1] });
    expect([table.totals(), table.life('Vaurane'), ranksLeft(table, 'Vaurane')]).toEqual([
      [16, 17],
      1500,
      [8, 7, 3, 2],
    ]);
  });

  test('passes through armor without wearing it, and no ally can step in', () => {
    const table = fightOf(['Sélim'], ['Tiberan', 'Kaelo'], [9, 5, 4, 3, 2, 1, 3, 2, 1]).play({
      ...mirage,
      target: 'Tiberan',
    });
    expect(table.refusal({ do: 'defend', by: 'Kaelo' })).toContain('cannot “defend” now');
    expect(table.play(takes(5)).gauges('Tiberan')).toMatchObject({ life: 440 - 44, armor: 90 });
  });

  test('leaves −5 to attacks for two turns, and no defense for one', () => {
    const table = duel('Sélim').play(mirage, takes(3), strikes('Sélim'), takes(2));
    expect([table.totals(), table.gauges('Sélim').cosmos]).toEqual([[14], 220 - 66]);
    table.play({ do: 'pass' }, { do: 'attack', by: 'Sélim' });
    expect(table.refusal({ do: 'parry' })).toBe('Figé keeps Vaurane from defending.');
    expect(table.advice().do).toBe('take');
    expect(table.play(takes(1)).endTurn().effects('Vaurane')).toEqual(['Terreur']);
    expect(table.turn(BRONZE_FIRST).endTurn().effects('Vaurane')).toEqual([]);
  });
});

test('Brasier strikes every opponent', () => {
  const table = fightOf(['Sélim', 'Orsane'], guards(3), [9, 5, 4, 3, 2, 1, 1, 1, 1]);
  table.play(uses('Sélim', 'Brasier'), takes(), takes(), takes(4));
  expect(['Garde 1', 'Garde 2', 'Garde 3', 'Orsane'].map(table.life)).toEqual([348, 348, 348, 400]);
  expect(table.gauges('Sélim').cosmos).toBe(220 - 88);
});

test('Raz-de-marée strikes every knight, through its own armor', () => {
  const table = fightOf(['Orsane', 'Tiberan'], ['Vaurane'], [3, 2, 1, 3, 2, 1, 9, 8, 7, 6, 5]);
  table.play(uses('Vaurane', 'Raz-de-marée'), takes(), takes(1));
  expect([table.life('Orsane'), table.life('Tiberan'), table.gauges('Vaurane').cosmos]).toEqual([
    400 - 154,
    440 - 144,
    560,
  ]);
});

describe('Retour des cendres', () => {
  const rise = uses('Sélim', 'Retour des cendres');
  const fallen = (rules = {}) =>
    duel(hurt('Sélim', 50), GOLD_FIRST, rules).play(
      strikes('Sélim'),
      takes(1),
      ...(rules['cosmos-timing'] === 'after' ? [{ do: 'boost' }] : []),
    );

  test('brings its user back once, though its fall ended the fight', () => {
    const table = fallen();
    expect([outcomeOf(table.journal.fight), table.advice()]).toMatchObject([{ winner: 'Or' }, rise]);
    expect(table.refusal(uses('Vaurane', 'Raz-de-marée'))).toBe('The fight is over.');
    table.play({ ...rise, dice: [3] });
    expect([outcomeOf(table.journal.fight), table.waitingFor()]).toEqual([undefined, 'Vaurane']);
    expect(table.gauges('Sélim')).toMatchObject({ life: 200, cosmos: 110, 'uses:Retour des cendres': 0 });
    expect(table.play({ do: 'damage', target: 'Sélim', amount: 200 }).offers()).toEqual([]);
  });

  test.each(['before', 'after'])('has one try, which Cosmos can save, with "cosmos-timing: %s"', (timing) => {
    const table = fallen({ 'cosmos-timing': timing }).play({ ...rise, dice: [1] });
    expect([table.offers(), table.gauges('Sélim')['uses:Retour des cendres']]).toEqual([[], 1]);
    expect(table.play({ do: 'succeed' }).gauges('Sélim')).toMatchObject({ life: 200, cosmos: 108 });
  });

  test('revives an ally, as the tactics do', () => {
    const table = fightOf(['Sélim', hurt('Orsane', 0)], ['Garde'], [9, 5, 4, 1]);
    expect(table.advice()).toMatchObject({ ...rise, target: 'Orsane' });
    expect(table.play({ ...rise, target: 'Orsane', dice: [3] }).fighter('Orsane')).toMatchObject({
      out: false,
      gauges: { life: 200 },
    });
  });

  test('goes with the armor', () => {
    const table = duel(knight('Sélim', { armor: { name: 'Armure de la Salamandre', life: 0 } }), BRONZE_FIRST.slice(1));
    expect(table.play({ do: 'damage', target: 'Sélim', amount: 400 }).offers()).toEqual([]);
  });
});

test('Port royal adds 2 to every defense, and is never played', () => {
  const table = duel('Orsane').play({ do: 'attack' }, { do: 'parry', dice: [9, 1] });
  expect(table.totals()).toEqual([21, 17 + 2 + 1]);
  expect(table.refusal(uses('Vaurane', 'Port royal'))).toContain('cannot be “Port royal”');
});

describe('an armor', () => {
  const blow = (name) => [strikes(name), takes(1)];

  test('du Lévrier loses what it stops, on one wearer alone', () => {
    const table = fightOf(['Orsane', 'Néréis'], ['Vaurane'], [3, 2, 1, 3, 2, 1, 9, 8, 7, 6, 5]).play(...blow('Orsane'));
    expect([table.gauges('Orsane'), table.gauges('Néréis')]).toMatchObject([
      { life: 400 - 96, armor: 180 },
      { armor: 200 },
    ]);
  });

  test('wears by the house rule "armor-wear", and by no more than a weak blow', () => {
    expect(
      duel('Orsane', GOLD_FIRST, { 'armor-wear': 'damage / 2' })
        .play(...blow('Orsane'))
        .gauges('Orsane').armor,
    ).toBe(152);
    const table = fightOf(['Orsane'], [knight('Garde', { damage: 12 })], [3, 2, 1, 9]).play({ do: 'attack' }, takes(7));
    expect(table.gauges('Orsane')).toMatchObject({ life: 400, armor: 188 });
  });

  test('de la Tortue gives +3 to defend and +1 Vigueur until it breaks, and then nothing', () => {
    const table = duel('Tiberan', [3, 2, 1, 9, 8, 7, 6, 5]).play(strikes('Tiberan'), { do: 'parry', dice: [1, 1] });
    expect(table.totals()).toEqual([18, 7 + 1 + 6 + 3 + 1]);
    table.play(...blow('Tiberan'), ...blow('Tiberan'), ...blow('Tiberan'));
    expect(table.gauges('Tiberan')).toMatchObject({ life: 440 - 3 * 86, armor: 0 });
    // MR 3 against a parry of 14.
    table.play(strikes('Tiberan'), { do: 'parry', dice: [1, 1] });
    expect([table.totals(), table.life('Tiberan')]).toEqual([[18, 14], 182 - 116]);
    expect(ranksLeft(table.endTurn().turn(BRONZE_FIRST.slice(1)), 'Tiberan')).toHaveLength(2);
  });

  test('du Filet gives its chain while it is worn', () => {
    const chain = { do: 'attack', by: 'Kaelo', weapon: 'Chaîne' };
    const table = duel('Kaelo').play(chain, takes(3));
    expect([table.totals(), table.life('Vaurane')]).toEqual([[16], 1500 - 22]);
    const bare = fightOf([{ character: knight('Kaelo'), armored: false }], ['Garde'], [9, 5, 1]);
    expect(bare.refusal(chain)).toContain('none to choose');
  });

  test('de la Salamandre mends 20 each turn', () => {
    const table = duel('Sélim', GOLD_FIRST).play(...blow('Sélim'), ...blow('Sélim'));
    expect([table.gauges('Sélim').armor, table.endTurn().gauges('Sélim').armor]).toEqual([110, 130]);
  });

  test('d’or gives two actions, and never wears', () => {
    const table = duel('Orsane').play({ do: 'attack' }, takes(3));
    expect([table.gauges('Vaurane'), ranksLeft(table, 'Vaurane').length]).toEqual([{ life: 1490, cosmos: 700 }, 5]);
  });
});

describe('Orsane', () => {
  test('drinks the spring water twice, for an action each time', () => {
    const drink = { do: 'use', by: 'Orsane', item: 'Eau de la source' };
    const table = fightOf([hurt('Orsane', 50)], ['Garde'], [9, 5, 4, 1]);
    expect([table.advice(), table.forecast(drink).healing]).toMatchObject([drink, 100]);
    table.play(drink, drink);
    expect([table.life('Orsane'), ranksLeft(table, 'Orsane')]).toEqual([250, [4]]);
    expect(table.refusal(drink)).toBe('Orsane has no Eau de la source left.');
  });

  test('has +3 under 100 life', () => {
    const total = (life) => duel(hurt('Orsane', life)).play({ do: 'attack' }, takes(1)).totals();
    expect([total(100), total(99)]).toEqual([[13], [16]]);
  });
});
