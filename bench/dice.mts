import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import type { Check } from '../src/engine/dice/check';
import { bundled } from './support/bundled.mts';
import { median, report, timings } from './report.mts';

const EXPRESSION = '1d10! + 12';
const ROUNDS = 15;
const ROLLS = 5000;

const { chanceOf, parseExpression, percent, planFreeDice, rollCheck, seededDice } =
  await bundled<typeof import('./support/dice.mts')>('dice.mts');
const dice = seededDice(1);
const plan = (text: string): Check => planFreeDice(parseExpression(text));

/** The microseconds that one roll takes. Its mean is checked, so that neither side can skip the work. */
function timeOf(roll: () => number): number {
  let sum = 0;
  const start = performance.now();
  for (let made = 0; made < ROLLS; made++) sum += roll();
  const time = ((performance.now() - start) * 1000) / ROLLS;
  if (Math.abs(sum / ROLLS - (12 + 55 / 9)) > 0.5) throw new Error(`${EXPRESSION} averaged ${sum / ROLLS}.`);
  return time;
}

// The two take turns, so that a busy moment of the machine slows both.
const rounds = Array.from({ length: ROUNDS }, () => ({
  ours: timeOf(() => rollCheck(plan(EXPRESSION), dice).total),
  theirs: timeOf(() => new DiceRoll(EXPRESSION).total),
}));
const [ours, theirs] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.theirs))];
report(`Parse and roll ${EXPRESSION}`, ours, 'µs');
report('The same with @dice-roller/rpg-dice-roller', theirs, 'µs');
report('Paravent’s speed against it', theirs / ours, 'times', { atLeast: 10 });

const scionPool = (count: number): Check => ({
  reading: 'successes',
  dice: [{ count, sides: 10, scores: [0, 0, 0, 0, 0, 0, 1, 1, 1, 2] }],
  bonus: 0,
  bonusIfScored: 4,
  difficulty: 30,
  terms: [],
});
const lenses = {
  '1d10! + 12 vs 15': plan('1d10! + 12 vs 15'),
  '12d6 vs 40': plan('12d6 vs 40'),
  '1d100 vs 46': plan('1d100 vs 46'),
  '60 Scion dice': scionPool(60),
  '100d100 vs 5100': plan('100d100 vs 5100'),
};
let unseen = 0;
for (const [name, check] of Object.entries(lenses)) {
  // A group of no dice changes nothing but the cache's key.
  const fresh = (): Check => ({ ...check, dice: [...check.dice, { count: 0, sides: ++unseen }] });
  const cold = await timings(200, () => percent(chanceOf(fresh())));
  report(`Odds for a lens, not cached: ${name}`, median(cold), 'ms', { under: 1 });
}
for (const text of ['20d10kh10 vs 80', '6d10!kh3 vs 25']) {
  const check = plan(text);
  const cold = await timings(50, () => chanceOf({ ...check, dice: [...check.dice, { count: 0, sides: ++unseen }] }));
  report(`Odds of keeping dice, not cached, at worst: ${text}`, Math.max(...cold), 'ms', { under: 20 });
}
const cached = await timings(1000, () => percent(chanceOf(lenses['1d10! + 12 vs 15'])));
report('Odds for a lens, cached: 1d10! + 12 vs 15', median(cached), 'ms', { under: 1 });
