import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/engine/fight/apply';
import { emptyFight, outcomeOf } from '../../../src/engine/fight/fight';
import { Refusal } from '../../../src/engine/refusal';
import { balance } from '../../../src/engine/simulation/balance';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { knobsOf } from '../../../src/engine/simulation/knobs';
import { intervalOf } from '../../../src/engine/simulation/report';
import { sampleOf } from '../../../src/engine/simulation/play';
import { checkChoices, rulesOf, stageOf } from '../../../src/engine/simulation/scenario';
import { simulate } from '../../../src/engine/simulation/simulate';
import { tallyOf } from '../../../src/engine/simulation/tally';
import { entrantsOf } from '../../support/table';
import { aethys, morvax } from '../systems/saint-seiya/characters';

const scenario = (heroes = [aethys()], foes = [morvax()], more = {}) => ({
  system: 'saint-seiya',
  houseRules: {},
  entrants: entrantsOf({ Heroes: heroes, Foes: foes }),
  ...more,
});
const session = (runs, more = {}) => ({ runs, seed: 3, workers: [inThisThread()], ...more });
const endOf = ({ rules, opening, steps }) =>
  apply(emptyFight(rules), [...opening, ...steps.flatMap(({ events }) => events)]);
const twin = (changes = {}) => aethys({ name: 'Twin', ...changes });

describe('a simulation', () => {
  test('gives one result for one seed, however its workers share the fights', async () => {
    const slow = (delay) => {
      const worker = inThisThread();
      return {
        ...worker,
        play: (batch) => new Promise((done) => setTimeout(done, delay)).then(() => worker.play(batch)),
      };
    };
    const alone = await simulate(scenario(), session(300));
    expect(await simulate(scenario(), session(300, { workers: [slow(9), slow(0), slow(3)] }))).toEqual(alone);
    expect((await simulate(scenario(), session(300, { seed: 4 }))).fighters).not.toEqual(alone.fighters);
  });

  test('gives no bar to a counter that has no ceiling', async () => {
    const { fighters } = await simulate(
      scenario([aethys({ counters: { Sens: 5, Éveils: { current: 1 } } })]),
      session(2),
    );
    expect(fighters[0].gauges.map(({ key }) => key)).toEqual(['life', 'cosmos', 'Sens']);
  });

  test('reports what its fights, replayed one by one, come to', async () => {
    const report = await simulate(scenario(), session(60));
    const ends = Array.from({ length: 60 }, (_, index) => endOf(sampleOf('Duel', scenario(), 3, index + 1)));
    const mean = (of) => expect.closeTo(ends.reduce((sum, end) => sum + Number(of(end)), 0) / 60, 10);
    expect(report.sides.map(({ winRate }) => winRate)).toEqual(
      ['Heroes', 'Foes'].map((side) => mean((end) => outcomeOf(end).winner === side)),
    );
    expect(report.draws.nobodyLeft).toEqual(mean((end) => outcomeOf(end).winner === null));
    expect(report.length.mean).toEqual(mean(({ turn }) => turn));
    expect(report.fighters[1].downRate).toEqual(mean(({ fighters }) => fighters[1].out));
    expect(report.fighters[0].gauges[1]).toMatchObject({
      key: 'cosmos',
      max: 228,
      mean: mean(({ fighters }) => fighters[0].gauges.cosmos),
    });
    const sampled = (label) => ends[report.samples.find((sample) => sample.label === label).run - 1];
    expect(outcomeOf(sampled('A win for Foes')).winner).toBe('Foes');
    expect(sampled('The longest').turn).toBe(Math.max(...ends.map(({ turn }) => turn)));
  });

  test('calls a fight that nobody can win a draw at the limit', async () => {
    const report = await simulate(
      scenario(undefined, undefined, { houseRules: { damage: '0' }, limit: 12 }),
      session(20),
    );
    expect(report.draws).toEqual({ atLimit: 1, nobodyLeft: 0 });
    expect(report.length).toMatchObject({ shortest: 12, longest: 12, limit: 12 });
    expect(report.houseRules).toEqual(['damage']);
    expect(report.defaults).toContain('tie');
    expect(report.defaults).not.toContain('damage');
  });

  test('keeps as much for 400 fights as for 4', () => {
    const shape = (runs) => JSON.stringify(tallyOf(stageOf(scenario()), 3, 1, runs)).replaceAll(/\d+|null/g, '0');
    expect(shape(400)).toBe(shape(4));
  });

  test('tells of its progress, up to the end', async () => {
    const told = [];
    await simulate(scenario(), session(50, { onProgress: (done) => told.push(done) }));
    expect(told[0]).toBeLessThan(1);
    expect(told.at(-1)).toBe(1);
  });

  test('refuses a billion runs, no run and a limit out of bounds, and says what it takes', async () => {
    for (const runs of [1e9, 0, 1.5]) await expect(simulate(scenario(), session(runs))).rejects.toThrow('1 to 1000000');
    await expect(simulate({ ...scenario(), limit: 1e6 }, session(1))).rejects.toThrow('from 1 to 1000');
  });

  test('passes on, as a refusal, a house rule that fails in mid-fight', async () => {
    const broken = simulate({ ...scenario(), houseRules: { damage: 'base / (margin - margin)' } }, session(5));
    await expect(broken).rejects.toThrow(Refusal);
    await expect(broken).rejects.toThrow(/^Fight 1 cannot go on/);
  });
});

