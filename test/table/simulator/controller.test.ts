import { describe, expect, onTestFinished, test } from 'vitest';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { SimulationController } from '../../../src/table/simulator/controller';
import { WorkerPool } from '../../../src/table/simulator/pool';
import { campaignOf, sampleFiles } from '../../support/campaign';
import { RANGE, tableWith } from '../../support/session';

const settings = { runs: 20, seed: 1, limit: null };
const files = sampleFiles('saint-seiya');

function controllerOf(worker = inThisThread) {
  const { library } = campaignOf(files);
  const seen = { states: [], fights: [], started: 0, running: 0 };
  const startWorker = () => {
    seen.started++;
    seen.running++;
    return { ...worker(), stop: () => seen.running-- };
  };
  const pool = new WorkerPool({ cores: 2, startWorker });
  onTestFinished(() => pool.dispose());
  const controller = new SimulationController(library, pool, {
    changed() {
      seen.states.push(controller.state);
      seen.onChange?.();
    },
    showFight: (sample) => seen.fights.push(sample),
  });
  const editMorvax = (change) =>
    library.edit('/campaign/morvax.character.yaml', change(files['morvax.character.yaml']));
  return { controller, library, seen, editMorvax };
}

test('a simulation shows its progress and a first estimate, which it refines up to its report', async () => {
  const { controller, seen } = controllerOf();
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: 300 } });
  expect(seen.states[0].running).toEqual({ job: 'simulate', done: 0 });
  const shown = seen.states.flatMap(({ running, report }) => (running && report ? report.figures.runs : []));
  expect(shown[0]).toBeLessThan(30);
  expect(shown.length).toBeGreaterThan(2);
  expect(shown).toEqual(shown.toSorted((one, other) => one - other));
  expect(seen.states.at(-1)).toMatchObject({
    running: null,
    report: { stale: false, figures: { runs: 300, seed: 1 } },
  });
});

test('a result that still comes after cancelling is not shown, and the same workers play the next run', async () => {
  const { controller, seen } = controllerOf();
  const job = controller.handle({ do: 'simulate', settings: { ...settings, runs: 3 } });
  await controller.handle({ do: 'cancel' });
  await job;
  expect(controller.state).toMatchObject({ running: null, report: null, problem: null });
  await controller.handle({ do: 'simulate', settings });
  expect([controller.state.report.figures.runs, seen.started, seen.running]).toEqual([20, 2, 2]);
});

test('a million that is cancelled keeps its estimate, which is the report of that many fights', async () => {
  const { controller, seen } = controllerOf();
  seen.onChange = () => controller.state.report && controller.stop();
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: 1e6 } });
  const { figures } = controller.state.report;
  expect(figures.runs).toBeLessThan(100);
  seen.onChange = undefined;
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: figures.runs } });
  expect(controller.state.report.figures).toEqual(figures);
});

test.each([
  ['a simulation', { do: 'simulate' }],
  ['Balance', { do: 'balance', aim: { target: 0.6, fighter: 'Morvax', vary: 'life' } }],
])('%s stops once its encounter is deleted', async (_, message) => {
  let played = 0;
  const { controller, library } = controllerOf(() => {
    const { play } = inThisThread();
    return {
      play(batch) {
        played += batch.count;
        library.remove(file);
        return play(batch);
      },
    };
  });
  const file = controller.encounterFile;
  const { text } = library.file(file);
  await controller.handle({ ...message, settings: { ...settings, runs: 2000 } });
  expect(played).toBeGreaterThan(0);
  expect(played).toBeLessThan(2000);
  library.set(file, text);
  expect(controller.state).toMatchObject({ running: null, report: null, balance: null, problem: null });
});

test('a worker that dies is told of and stopped, and its estimate is withdrawn', async () => {
  const { controller, seen } = controllerOf(() => {
    const { play } = inThisThread();
    return { play: (batch) => (batch.first > 50 ? Promise.reject(new Error('out of memory')) : play(batch)) };
  });
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: 5000 } });
  expect(seen.states.some(({ report }) => report)).toBe(true);
  expect(controller.state).toMatchObject({
    running: null,
    report: null,
    problem: expect.stringContaining('out of memory'),
  });
  expect(seen.running).toBeLessThan(seen.started);
});

test('after an edit the report is marked as stale, and its fights still replay as they were played', async () => {
  const { controller, seen, editMorvax } = controllerOf();
  await controller.handle({ do: 'simulate', settings });
  await controller.handle({ do: 'open', run: 7 });
  editMorvax((text) => text.replace(/^life:.*/m, 'life: 1'));
  await controller.handle({ do: 'open', run: 7 });
  expect(controller.state.report.stale).toBe(true);
  expect(seen.fights[1].steps).toEqual(seen.fights[0].steps);
});

