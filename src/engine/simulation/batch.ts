import { language, setLanguage, type Language } from '../../text/translate';
import { Refusal, type FailedFormula } from '../refusal';
import { stageOf, type Scenario, type Stage } from './scenario';
import { tallyOf, type Tally } from './tally';

/** Some fights for one worker to play. */
export interface Batch {
  /** The scenario as JSON. A worker that sees the same text again keeps its stage, and the caches keyed on it. */
  readonly scenario: string;
  readonly language: Language;
  readonly seed: number;
  readonly first: number;
  readonly count: number;
}

/** An error does not cross between threads as what it was, so it is sent as data. */
export type BatchReply =
  { readonly tally: Tally } | { readonly error: string; readonly refused: boolean; readonly formula?: FailedFormula };

/** Where batches are played: a thread, a web worker or the caller's own thread. It is given one at a time. */
export interface SimulationWorker {
  play(batch: Batch): Promise<BatchReply>;
  stop(): void;
}

/** What a worker does with each batch that it is sent. */
export function batchPlayer(): (batch: Batch) => BatchReply {
  let last: { readonly scenario: string; readonly stage: Stage } | undefined;
  return ({ scenario, language: asked, seed, first, count }) => {
    try {
      if (asked !== language()) setLanguage(asked);
      if (last?.scenario !== scenario) last = { scenario, stage: stageOf(JSON.parse(scenario) as Scenario) };
      return { tally: tallyOf(last.stage, seed, first, count) };
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message, refused: true, formula: error.formula };
      return { error: error instanceof Error ? error.message : String(error), refused: false };
    }
  };
}

export function inThisThread(): SimulationWorker {
  const play = batchPlayer();
  return { play: (batch) => Promise.resolve(play(batch)), stop: () => undefined };
}
