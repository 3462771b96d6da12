import { expect, onTestFinished, test } from 'vitest';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { wordEstimate } from '../../../src/engine/simulation/wording';
import { WorkerPool } from '../../../src/table/simulator/pool';
import { WinRates } from '../../../src/table/simulator/win-rates';
import { campaignOf } from '../../support/campaign';
import { idle, RANGE } from '../../support/session';

const archer = (name, damage) =>
  `name: ${name}\nlife: 5\nskills: { Tir: 90 }\nweapons: [{ name: Arc, skill: Tir, damage: ${damage}, range: ranged }]\n`;
const UNARMED = (name) => `name: ${name}\nlife: 5\nskills: { Tir: 1 }\n`;
const FILES = { ...RANGE, 'ana.character.yaml': archer('Ana', 50), 'garde.character.yaml': UNARMED('Garde') };

function ratesOf(files = FILES) {
  const { library, sheet } = campaignOf(files);
  const [played, worker] = [{ fights: 0 }, inThisThread()];
  const play = (batch) => (played.fights += batch.count) && worker.play(batch);
  const pool = new WorkerPool({ cores: 1, startWorker: () => ({ ...worker, play }) });
  onTestFinished(() => pool.dispose());
  const rates = new WinRates(library, pool);
  const follow = () => rates.follow([sheet('E')]);
  const edit = (changes) => {
    for (const [file, text] of Object.entries(changes)) library.edit(`/campaign/${file}`, text);
    follow();
  };
  return { rates, played, follow, edit, found: () => rates.of(sheet('E')) };
}

const SWAPPED = { 'ana.character.yaml': UNARMED('Ana'), 'garde.character.yaml': archer('Garde', 50) };

test('an open encounter gets a rough rate, then one within 3 points, which follows its sheets', async () => {
  const { rates, follow, edit, found } = ratesOf();
  const told = [];
  rates.onChange(() => told.push(wordEstimate(found().estimate)));
  follow();
  expect(found()).toEqual({});
  await idle();
  expect([told[0], told.at(-1)]).toEqual(['Wins: PJ 100% · Foes 0% (±49)', 'Wins: PJ 100% · Foes 0% (±3)']);
  edit(SWAPPED);
  await idle();
  expect(told.at(-1)).toBe('Wins: PJ 0% · Foes 100% (±3)');
});

test('the run of an earlier text is dropped, and tells nothing', async () => {
  const { rates, played, follow, edit, found } = ratesOf();
  const told = [];
  rates.onChange(() => told.push(found().estimate.sides[0].winRate));
  follow();
  edit(SWAPPED);
  await idle();
  expect(new Set(told)).toEqual(new Set([0]));
  expect(played.fights).toBe(1 + found().estimate.runs);
});

test('nothing is played for an encounter that was never open, or that is closed', async () => {
  const { rates, played, follow, found } = ratesOf();
  await idle();
  expect([played.fights, found()]).toEqual([0, undefined]);
  follow();
  rates.follow([]);
  await idle();
  expect([played.fights, found()]).toEqual([1, undefined]);
});

test('nothing is played again for a comment, for another character or for an undo', async () => {
  const { played, edit, found } = ratesOf();
  edit(SWAPPED);
  await idle();
  edit(FILES);
  await idle();
  const { fights } = played;
  edit({ 'ana.character.yaml': `# Note\n${archer('Ana', 50)}`, 'loup.character.yaml': UNARMED('Loup') });
  edit(SWAPPED);
  expect([played.fights, found().estimate.isFinal]).toEqual([fights, true]);
});

test('a broken encounter has no rate, and a formula that fails in mid-fight gives its place', async () => {
  const { edit, found } = ratesOf();
  edit({ 'ana.character.yaml': 'name: Ana\nlife: beaucoup\n' });
  expect(found()).toBeUndefined();
  edit({ 'ana.character.yaml': archer('Ana', '10 / (1d2 - 1)') });
  await idle();
  expect(found()).toEqual({ problem: expect.stringMatching(/ana\.character\.yaml/) });
});
