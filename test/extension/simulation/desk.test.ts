import { expect, test } from 'vitest';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { Desk } from '../../../src/extension/simulation/desk';
import { isSimulationMessage } from '../../../src/extension/simulation/messages';
import { campaignOf, sampleFiles } from '../../support/campaign';

const settings = { runs: 20, seed: 1, limit: null };
const files = sampleFiles('saint-seiya');

function deskOf(worker = inThisThread) {
  const { library } = campaignOf(files);
  const seen = { states: [], fights: [], running: 0 };
  const startWorker = () => {
    seen.running++;
    return { ...worker(), stop: () => seen.running-- };
  };
  const desk = new Desk(
    library,
    { cores: 2, startWorker },
    {
      changed: () => seen.states.push(desk.state),
      showFight: (sample) => seen.fights.push(sample),
    },
  );
  const editMorvax = (change) =>
    library.edit('/campaign/morvax.character.yaml', change(files['morvax.character.yaml']));
  return { desk, seen, editMorvax };
}

test('a simulation shows its progress, then its report, and leaves no worker running', async () => {
  const { desk, seen } = deskOf();
  await desk.handle({ do: 'simulate', settings });
  expect(seen.states[0].running).toEqual({ job: 'simulate', done: 0 });
  expect(seen.states.at(-1)).toMatchObject({ running: null, report: { stale: false, figures: { runs: 20, seed: 1 } } });
  expect(seen.running).toBe(0);
});

test('cancelling stops the workers, and a result that still comes is not shown', async () => {
  const { desk, seen } = deskOf();
  const job = desk.handle({ do: 'simulate', settings: { ...settings, runs: 3 } });
  await desk.handle({ do: 'cancel' });
  await job;
  expect([seen.running, desk.state.running, desk.state.report]).toEqual([0, null, null]);
});

test('a worker that dies is told of, and the others are stopped', async () => {
  const { desk, seen } = deskOf(() => ({ play: () => Promise.reject(new Error('out of memory')) }));
  await desk.handle({ do: 'simulate', settings: { ...settings, runs: 5000 } });
  expect(desk.state).toMatchObject({ running: null, problem: expect.stringContaining('out of memory') });
  expect(seen.running).toBe(0);
});

test('after an edit the report is marked as stale, and its fights still replay as they were played', async () => {
  const { desk, seen, editMorvax } = deskOf();
  await desk.handle({ do: 'simulate', settings });
  await desk.handle({ do: 'open', run: 7 });
  editMorvax((text) => text.replace(/^life:.*/m, 'life: 1'));
  await desk.handle({ do: 'open', run: 7 });
  expect(desk.state.report.stale).toBe(true);
  expect(seen.fights[1].steps).toEqual(seen.fights[0].steps);
});

test('a chosen tactic is the one that is played', async () => {
  const { desk } = deskOf();
  await desk.handle({ do: 'tactic', fighters: ['Morvax'], tactic: 'aggressive' });
  await desk.handle({ do: 'simulate', settings });
  expect(desk.state.report.figures.fighters.map(({ tactic }) => tactic)).toEqual(['balanced', 'aggressive']);
});

test('a broken sheet is named with its line, and nothing starts', async () => {
  const { desk, seen, editMorvax } = deskOf();
  editMorvax((text) => text.replace(/^rank:.*/m, 'rank: many'));
  await desk.handle({ do: 'simulate', settings });
  expect(desk.state).toMatchObject({ lineup: null, problem: expect.stringMatching(/morvax\.character\.yaml:\d+/) });
  expect(seen.states.some(({ running }) => running)).toBe(false);
});

test('a billion runs are refused with the limit, and the last report stays', async () => {
  const { desk } = deskOf();
  await desk.handle({ do: 'simulate', settings });
  await desk.handle({ do: 'simulate', settings: { ...settings, runs: 1e9 } });
  expect(desk.state).toMatchObject({ problem: expect.stringContaining('1000000'), report: { figures: { runs: 20 } } });
});

test('only messages of the right shape are taken from the panel', () => {
  const aim = { target: 0.5, fighter: 'Morvax' };
  const good = [{ do: 'cancel' }, { do: 'simulate', settings }, { do: 'balance', settings, aim }];
  const bad = [
    null,
    'cancel',
    { do: 'toString' },
    { do: 'open', run: '1' },
    { do: 'balance', settings, aim: { ...aim, to: 'x' } },
  ];
  expect([good.every(isSimulationMessage), bad.some(isSimulationMessage)]).toEqual([true, false]);
});
