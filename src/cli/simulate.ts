import { randomInt } from 'node:crypto';
import { InvalidArgumentError, type Command } from 'commander';
import { balance, USUAL_BALANCE_RUNS, type Aim } from '../engine/simulation/balance';
import { inThisThread } from '../engine/simulation/batch';
import { sampleOf, Stuck, withFormulaLocated } from '../engine/simulation/play';
import { checkChoices, scenarioOf, type TacticChoice } from '../engine/simulation/scenario';
import { checkRuns, simulate, USUAL_RUNS, workersFor } from '../engine/simulation/simulate';
import { coreCount, startThread } from '../node/simulation-threads';
import { trialsOf } from '../table/simulator/trials';
import { t } from '../text/translate';
import { loadEncounter } from './load';
import { wholeNumber } from './options';
import { balanceText, progressOn, reportJson, reportText, sampleText } from './simulate-output';
import { Exit, print, printJson, type Terminal } from './terminal';

const MAX_WORKERS = 64;

interface Options {
  readonly name?: string;
  readonly runs?: number;
  readonly seed?: number;
  readonly limit?: number;
  readonly workers?: number;
  readonly tactic?: readonly TacticChoice[];
  readonly fight?: number;
  readonly balance?: number;
  readonly side?: string;
  readonly vary?: Pick<Aim, 'fighter' | 'vary'>;
  readonly range?: Pick<Aim, 'from' | 'to'>;
  readonly json?: boolean;
}

function tacticChoice(text: string, earlier: readonly TacticChoice[] = []): TacticChoice[] {
  const at = text.lastIndexOf('=');
  return [...earlier, at < 0 ? { tactic: text } : { who: text.slice(0, at), tactic: text.slice(at + 1) }];
}

function winRate(text: string): number {
  const [, figure = '', sign] = /^(\d+(?:[.,]\d+)?)\s*(%)?$/.exec(text) ?? [];
  const value = Number.parseFloat(figure.replace(',', '.'));
  if (value <= 100) return value < 1 && !sign ? value : value / 100;
  throw new InvalidArgumentError(t('A win rate goes from 0 to 100%.'));
}

function varied(text: string): Options['vary'] {
  const at = text.lastIndexOf(':');
  return at < 0 ? { fighter: text } : { fighter: text.slice(0, at), vary: text.slice(at + 1) };
}

function range(text: string): Options['range'] {
  const [, from, to] = /^(-?\d+)\.\.(-?\d+)$/.exec(text) ?? [];
  if (from === undefined) throw new InvalidArgumentError(t('Write it as in 100..500.'));
  return { from: Number(from), to: Number(to) };
}

function aimOf({ balance: target, side, vary, range }: Options): Aim | undefined {
  if (target !== undefined && vary) return { target, side, ...vary, ...range };
  if (target === undefined && side === undefined && !vary && !range) return undefined;
  throw new Exit(2, t('To balance an encounter, give both --balance and --vary.'));
}

async function run(terminal: Terminal, file: string, options: Options): Promise<void> {
  const aim = aimOf(options);
  const { runs = aim ? USUAL_BALANCE_RUNS : USUAL_RUNS, seed = randomInt(1e6), limit, tactic: tactics, json } = options;
  checkRuns(runs);
  const { workers: count = workersFor(runs, coreCount()) } = options;
  if (count < 1 || count > MAX_WORKERS) throw new Exit(2, t('--workers goes from 1 to {max}.', { max: MAX_WORKERS }));
  if (options.fight !== undefined && (options.seed === undefined || options.fight < 1))
    throw new Exit(2, t('--fight takes the number of a fight, from 1, and needs the --seed of its simulation.'));

  const encounter = await loadEncounter(terminal, file, options.name);
  const title = encounter.sheet.name ?? file;
  const scenario = { ...scenarioOf(encounter), tactics, limit };
  checkChoices(scenario);
  const show = (data: object, text: () => string): void =>
    json ? printJson(terminal.stdout, data) : print(terminal.stdout, text());
  if (options.fight !== undefined) {
    const { fight } = options;
    const sample = await withFormulaLocated(encounter.source, () => sampleOf(title, scenario, seed, fight));
    show({ seed, run: options.fight, steps: sample.steps }, () => sampleText(sample));
    return;
  }

  const workers = count === 1 ? [inThisThread()] : Array.from({ length: count }, () => startThread());
  const progress = progressOn(terminal.stderr);
  const session = { runs, seed, workers, onProgress: progress.show };
  const result = await withFormulaLocated(encounter.source, async () =>
    aim ? balance(scenario, aim, trialsOf(encounter.campaign, encounter.sheet), session) : simulate(scenario, session),
  ).finally(() => {
    progress.clear();
    for (const worker of workers) worker.stop();
  });
  if ('curve' in result) show(result, () => balanceText(title, result));
  else show(reportJson(result), () => reportText(title, result));
}

export function addSimulate(program: Command, terminal: Terminal): void {
  program
    .command('simulate')
    .description(t('play an encounter many times, and tell who wins'))
    .argument('<encounter>', t('an encounter file'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option('--runs <n>', t('how many fights to play (10000, or 2000 for each setting of --balance)'), wholeNumber)
    .option('--seed <n>', t('gives the same dice each time'), wholeNumber)
    .option('--tactic <[who=]tactic>', t('the tactic of a side, a fighter or everyone; may be repeated'), tacticChoice)
    .option('--limit <n>', t('the turns or ticks after which a fight is a draw'), wholeNumber)
    .option('--workers <n>', t('how many threads play'), wholeNumber)
    .option('--fight <n>', t('print the log of one fight of the simulation'), wholeNumber)
    .option('--balance <rate>', t('look for the setting that gives this win rate, such as 60%'), winRate)
    .option('--vary <fighter[:value]>', t('what --balance varies: the number of copies, or one value'), varied)
    .option('--range <from..to>', t('the settings that --balance tries'), range)
    .option('--side <side>', t('whose win rate --balance aims at (the first side)'))
    .option('--json', t('print JSON'))
    .action((file: string, options: Options) =>
      run(terminal, file, options).catch((error: unknown) => {
        throw error instanceof Stuck ? new Exit(1, error.message) : error;
      }),
    );
}
