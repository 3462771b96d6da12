import type { Library } from '../../campaign/library';
import { Refusal } from '../../engine/refusal';
import { balance, USUAL_BALANCE_RUNS, type Aim, type Balance } from '../../engine/simulation/balance';
import type { SimulationWorker } from '../../engine/simulation/batch';
import type { SimulationReport } from '../../engine/simulation/report';
import { sampleOf, withFormulaLocated, type SampledFight } from '../../engine/simulation/play';
import type { Scenario } from '../../engine/simulation/scenario';
import { checkRuns, simulate, USUAL_RUNS, workersFor, type SimulationOptions } from '../../engine/simulation/simulate';
import { wordBalance, wordReport } from '../../engine/simulation/wording';
import { t } from '../../text/translate';
import type { SimulationMessage, SimulationSettings } from '../protocol/requests';
import { encountersIn, scenarioFor, type ListedEncounter } from './encounters';
import { lineupOf, type SimulationState } from './view';

/** The threads or web workers that simulated fights run on. */
export interface Workers {
  readonly cores: number;
  startWorker(): SimulationWorker;
}

export interface Outlets {
  changed(): void;
  showFight(sample: SampledFight): void;
}

/** A result keeps its scenario: its fights are replayed from that, whatever the sheets have become. */
interface Result<Figures> {
  readonly scenario: Scenario;
  readonly figures: Figures;
}

interface Job {
  readonly job: 'simulate' | 'balance';
  readonly workers: readonly SimulationWorker[];
  done: number;
}

function problemOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return error instanceof Refusal ? message : t('Paravent met a fault of its own: {message}', { message });
}

/** What is chosen, running and found in the simulator's tab. One job runs at a time. */
export class SimulationController {
  private chosen?: string;
  private readonly tactics = new Map<string, string>();
  private settings: SimulationSettings = { runs: USUAL_RUNS, seed: null, limit: null };
  private running?: Job;
  private report?: Result<SimulationReport>;
  private balance?: Result<Balance>;
  private problem?: string;

  constructor(
    private readonly library: Library,
    private readonly workers: Workers,
    private readonly outlets: Outlets,
  ) {}

  get state(): SimulationState {
    const { report, balance, running, settings } = this;
    const encounters = encountersIn(this.library);
    const encounter = this.encounter(encounters);
    let [lineup, problem, now]: [SimulationState['lineup'], string?, string?] = [null, this.problem];
    try {
      const scenario = encounter && this.scenario(encounter);
      if (scenario) [lineup, now] = [lineupOf(scenario), JSON.stringify(scenario)];
    } catch (error) {
      problem = problemOf(error);
    }
    const stale = ({ scenario: { limit, ...then } }: Result<unknown>): boolean => JSON.stringify(then) !== now;
    return {
      encounters: encounters.map(({ value, label }) => ({ value, label })),
      chosen: encounter?.value ?? null,
      lineup,
      settings,
      running: running ? { job: running.job, done: running.done } : null,
      report: report ? { figures: report.figures, wording: wordReport(report.figures), stale: stale(report) } : null,
      balance: balance
        ? { figures: balance.figures, summary: wordBalance(balance.figures), stale: stale(balance) }
        : null,
      problem: problem ?? null,
    };
  }

  /** The file of the encounter that is chosen. */
  get encounterFile(): string | undefined {
    return this.encounter()?.sheet.file.path;
  }

  /** Resolves when the job that the message starts has ended or failed. Never, if it is cancelled. */
  async handle(message: SimulationMessage): Promise<void> {
    this.problem = undefined;
    try {
      if (message.do === 'choose') this.choose(message.encounter);
      else if (message.do === 'tactic') for (const name of message.fighters) this.tactics.set(name, message.tactic);
      else if (message.do === 'cancel') this.stop();
      else if (message.do === 'open') this.open(message.run);
      else await this.run(message.settings, 'aim' in message ? message.aim : undefined);
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.outlets.changed();
  }

  stop(): void {
    for (const worker of this.running?.workers ?? []) worker.stop();
    this.running = undefined;
  }

  private encounter(among = encountersIn(this.library)): ListedEncounter | undefined {
    return among.find(({ value }) => value === this.chosen) ?? among[0];
  }

  private scenario(encounter: ListedEncounter): Scenario {
    const tactics = [...this.tactics].map(([who, tactic]) => ({ who, tactic }));
    return { ...scenarioFor(this.library, encounter), tactics };
  }

  private choose(encounter: string): void {
    if (encounter === this.chosen) return;
    this.stop();
    this.tactics.clear();
    [this.chosen, this.report, this.balance] = [encounter, undefined, undefined];
  }

  private open(run: number): void {
    if (!this.report) return;
    const { scenario, figures } = this.report;
    if (!Number.isInteger(run) || run < 1 || run > figures.runs)
      throw new Refusal(t('The fights are numbered from 1 to {runs}.', { runs: figures.runs }));
    this.outlets.showFight(sampleOf(this.encounter()?.sheet.name ?? '', scenario, figures.seed, run));
  }

  private async run(settings: SimulationSettings, aim?: Aim): Promise<void> {
    const encounter = this.encounter();
    if (!encounter) return;
    const runs = settings.runs ?? USUAL_RUNS;
    checkRuns(runs);
    const scenario = { ...this.scenario(encounter), limit: settings.limit ?? undefined };
    [this.chosen, this.settings] = [encounter.value, settings];
    this.stop();
    const workers = Array.from({ length: workersFor(runs, this.workers.cores) }, () => this.workers.startWorker());
    const job: Job = (this.running = { job: aim ? 'balance' : 'simulate', workers, done: 0 });
    const session: SimulationOptions = {
      runs: aim ? Math.min(runs, USUAL_BALANCE_RUNS) : runs,
      seed: Math.trunc(settings.seed ?? Math.random() * 1e6),
      workers,
      onProgress: (done) => {
        // Each fiftieth is enough for a bar.
        if (done < job.done + 0.02) return;
        job.done = done;
        this.outlets.changed();
      },
    };
    this.outlets.changed();
    try {
      const source = this.library.campaignOf(encounter.sheet.file.path)?.characterSource(scenario.system);
      const result = await withFormulaLocated(source, async () =>
        aim
          ? { balance: { scenario, figures: await balance(scenario, aim, session) } }
          : { report: { scenario, figures: await simulate(scenario, session) } },
      );
      if (this.running === job) Object.assign(this, result);
    } finally {
      if (this.running === job) this.stop();
    }
  }
}