test('the interval is Wilson’s, whose bounds are the rates that put the result 1.96 deviations away', () => {
  for (const bound of intervalOf(81, 263))
    expect(Math.abs(81 / 263 - bound) / Math.sqrt((bound * (1 - bound)) / 263)).toBeCloseTo(1.96, 3);
  expect(intervalOf(0, 100)).toEqual([0, expect.closeTo(3.8415 / 103.8415, 5)]);
  expect(intervalOf(100, 100)[1]).toBe(1);
});

describe('tactics', () => {
  const crowd = (tactics) =>
    scenario([aethys(), { character: twin(), tactic: 'cautious' }], [{ character: morvax(), count: 2 }], { tactics });

  test('come from the fighter’s name, then its side, then everyone’s, then the encounter, then the game', () => {
    expect(stageOf(crowd([])).tactics).toEqual(['balanced', 'cautious', 'balanced', 'balanced']);
    const choices = [
      { who: 'morvax 2', tactic: 'Random' },
      { who: 'foes', tactic: 'cautious' },
      { tactic: 'aggressive' },
    ];
    expect(stageOf(crowd(choices)).tactics).toEqual(['aggressive', 'aggressive', 'cautious', 'random']);
  });

  test('that are misspelt, or given to nobody, are refused with the nearest name', () => {
    expect(() => checkChoices(crowd([{ tactic: 'agressive' }]))).toThrow('Did you mean “aggressive”?');
    expect(() => checkChoices(crowd([{ who: 'Morvex', tactic: 'random' }]))).toThrow('Did you mean “Morvax”?');
  });
});

describe('balancing', () => {
  const mirror = (changes) => scenario([aethys()], [twin(changes)]);

  test('finds that a twin with three times the life must lose most of it for an even fight', async () => {
    const aim = { target: 0.5, fighter: 'twin', vary: 'life', from: 100, to: 1500 };
    const { curve, nearest, reached, current, side } = await balance(
      mirror({ life: { max: 1200, current: 1100 } }),
      aim,
      session(150),
    );
    expect([side, current, reached]).toEqual(['Heroes', 1200, true]);
    expect(curve[0].winRate).toBeGreaterThan(0.6);
    expect(curve.at(-1).winRate).toBeLessThan(0.1);
    expect(Math.abs(nearest.value - 400)).toBeLessThan(120);
    expect(Math.abs(nearest.winRate - 0.5)).toBe(Math.min(...curve.map(({ winRate }) => Math.abs(winRate - 0.5))));
  });

  test('gives each number of copies the rate that simulating it gives', async () => {
    const { curve } = await balance(
      mirror({ life: 90 }),
      { target: 0.5, side: 'Foes', fighter: 'Twin', to: 3 },
      session(60),
    );
    const two = await simulate(scenario([aethys()], [{ character: twin({ life: 90 }), count: 2 }]), session(60));
    expect(curve.map(({ value }) => value)).toEqual([1, 2, 3]);
    expect(curve[1].winRate).toBe(two.sides[1].winRate);
  });

  test('says when the target is out of range', async () => {
    const { reached, nearest } = await balance(mirror(), { target: 0.99, fighter: 'Twin', to: 2 }, session(60));
    expect([reached, nearest.value]).toEqual([false, 1]);
  });

  test('leaves out the settings that the rules forbid', async () => {
    const { curve } = await balance(
      mirror(),
      { target: 0.5, fighter: 'Twin', vary: 'rank', from: 5, to: 8 },
      session(5),
    );
    expect(curve.map(({ value }) => value)).toEqual([5, 6]);
  });

  test('takes a trait by its French or English name, and lists the values when it has none', async () => {
    const aim = { target: 0.5, fighter: 'Twin', from: 6, to: 6 };
    expect((await balance(mirror(), { ...aim, vary: 'agility' }, session(1))).vary).toBe('Agilité');
    await expect(balance(mirror(), { ...aim, vary: 'luck' }, session(1))).rejects.toThrow(/count, rank, Vigueur/);
    await expect(balance(mirror(), { ...aim, from: 7 }, session(1))).rejects.toThrow('the lower first');
  });

  test('offers a weapon’s numbers under the weapon’s name, and none of the user’s own keys', () => {
    const armed = scenario([aethys({ weapons: [{ name: 'Lance', damage: 30 }], 'x-age': 17 })]);
    const names = knobsOf(rulesOf(armed), armed.entrants[0]).map(({ name }) => name);
    expect(names).toContain('weapons.Lance.damage');
    expect(names).not.toContain('x-age');
  });
});
