import { language, t } from '../../text/translate';
import { Refusal } from '../refusal';
import type { SimulationWorker } from './batch';
import { Stuck } from './play';
import { reportOf, type SimulationReport } from './report';
import { stageOf, type Scenario } from './scenario';
import { addTally, emptyTally } from './tally';

export const USUAL_RUNS = 10_000;
const MAX_RUNS = 1_000_000;

/** A batch holds about this many commands, whatever the fight's size, so that progress comes at an even pace. */
const BATCH_COMMANDS = 10_000;
const RUNS_PER_WORKER = 1000;
const MAX_USUAL_WORKERS = 8;

export interface SimulationOptions {
  readonly runs: number;
  readonly seed: number;
  /** The caller starts and stops them. To cancel, it stops them and lets the promise go. */
  readonly workers: readonly SimulationWorker[];
  /** Told how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export function checkRuns(runs: number): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS)
    throw new Refusal(t('A simulation plays 1 to {max} fights, not {runs}.', { max: MAX_RUNS, runs }));
}

/** How many workers are worth their start-up. */
export function workersFor(runs: number, cores: number): number {
  return Math.max(1, Math.min(cores, MAX_USUAL_WORKERS, Math.ceil(runs / RUNS_PER_WORKER)));
}

/** Plays fights 1 to `runs`. The report depends on the seed, and never on how the workers shared them. */
export async function simulate(
  scenario: Scenario,
  { runs, seed, workers, onProgress }: SimulationOptions,
): Promise<SimulationReport> {
  checkRuns(runs);
  const stage = stageOf(scenario);
  const order = { scenario: JSON.stringify(scenario), language: language(), seed };
  const sum = emptyTally(stage);
  let given = 0;
  const keepBusy = async (worker: SimulationWorker): Promise<void> => {
    while (given < runs) {
      const usual = Math.min((BATCH_COMMANDS * sum.runs) / (sum.commands + 1), (runs - given) / workers.length);
      const [first, count] = [given + 1, Math.max(1, Math.floor(usual))];
      given += count;
      const reply = await worker.play({ ...order, first, count });
      if ('error' in reply)
        throw reply.refused ? new Stuck(reply.error, { formula: reply.formula }) : new Error(reply.error);
      addTally(sum, reply.tally);
      onProgress?.(sum.runs / runs);
    }
  };
  await Promise.all(workers.map(keepBusy));
  return reportOf(stage, seed, sum);
}
