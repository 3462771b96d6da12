import { expect } from 'vitest';
import { apply } from '../../../src/engine/fight/apply';
import { Simulator } from '../../../src/engine/simulation/play';

const stateOf = ({ fighters, order, turn, board }) =>
  JSON.stringify([order, turn, board, fighters.map((fighter) => ({ ...fighter, character: undefined }))]);

/** The quick way and the table's way must lead to the same fight, after every command. Gives its ending. */
export function expectSameFight(stage, seed, run) {
  const simulator = new Simulator(stage);
  const quick = [];
  const ending = simulator.count(seed, run, (fight) => quick.push(stateOf(fight)));
  const { steps, winner, length } = simulator.record(seed, run);
  let { fight } = stage;
  const recorded = steps.map(({ events }) => stateOf((fight = apply(fight, events))));
  expect(quick).toEqual(recorded);
  expect([ending.winner, ending.length]).toEqual([winner, length]);
  return ending;
}
