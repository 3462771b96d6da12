import type { Encounter } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { estimates, type Estimate } from '../../engine/simulation/estimate';
import { withFormulaLocated } from '../../engine/simulation/play';
import { scenarioOf } from '../../engine/simulation/scenario';
import { problemOf } from './encounters';
import type { WorkerPool } from './pool';

/** Always the same dice, so that a rate moves when the sheets do, and not by luck. */
const SEED = 1;
/** Ended estimates are kept, for an undo or a return to a tab. */
const MOST_KEPT = 20;

/** It has neither until the first fights are played. */
export interface WinRate {
  readonly estimate?: Estimate;
  readonly problem?: string;
}

interface Job {
  readonly cancel: AbortController;
  found: WinRate;
}

export function hasEnded({ estimate, problem }: WinRate): boolean {
  return problem !== undefined || estimate?.isFinal === true;
}

/** The win rates of the encounters that are on screen, as their sheets read now. */
export class WinRates {
  /** By scenario, as JSON. So an edit that changes nothing of the fight plays nothing again. */
  private readonly jobs = new Map<string, Job>();
  private readonly keys = new WeakMap<Encounter, string>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly library: Library,
    private readonly pool: WorkerPool,
  ) {}

  /** To call with all the encounters on screen, whenever they or any sheet change. Work on others is dropped. */
  follow(sheets: readonly Sheet[]): void {
    const encounters = sheets.flatMap((sheet) => this.encounterOf(sheet) ?? []);
    const wanted = new Map(encounters.map((encounter) => [this.keyOf(encounter), encounter]));
    for (const [key, { cancel, found }] of this.jobs) {
      if (wanted.has(key) || (hasEnded(found) && !found.problem && this.jobs.size <= MOST_KEPT)) continue;
      cancel.abort();
      this.jobs.delete(key);
    }
    for (const [key, encounter] of wanted) {
      if (this.jobs.has(key)) continue;
      const job = { cancel: new AbortController(), found: {} };
      this.jobs.set(key, job);
      void this.run(job, encounter);
    }
  }

  /** `undefined` for an encounter that is broken, or is not followed. */
  of(sheet: Sheet): WinRate | undefined {
    const encounter = this.encounterOf(sheet);
    return encounter && this.jobs.get(this.keyOf(encounter))?.found;
  }

  onChange(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  private encounterOf(sheet: Sheet): Encounter | undefined {
    return this.library.campaignOf(sheet.file.path)?.encounter(sheet);
  }

  private keyOf(encounter: Encounter): string {
    const key = this.keys.get(encounter) ?? JSON.stringify(scenarioOf(encounter));
    this.keys.set(encounter, key);
    return key;
  }

  private async run(job: Job, encounter: Encounter): Promise<void> {
    const { signal } = job.cancel;
    const tell = (found: WinRate): void => {
      if (signal.aborted) return;
      job.found = found;
      for (const listener of this.listeners) listener();
    };
    try {
      await withFormulaLocated(encounter.source, async () => {
        const playing = { ...this.pool.lend(signal), seed: SEED };
        for await (const estimate of estimates(scenarioOf(encounter), playing)) tell({ estimate });
      });
    } catch (error) {
      tell({ problem: problemOf(error) });
    }
  }
}
