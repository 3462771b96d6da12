import type { Library } from '../../campaign/library';
import { Refusal } from '../../engine/refusal';
import { USUAL_BALANCE_RUNS, type Aim } from '../../engine/simulation/balance';
import { sampleOf, withFormulaLocated, type SampledFight } from '../../engine/simulation/play';
import type { SimulationReport } from '../../engine/simulation/report';
import { stageOf, type Scenario, type TacticChoice } from '../../engine/simulation/scenario';
import { checkRuns, simulate, USUAL_RUNS, type SimulationOptions } from '../../engine/simulation/simulate';
import { wordReport } from '../../engine/simulation/wording';
import { t } from '../../text/translate';
import type { SimulationMessage, SimulationSettings } from '../protocol/requests';
import type { PlannedEdit } from '../session/sheet-edits';
import { encountersIn, isSameFight, problemOf, scenarioFor, successorOf, type ListedEncounter } from './encounters';
import type { WorkerPool } from './pool';
import { findSetting, planSetting, settingView, type FoundSetting } from './setting';
import { lineupOf, type SimulationState } from './view';

/** Each fiftieth is enough for a bar. */
const DRAWN_STEP = 0.02;
/** A report of fewer fights would only flicker. */
const FIRST_SHOWN = 10;

export interface Outlets {
  changed(): void;
  showFight(sample: SampledFight): void;
  write(plan: () => PlannedEdit): Promise<unknown>;
}

interface Job {
  readonly job: 'simulate' | 'balance';
  readonly cancel: AbortController;
  done: number;
}

/** What is chosen, running and found for one encounter. */
interface Study {
  encounter: ListedEncounter;
  tactics: readonly TacticChoice[];
  running?: Job;
  /** It keeps its scenario: its fights are replayed from that, whatever the sheets have become. */
  report?: { readonly scenario: Scenario; readonly figures: SimulationReport };
  balance?: FoundSetting;
  problem?: string;
}

function scenarioIn({ encounter, tactics }: Study): Scenario {
  return { ...scenarioFor(encounter), tactics };
}

/** A side's tactic replaces those of its fighters. It is kept as the side's, so that new copies get it too. */
function withChoice(study: Study, choice: Required<TacticChoice>): TacticChoice[] {
  const { fighters } = stageOf(scenarioIn(study)).fight;
  const inSide = fighters.filter(({ side }) => choice.kind === 'side' && side === choice.who);
  const isReplaced = ({ who, kind }: TacticChoice): boolean =>
    (who === choice.who && kind === choice.kind) ||
    (kind === 'fighter' && inSide.some(({ name, baseName }) => who === name || who === baseName));
  return [...study.tactics.filter((earlier) => !isReplaced(earlier)), choice];
}

/** The simulator's tab. One job runs at a time. */
export class SimulationController {
  private study?: Study;
  private settings: SimulationSettings = { runs: USUAL_RUNS, seed: null, limit: null };

  constructor(
    private readonly library: Library,
    private readonly pool: WorkerPool,
    private readonly outlets: Outlets,
  ) {}

  get state(): SimulationState {
    const encounters = encountersIn(this.library);
    const study = this.shown(encounters);
    const { running, report, balance } = study ?? {};
    let [lineup, problem, now]: [SimulationState['lineup'], string?, Scenario?] = [null, study?.problem];
    try {
      now = study && scenarioIn(study);
      if (now) lineup = lineupOf(now);
    } catch (error) {
      problem = problemOf(error);
    }
    return {
      encounters: encounters.map(({ value, label }) => ({ value, label })),
      chosen: study?.encounter.value ?? null,
      lineup,
      settings: this.settings,
      running: running ? { job: running.job, done: running.done } : null,
      report: report
        ? { figures: report.figures, wording: wordReport(report.figures), stale: !isSameFight(report.scenario, now) }
        : null,
      balance: balance ? settingView(balance, now) : null,
      problem: problem ?? null,
    };
  }

  /** The file of the encounter that is chosen. */
  get encounterFile(): string | undefined {
    return this.shown()?.encounter.sheet.file.path;
  }

