import { describe, expect, test } from 'vitest';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { oppose, rollCheck } from '../../../../src/engine/dice/roll';
import { Ruleset } from '../../../../src/engine/ruleset';
import { inspectCharacter } from '../../../../src/engine/sheet/inspect';
import { characterState } from '../../../../src/engine/sheet/meters';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { aethys, dove, feathers, morvax } from './characters';

function plan(asked, who = aethys(), houseRules = {}) {
  const rules = new Ruleset(saintSeiya, houseRules);
  return planSheetRoll(rules, characterState(rules, who), typeof asked === 'string' ? { expression: asked } : asked);
}
const roll = (asked, faces, who = aethys()) => rollCheck(plan(asked, who).check, new ListedDice(faces));

function derived(who, houseRules = {}) {
  const rules = new Ruleset(saintSeiya, houseRules);
  return Object.fromEntries(saintSeiya.derive(rules, characterState(rules, who)).map(({ key, value }) => [key, value]));
}
const faults = (who, houseRules = {}) =>
  inspectCharacter(new Ruleset(saintSeiya, houseRules), who).map(({ code, path }) => `${code} ${path.join('.')}`);

describe('a check', () => {
  test('is attribute + skill + d10, and succeeds at the difficulty or more', () => {
    expect(roll('Agilité + Arts martiaux vs 15', [4])).toMatchObject({ total: 15, success: true, margin: 0 });
    expect(roll('Agilité + Arts martiaux vs 15', [3])).toMatchObject({ total: 14, success: false, margin: -1 });
  });

  test('rolls a 10 again and adds it: 10 then 7 is 17', () => {
    expect(roll('Vigueur', [10, 7]).total).toBe(5 + 17);
  });

  test('takes any attribute with any skill, in French or in English', () => {
    expect(roll('Intelligence + Arts martiaux', [1]).total).toBe(10);
    expect(roll('psyche + martial-arts + rang', [1]).total).toBe(16);
  });

  test('counts an advantage only where it applies', () => {
    const devout = aethys({ modifiers: [{ name: 'Dévot', value: 2, to: 'Prière' }] });
    expect(roll('Psychisme + Prière', [1], devout).total).toBe(12);
    expect(roll('Psychisme', [1], devout).total).toBe(8);
  });

  test('takes Cosmos up to the cap, which can turn a failure into a success', () => {
    expect(roll({ expression: 'Vigueur vs 20', boosts: { cosmos: 14 } }, [1])).toMatchObject({ success: true });
    expect(() => plan({ expression: 'Vigueur', boosts: { cosmos: 51 } })).toThrow('0 to 50, not 51');
  });

  test('has no pool to add dice to', () => {
    expect(() => plan('Vigueur + 1d')).toThrow('one d10');
  });
});

describe('an opposed check', () => {
  const opposed = (first, second) => oppose(roll('Vigueur vs 10', [first]), roll('Vigueur vs 12', [second], morvax()));

  test('has no winner when both fail', () => {
    expect(opposed(4, 1)).toEqual({ winner: null, margin: 0 });
  });

  test('goes to a lone success, by its own MR', () => {
    expect(opposed(8, 1)).toEqual({ winner: 'first', margin: 3 });
    expect(opposed(1, 5)).toEqual({ winner: 'second', margin: 0 });
  });

  test('goes to the higher MR, by the difference, and to nobody on a tie', () => {
    expect(opposed(6, 9)).toEqual({ winner: 'second', margin: 3 });
    expect(opposed(7, 7)).toEqual({ winner: null, margin: 0 });
  });
});

describe('derived values', () => {
  test('the Cosmos cap is (Psychisme + rank) × 5, and rest gives Psychisme × 5 or Vigueur × 10', () => {
    expect(derived(aethys())).toEqual({ cosmosPerTurn: 50, actions: 2, cosmosPerRest: 35, lifePerRest: 50 });
  });

  test('the Seventh Sense lifts the cap and doubles Cosmos recovery', () => {
    expect(derived(aethys({ 'seventh-sense': true }))).toMatchObject({ cosmosPerTurn: null, cosmosPerRest: 70 });
  });

  test('an armor may add actions', () => {
    expect(derived(aethys({}, { armor: dove })).actions).toBe(3);
  });

  test('house rules supply the life, Cosmos and actions that a sheet leaves out', () => {
    const bare = aethys({ life: { current: 90 }, cosmos: undefined, actions: undefined });
    const formulas = {
      'max-life': 'Vigueur * 60',
      'max-cosmos': '(Psychisme + rank) * 20',
      actions: 'ceil(Agilité / 4)',
    };
    expect(derived(bare, formulas)).toMatchObject({ maxLife: 300, maxCosmos: 200, actions: 2 });
    expect(faults(bare, formulas)).toEqual([]);
    expect(faults(bare)).toEqual(['missing-field life.max', 'missing-field cosmos', 'missing-field actions']);
  });
});

describe('a sheet', () => {
  test('of rank 7 requires the Seventh Sense, and rank 8 nothing more', () => {
    expect(faults(aethys({ rank: 6 }))).toEqual([]);
    expect(faults(aethys({ rank: 7 }))).toEqual(['seventh-sense-required rank']);
    expect(faults(aethys({ rank: 8, 'seventh-sense': true }))).toEqual([]);
  });

  test('cannot hold more than its maximum', () => {
    expect(faults(aethys({ life: { max: 400, current: 401 } }))).toEqual(['above-maximum life.current']);
  });

  test('cannot give a technique a cost above 100%', () => {
    const inspect = (cost) => saintSeiya.inspectTechnique(new Ruleset(saintSeiya), { ...feathers, cost });
    expect([inspect('100%').length, inspect(105).length]).toEqual([0, 1]);
  });
});

describe('a technique rolled from the sheet', () => {
  const spent = (faces, houseRules = {}, who = aethys()) => {
    const planned = plan({ technique: 'Plumes' }, who, houseRules);
    return planned.spent(rollCheck(planned.check, new ListedDice(faces)));
  };

  test('costs 46% of 228, which is 105, and only when it succeeds', () => {
    expect([spent([4]), spent([3])]).toEqual([{ cosmos: 105 }, {}]);
  });

  test('is rounded as the house rule says', () => {
    const cheaper = aethys({}, { techniques: [{ ...feathers, cost: 45.8 }] });
    const costs = (who) => ['nearest', 'up', 'down'].map((way) => spent([9], { 'cost-rounding': way }, who).cosmos);
    expect(costs(aethys())).toEqual([105, 105, 104]);
    expect(costs(cheaper)).toEqual([104, 105, 104]);
  });
});

describe('under 100 life, a body does not heal by itself', () => {
  const rules = new Ruleset(saintSeiya);
  const at = (current) => characterState(rules, aethys({ life: { max: 400, current } }));
  const perRest = (current) => saintSeiya.derive(rules, at(current)).find(({ key }) => key === 'lifePerRest');
  const reason = 'Under 100 life, rest restores no life.';

  test('so the sheet gives no life per rest, and says why', () => {
    expect(perRest(99)).toMatchObject({ value: 0, how: reason });
    expect(perRest(100).value).toBe(50);
  });

  test('so a full rest is told to hold back its life, and not its Cosmos', () => {
    const obstacle = (current, gauge) => saintSeiya.restObstacle(rules, at(current), gauge);
    expect([obstacle(99, 'life'), obstacle(99, 'cosmos'), obstacle(100, 'life')]).toEqual([
      reason,
      undefined,
      undefined,
    ]);
  });
});
