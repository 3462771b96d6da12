import { expect, test } from 'vitest';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { SimulationController } from '../../../src/table/simulator/controller';
import { campaignOf, sampleFiles } from '../../support/campaign';

const settings = { runs: 20, seed: 1, limit: null };
const files = sampleFiles('saint-seiya');

function controllerOf(worker = inThisThread) {
  const { library } = campaignOf(files);
  const seen = { states: [], fights: [], running: 0 };
  const startWorker = () => {
    seen.running++;
    return { ...worker(), stop: () => seen.running-- };
  };
  const controller = new SimulationController(
    library,
    { cores: 2, startWorker },
    {
      changed: () => seen.states.push(controller.state),
      showFight: (sample) => seen.fights.push(sample),
    },
  );
  const editMorvax = (change) =>
    library.edit('/campaign/morvax.character.yaml', change(files['morvax.character.yaml']));
  return { controller, seen, editMorvax };
}

test('a simulation shows its progress, then its report, and leaves no worker running', async () => {
  const { controller, seen } = controllerOf();
  await controller.handle({ do: 'simulate', settings });
  expect(seen.states[0].running).toEqual({ job: 'simulate', done: 0 });
  expect(seen.states.at(-1)).toMatchObject({ running: null, report: { stale: false, figures: { runs: 20, seed: 1 } } });
  expect(seen.running).toBe(0);
});

test('cancelling stops the workers, and a result that still comes is not shown', async () => {
  const { controller, seen } = controllerOf();
  const job = controller.handle({ do: 'simulate', settings: { ...settings, runs: 3 } });
  await controller.handle({ do: 'cancel' });
  await job;
  expect([seen.running, controller.state.running, controller.state.report]).toEqual([0, null, null]);
});

test('a worker that dies is told of, and the others are stopped', async () => {
  const { controller, seen } = controllerOf(() => ({ play: () => Promise.reject(new Error('out of memory')) }));
  await controller.handle({ do: 'simulate', settings: { ...settings, runs: 5000 } });
  expect(controller.state).toMatchObject({ running: null, problem: expect.stringContaining('out of memory') });
  expect(seen.running).toBe(0);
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
  await controller.handle({ do: 'tactic', fighters: ['Morvax'], tactic: 'aggressive' });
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