  /** Resolves when the job that the message starts has ended, failed or been cancelled. */
  async handle(message: SimulationMessage): Promise<void> {
    if ('settings' in message) this.settings = message.settings;
    const study = message.do === 'choose' ? this.studyOf(message.encounter) : this.shown();
    if (!study) return;
    if (study !== this.study) this.stop();
    this.study = study;
    study.problem = undefined;
    try {
      if (message.do === 'tactic')
        study.tactics = withChoice(study, { who: message.who, kind: message.kind, tactic: message.tactic });
      else if (message.do === 'cancel') this.stop();
      else if (message.do === 'open') this.open(study, message.run);
      else if (message.do === 'write') await this.write(study);
      else if (message.do === 'simulate') await this.run(study);
      else if (message.do === 'balance') await this.run(study, message.aim);
    } catch (error) {
      study.problem = problemOf(error);
    }
    this.outlets.changed();
  }

  stop(): void {
    this.study?.running?.cancel.abort();
    if (this.study) this.study.running = undefined;
  }

  /** While the chosen encounter is missing, the first one is shown with nothing of the other's. */
  private shown(among = encountersIn(this.library)): Study | undefined {
    const { study } = this;
    const encounter = study && successorOf(study.encounter, among);
    if (study && encounter) return Object.assign(study, { encounter });
    return among[0] && { encounter: among[0], tactics: [] };
  }

  private studyOf(key: string): Study | undefined {
    const among = encountersIn(this.library);
    const [shown, encounter] = [this.shown(among), among.find(({ value }) => value === key)];
    return !encounter || encounter === shown?.encounter ? shown : { encounter, tactics: [] };
  }

  private open({ encounter, report }: Study, run: number): void {
    if (!report) return;
    const { scenario, figures } = report;
    if (!Number.isInteger(run) || run < 1 || run > figures.runs)
      throw new Refusal(t('The fights are numbered from 1 to {runs}.', { runs: figures.runs }));
    this.outlets.showFight(sampleOf(encounter.sheet.name ?? '', scenario, figures.seed, run));
  }

  private async write(study: Study): Promise<void> {
    const { balance } = study;
    if (!balance) throw new Refusal(t('There is no setting to write. Find one first.'));
    await this.outlets.write(() => {
      const encounter = successorOf(study.encounter, encountersIn(this.library));
      if (!encounter) throw new Refusal(t('This sheet is no longer there.'));
      return planSetting(balance, encounter, scenarioIn({ ...study, encounter }));
    });
  }

  private async run(study: Study, aim?: Aim): Promise<void> {
    const { settings } = this;
    const runs = settings.runs ?? USUAL_RUNS;
    checkRuns(runs);
    const { encounter } = study;
    const scenario = { ...scenarioIn(study), limit: settings.limit ?? undefined };
    this.stop();
    const job: Job = (study.running = { job: aim ? 'balance' : 'simulate', cancel: new AbortController(), done: 0 });
    const { signal } = job.cancel;
    const { report: earlier } = study;
    const options: SimulationOptions = {
      ...this.pool.lend(signal),
      runs: aim ? Math.min(runs, USUAL_BALANCE_RUNS) : runs,
      seed: Math.trunc(settings.seed ?? Math.random() * 1e6),
      onProgress: (done, soFar) => {
        // The first figures move the most, so they are drawn each time that the fights double.
        const isNews = !aim && done * runs >= FIRST_SHOWN && done >= 2 * job.done;
        if (!isNews && done < job.done + DRAWN_STEP) return;
        // With its encounter gone, nothing shows this job or can cancel it.
        if (this.shown() !== study) {
          job.cancel.abort();
          return;
        }
        job.done = done;
        if (!aim) study.report = { scenario, figures: soFar() };
        this.outlets.changed();
      },
    };
    this.outlets.changed();
    try {
      const found = await withFormulaLocated(encounter.campaign.characterSource(scenario.system), async () =>
        aim
          ? { balance: await findSetting(encounter, scenario, aim, options) }
          : { report: { scenario, figures: await simulate(scenario, options) } },
      );
      if (!signal.aborted) Object.assign(study, found);
    } catch (error) {
      // A simulation that is cancelled keeps the report of the fights that it has shown.
      if (signal.aborted) return;
      study.report = earlier;
      throw error;
    } finally {
      if (study.running === job) study.running = undefined;
    }
  }
}
