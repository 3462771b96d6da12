import { seededDice } from '../../../dice/dice';
import { throwGroup, scoreOf, groupOf } from '../../../dice/group';
import { evaluate, type Scope } from '../../../formula/evaluate';
import { nodesIn } from '../../../formula/tree';
import { unlessRefused } from '../../../refusal';
import type { GameRoll } from './rulebook';

const TRIES = 4000;
const USUAL_VALUES = [0, 1, 2, 3, 4, 5, 8, 10, 12, 15, 20, 30, 50, 75, 100];

export interface Gap {
  readonly total: number;
  /** The other words of the tests, as they are written, with the values for which it happens. */
  readonly values: readonly (readonly [word: string, value: number])[];
}

/**
 * A result that none of a roll's outcomes takes. Tests can read any trait, so there is no going through every case: this
 * rolls the dice many times, always alike, on usual scores and on those next to the numbers that the tests hold.
 */
export function uncoveredResult({ expression, outcomes, words }: GameRoll): Gap | undefined {
  const tests = outcomes.flatMap(({ when }) => when ?? []);
  if (tests.length === 0 || tests.length < outcomes.length) return undefined;
  const written = tests
    .flatMap(({ addends }) => addends.flatMap(({ node }) => nodesIn(node)))
    .flatMap((node) => (node.kind === 'number' ? [-1, 0, 1].map((step) => Math.round(node.value) + step) : []));
  const candidates = [...new Set([...USUAL_VALUES, ...written.filter((value) => value >= 0)])].slice(0, 200);
  const names = new Map(words.map(({ key, text }) => [key, text]));
  for (const variable of ['total', 'natural']) names.delete(variable);
  const dice = seededDice(1);
  for (let tried = 0; tried < TRIES; tried++) {
    const picks = dice.roll(names.size, candidates.length);
    const values = new Map([...names.keys()].map((key, index) => [key, candidates[(picks[index] ?? 1) - 1] ?? 0]));
    let natural = 0;
    const scope: Scope = {
      word: ({ key }) => values.get(key) ?? 0,
      dice(shape) {
        const group = groupOf(shape, false);
        const scored = scoreOf(group, throwGroup(group, dice));
        natural += scored;
        return scored;
      },
    };
    const total = unlessRefused(() => evaluate(expression, scope));
    if (total === undefined) continue;
    values.set('total', total).set('natural', natural);
    if (tests.every((test) => unlessRefused(() => evaluate(test, scope)) === 0))
      return { total, values: [...names].map(([key, text]) => [text, values.get(key) ?? 0]) };
  }
  return undefined;
}
