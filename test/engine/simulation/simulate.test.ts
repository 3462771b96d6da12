import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/engine/fight/apply';
import { emptyFight, outcomeOf } from '../../../src/engine/fight/fight';
import { Refusal } from '../../../src/engine/refusal';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { estimates } from '../../../src/engine/simulation/estimate';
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

const slow = (delay) => {
  const worker = inThisThread();
  return { play: (batch) => new Promise((done) => setTimeout(done, delay)).then(() => worker.play(batch)) };
};

describe('a simulation', () => {
  test('gives one result for one seed, however its workers share the fights', async () => {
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

  test('gives on its way the reports of shorter simulations, whichever batch comes back first', async () => {
    const partial = [];
    const onProgress = (_done, soFar) => partial.push(soFar());
    await simulate(scenario(), session(40, { workers: [slow(9), slow(0), slow(3)], onProgress }));
    expect(partial.length).toBeGreaterThan(1);
    for (const report of partial) expect(report).toEqual(await simulate(scenario(), session(report.runs)));
  });

  test('gives out no batch once it is cancelled', async () => {
    const [cancel, worker, given] = [new AbortController(), inThisThread(), []];
    const workers = [{ play: (batch) => given.push(batch) && worker.play(batch) }];
    const options = session(1e6, { workers, signal: cancel.signal, onProgress: () => cancel.abort() });
    await expect(simulate(scenario(), options)).rejects.toThrow('aborted');
    expect(given).toHaveLength(1);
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

  test('tell a side from the fighter who has its name', () => {
    const entrants = entrantsOf({ Aethys: [aethys(), twin()], Foes: [morvax()] });
    const played = (kind) => stageOf({ ...scenario(), entrants, tactics: [{ who: 'Aethys', kind, tactic: 'random' }] });
    expect(played('fighter').tactics).toEqual(['random', 'balanced', 'balanced']);
    expect(played('side').tactics).toEqual(['random', 'random', 'balanced']);
  });

  test('that are misspelt, or given to nobody, are refused with the nearest name', () => {
    expect(() => checkChoices(crowd([{ tactic: 'agressive' }]))).toThrow('Did you mean “aggressive”?');
    expect(() => checkChoices(crowd([{ who: 'Morvex', tactic: 'random' }]))).toThrow('Did you mean “Morvax”?');
  });
});

test('a weapon’s numbers can be varied under the weapon’s name, and none of the user’s own keys', () => {
  const armed = scenario([aethys({ weapons: [{ name: 'Lance', damage: 30 }], 'x-age': 17 })]);
  const names = knobsOf(rulesOf(armed), armed.entrants[0]).map(({ name }) => name);
  expect(names).toContain('weapons.Lance.damage');
  expect(names).not.toContain('x-age');
});

describe('an estimate', () => {
  async function roundsOf(asked, workers = [inThisThread()]) {
    const rounds = [];
    for await (const round of estimates(asked, { seed: 3, workers })) rounds.push(round);
    return rounds;
  }

  test('of a sure win ends after 125 fights, the fewest that leave less than 3 points to luck', async () => {
    // With no loss, Wilson's lower bound is n / (n + 1.96²), which passes 0.97 at n = 124.2.
    const rounds = await roundsOf(scenario([aethys()], [morvax({ life: 1, skills: {}, techniques: [], damage: 0 })]));
    expect(rounds.at(-1)).toMatchObject({ runs: 125, isFinal: true, sides: [{ winRate: 1 }, { winRate: 0 }] });
    expect(rounds[0].runs).toBeLessThan(10);
  });

  test('of an even fight narrows to 3 points, and is the same with three workers', async () => {
    const even = scenario([aethys({ life: 20 })], [twin({ life: 20 })]);
    const rounds = await roundsOf(even);
    const { runs, sides } = rounds.at(-1);
    // 1.96² × 0.25 / 0.03² is 1,067.
    expect(Math.abs(runs - 1067)).toBeLessThan(60);
    for (const { winRate, interval } of sides)
      for (const bound of interval) expect(Math.abs(bound - winRate)).toBeLessThanOrEqual(0.03);
    expect(await roundsOf(even, [slow(2), slow(0), slow(1)])).toEqual(rounds);
  });

  test('of long fights ends early, with the wider margin that it has reached', async () => {
    const worker = inThisThread();
    const play = async (batch) => ({ tally: { ...(await worker.play(batch)).tally, commands: batch.count * 20_000 } });
    const last = (await roundsOf(scenario(), [{ play }])).at(-1);
    expect(last.isFinal).toBe(true);
    expect(last.runs).toBeLessThanOrEqual(50);
    expect(last.margin).toBeGreaterThan(0.03);
  });
});