test('a chosen tactic is the one that is played', async () => {
  const { controller } = controllerOf();
  await controller.handle({ do: 'tactic', who: 'Morvax', kind: 'fighter', tactic: 'aggressive' });
  await controller.handle({ do: 'simulate', settings });
  expect(controller.state.report.figures.fighters.map(({ tactic }) => tactic)).toEqual(['balanced', 'aggressive']);
});

test('a broken sheet is named with its line, and nothing starts', async () => {
  const { controller, seen, editMorvax } = controllerOf();
  editMorvax((text) => text.replace(/^rank:.*/m, 'rank: many'));
  await controller.handle({ do: 'simulate', settings });
  expect(controller.state).toMatchObject({
    lineup: null,
    problem: expect.stringMatching(/morvax\.character\.yaml:\d+/),
  });
  expect(seen.states.some(({ running }) => running)).toBe(false);
});

test('a billion runs are refused with the limit, and the last report stays', async () => {
  const { controller } = controllerOf();
  await controller.handle({ do: 'simulate', settings });
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: 1e9 } });
  expect(controller.state).toMatchObject({
    problem: expect.stringContaining('1000000'),
    report: { figures: { runs: 20 } },
  });
});

describe('in a session', () => {
  const encounter = (name, foes = 'Garde') => `- { name: ${name}, sides: { PJ: [Ana], Foes: [${foes}] } }\n`;
  const FILES = { ...RANGE, 'z.encounter.yaml': encounter('Y', 'Garde x2') + encounter('Z', 'Loup') };

  async function simulated(index) {
    const table = await tableWith(FILES);
    const { simulator } = table.session;
    await simulator.handle({ do: 'choose', encounter: table.key('z.encounter.yaml', index) });
    await simulator.handle({ do: 'simulate', settings });
    const shown = () => {
      const { encounters, chosen, report } = simulator.state;
      return [encounters.find(({ value }) => value === chosen).label, report?.figures.fighters.at(-1).name];
    };
    return { table, simulator, shown, library: table.session.host.library };
  }

  test('the lens runs with the settings that are shown, and not with those of the last run', async () => {
    const { table } = await simulated(0);
    await table.panel.ask('simulation', { message: { do: 'settings', settings: { runs: 7, seed: 5, limit: 9 } } });
    await table.panel.ask('encounter', { sheet: table.key('e.encounter.yaml'), action: 'simulate' });
    expect(table.panel.shown.simulation.report.figures).toMatchObject({ runs: 7, seed: 5, length: { limit: 9 } });
  });

  test.each([
    ['the panel stops', (table) => table.panel, null],
    ['one of two panels leaves', (table) => table.openPanel(), { job: 'simulate' }],
    ['the players’ view leaves', (table) => table.openPlayers(), { job: 'simulate' }],
  ])('closing %s the fights that are being played', async (_, pageOf, running) => {
    const { table, simulator } = await simulated(0);
    const page = await pageOf(table);
    const job = simulator.handle({ do: 'simulate', settings: { ...settings, runs: 50 } });
    page.close();
    expect(simulator.state).toMatchObject({ running });
    await job;
    expect(simulator.state.report.figures.runs).toBe(running ? 50 : settings.runs);
  });

  test('a report follows its encounter to another file, and shows under no other meanwhile', async () => {
    const { library, shown } = await simulated(1);
    library.remove('/campaign/z.encounter.yaml');
    expect(shown()).toEqual(['E', undefined]);
    library.set('/campaign/w.encounter.yaml', FILES['z.encounter.yaml']);
    expect(shown()).toEqual(['Z', 'Loup']);
  });

  test.each([
    ['is given another name', 1, encounter('Y', 'Garde x2') + encounter('Zoo', 'Loup'), ['Zoo', 'Loup']],
    ['has another written above it', 1, encounter('X') + FILES['z.encounter.yaml'], ['Z', 'Loup']],
    ['is deleted, and another takes its place', 0, encounter('Z', 'Loup'), ['E', undefined]],
  ])('a report stays with an encounter that %s', async (_, index, text, wanted) => {
    const { table, shown } = await simulated(index);
    await table.edit('z.encounter.yaml', () => text);
    expect(shown()).toEqual(wanted);
  });

  test('a side’s tactic replaces those of its fighters, and goes to the copies that are added later', async () => {
    const { table, simulator } = await simulated(0);
    const played = () => simulator.state.lineup.sides[1].fighters.map(({ tactic }) => tactic);
    await simulator.handle({ do: 'tactic', who: 'Garde 1', kind: 'fighter', tactic: 'random' });
    await simulator.handle({ do: 'tactic', who: 'Foes', kind: 'side', tactic: 'reckless' });
    await simulator.handle({ do: 'tactic', who: 'Garde 2', kind: 'fighter', tactic: 'steady' });
    await table.edit('z.encounter.yaml', (text) => text.replace('x2', 'x3'));
    expect(played()).toEqual(['reckless', 'steady', 'reckless']);
  });
});
