import { expect, test } from 'vitest';
import { Forecaster } from '../../../src/table/session/forecaster';
import { turn } from '../../engine/systems/saint-seiya/characters';

const attack = { do: 'attack', by: 'Aethys', target: 'Morvax' };
const pray = { do: 'pray', by: 'Aethys' };

test('other work gets its turn while a forecast is worked out', async () => {
  let turns = 0;
  const other = setInterval(() => turns++);
  const answer = await new Forecaster().ask(turn().fight, attack, true);
  clearInterval(other);
  expect(answer.boosting.forGoal).toHaveLength(3);
  expect(turns).toBeGreaterThan(1);
});

test('a question about a fight that has moved on is dropped', async () => {
  const forecaster = new Forecaster();
  const [old, current] = await Promise.all([turn(), turn()].map(({ fight }) => forecaster.ask(fight, pray, false)));
  expect(old).toBeUndefined();
  expect(current.chance).toBeCloseTo(0.5, 12);
});

test('a newer form drops the older one but no badge, and the older can be asked again', async () => {
  const [forecaster, { fight }] = [new Forecaster(), turn()];
  const answers = await Promise.all([
    forecaster.ask(fight, pray, false),
    forecaster.ask(fight, { ...pray, cosmos: 1 }, true),
    forecaster.ask(fight, { ...pray, cosmos: 2 }, true),
  ]);
  answers.push(await forecaster.ask(fight, { ...pray, cosmos: 1 }, true));
  expect(answers.map((answer) => answer?.chance.toFixed(2))).toEqual(['0.50', undefined, '0.70', '0.60']);
});
