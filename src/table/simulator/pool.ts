import type { Batch, BatchReply, SimulationWorker } from '../../engine/simulation/batch';
import { MAX_USUAL_WORKERS, type Playing } from '../../engine/simulation/simulate';

/** The threads or web workers that simulated fights run on. */
export interface Workers {
  readonly cores: number;
  startWorker(): SimulationWorker;
}

/** Workers that have had nothing to do for this many milliseconds are let go, with their memory. */
export const IDLE_TIME = 5 * 60_000;
/** How long a worker may go on with a batch that was cancelled. One fight of a crowd can take much longer. */
export const GRACE_TIME = 1000;

type Timer = ReturnType<typeof setTimeout>;

/** Keeps workers between simulations, since a new one is slow until it has loaded and compiled the rules. */
export class WorkerPool {
  private readonly size: number;
  private readonly started = new Set<SimulationWorker>();
  private readonly free: SimulationWorker[] = [];
  /** How to give up on each batch that is being played, since a stopped worker never answers. */
  private readonly playing = new Set<() => void>();
  private readonly waiting: (() => void)[] = [];
  /** The batches that are being played, or whose turn has come. */
  private busy = 0;
  private idle?: Timer;
  private isDisposed = false;

  constructor(private readonly workers: Workers) {
    this.size = Math.max(1, Math.min(workers.cores, MAX_USUAL_WORKERS));
  }

  /** What one job plays on until `signal` is aborted. Jobs that run together take turns, batch by batch. */
  lend(signal: AbortSignal): Omit<Playing, 'seed'> {
    const worker = { play: (batch: Batch) => this.inTurn(batch, signal) };
    return { signal, workers: Array.from({ length: this.size }, () => worker) };
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.idle);
    for (const giveUp of this.playing) giveUp();
    this.stopAll();
  }

  private async inTurn(batch: Batch, signal: AbortSignal): Promise<BatchReply> {
    clearTimeout(this.idle);
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((go) => this.waiting.push(go));
    try {
      signal.throwIfAborted();
      if (this.isDisposed) throw new Error('The workers are gone.');
      return await this.play(batch, signal);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else if (--this.busy === 0 && !this.isDisposed) this.idle = setTimeout(() => this.stopAll(), IDLE_TIME);
    }
  }

  /** A worker that fails, or that is too long in ending a cancelled batch, is stopped. */
  private async play(batch: Batch, signal: AbortSignal): Promise<BatchReply> {
    const worker = this.free.pop() ?? this.workers.startWorker();
    this.started.add(worker);
    let grace: Timer | undefined;
    let giveUp = (): void => undefined;
    const onAbort = (): void => void (grace = setTimeout(giveUp, GRACE_TIME));
    signal.addEventListener('abort', onAbort);
    try {
      const reply = await new Promise<BatchReply>((resolve, reject) => {
        giveUp = () => reject(new Error('The worker was stopped.'));
        this.playing.add(giveUp);
        worker.play(batch).then(resolve, reject);
      });
      this.free.push(worker);
      return reply;
    } catch (error) {
      if (this.started.delete(worker)) worker.stop();
      throw error;
    } finally {
      signal.removeEventListener('abort', onAbort);
      this.playing.delete(giveUp);
      clearTimeout(grace);
    }
  }

  private stopAll(): void {
    for (const worker of this.started) worker.stop();
    this.started.clear();
    this.free.length = 0;
  }
}
