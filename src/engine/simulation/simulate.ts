import { language, t } from '../../text/translate';
import { Refusal } from '../refusal';
import type { Batch, SimulationWorker } from './batch';
import { Stuck } from './play';
import { reportOf, type SimulationReport } from './report';
import { stageOf, type Scenario, type Stage } from './scenario';
import { addTally, emptyTally, type Tally } from './tally';

export const USUAL_RUNS = 10_000;
const MAX_RUNS = 1_000_000;

/** A batch holds about this many commands, whatever the fight's size, so that progress comes at an even pace. */
const BATCH_COMMANDS = 10_000;
/** It also holds at most this many times the fights played so far, so that the first figures come at once. */
const BATCH_GROWTH = 8;
const RUNS_PER_WORKER = 1000;
export const MAX_USUAL_WORKERS = 8;

export interface Playing {
  readonly seed: number;
  /** The caller starts and stops them. */
  readonly workers: readonly Pick<SimulationWorker, 'play'>[];
  /** Once it is aborted, no batch is given out, and the simulation fails with its reason. */
  readonly signal?: AbortSignal;
}

export interface SimulationOptions extends Playing {
  readonly runs: number;
  /** Told how much is done, from 0 to 1. `soFar` gives the report that a simulation of that many fights would. */
  readonly onProgress?: (done: number, soFar: () => SimulationReport) => void;
}

export function checkRuns(runs: number): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS)
    throw new Refusal(t('A simulation plays 1 to {max} fights, not {runs}.', { max: MAX_RUNS, runs }));
}

/** How many workers are worth their start-up. */
export function workersFor(runs: number, cores: number): number {
  return Math.max(1, Math.min(cores, MAX_USUAL_WORKERS, Math.ceil(runs / RUNS_PER_WORKER)));
}

/**
 * A scenario's fights, from number 1. Batches are counted in the order of their fights, so at any moment the report
 * depends on the seed and on how many are counted, and never on how the workers shared them.
 */
export class Simulation {
  private readonly stage: Stage;
  private readonly order: Omit<Batch, 'first' | 'count'>;
  private readonly sum: Tally;
  /** The batches that came back before an earlier one, by their first fight. */
  private readonly early = new Map<number, Tally>();
  private given = 0;
  private hasFailed = false;

  constructor(
    scenario: Scenario,
    private readonly playing: Playing,
  ) {
    this.stage = stageOf(scenario);
    this.order = { scenario: JSON.stringify(scenario), language: language(), seed: playing.seed };
    this.sum = emptyTally(this.stage);
  }

  get played(): Readonly<Pick<Tally, 'runs' | 'commands'>> {
    return this.sum;
  }

  report(): SimulationReport {
    return reportOf(this.stage, this.order.seed, this.sum);
  }

  /** Plays the fights that are missing up to number `runs`. */
  async playUpTo(runs: number, onCounted?: () => void): Promise<void> {
    const { workers, signal } = this.playing;
    const keepBusy = async (worker: Playing['workers'][number]): Promise<void> => {
      while (this.given < runs && !this.hasFailed) {
        signal?.throwIfAborted();
        const [first, count] = [this.given + 1, this.batchSize((runs - this.given) / workers.length)];
        this.given += count;
        const reply = await worker.play({ ...this.order, first, count });
        signal?.throwIfAborted();
        if ('error' in reply)
          throw reply.refused ? new Stuck(reply.error, { formula: reply.formula }) : new Error(reply.error);
        if (this.count(first, reply.tally)) onCounted?.();
      }
    };
    try {
      await Promise.all(workers.map(keepBusy));
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  private batchSize(share: number): number {
    const { runs, commands } = this.sum;
    return Math.max(1, Math.floor(Math.min((BATCH_COMMANDS * runs) / (commands + 1), BATCH_GROWTH * runs, share)));
  }

  /** Whether the report has moved on. */
  private count(first: number, tally: Tally): boolean {
    const { early, sum } = this;
    const before = sum.runs;
    early.set(first, tally);
    for (let next; (next = early.get(sum.runs + 1));) {
      early.delete(sum.runs + 1);
      addTally(sum, next);
    }
    return sum.runs > before && !this.hasFailed;
  }
}

export async function simulate(scenario: Scenario, options: SimulationOptions): Promise<SimulationReport> {
  const { runs, onProgress } = options;
  checkRuns(runs);
  const simulation = new Simulation(scenario, options);
  await simulation.playUpTo(runs, () => onProgress?.(simulation.played.runs / runs, () => simulation.report()));
  return simulation.report();
}
