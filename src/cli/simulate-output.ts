import { apply } from '../engine/fight/apply';
import { emptyFight } from '../engine/fight/fight';
import { narrate } from '../engine/fight/narrate';
import type { Balance } from '../engine/simulation/balance';
import type { SimulationReport } from '../engine/simulation/report';
import type { SampledFight } from '../engine/simulation/play';
import { knobLabel, wordBalance, wordCaveat, wordReport } from '../engine/simulation/wording';
import { decimal, percent, percentRange } from '../text/figures';
import { t } from '../text/translate';
import { bar, columns } from './odds-chart';
import type { Stream } from './terminal';

const BAR = 24;
const CLEAR_LINE = '\r\u001b[K';

/** A line that redraws itself, on a terminal only: a pipe or a log gets nothing. */
export function progressOn(stream: Stream): { readonly show: (done: number) => void; readonly clear: () => void } {
  let last = '';
  const draw = (line: string): void => {
    if (stream.isTTY && line !== last) stream.write(CLEAR_LINE + line);
    last = line;
  };
  return { show: (done) => draw(`${t('Simulating')} ${bar(done, BAR)} ${percent(done)}`), clear: () => draw('') };
}

/** Without the labels, so that the language changes nothing. */
export function reportJson({ length: { unit, ...length }, fighters, samples, ...report }: SimulationReport): object {
  return {
    ...report,
    length,
    fighters: fighters.map(({ gauges, ...fighter }) => ({
      ...fighter,
      gauges: Object.fromEntries(gauges.map(({ key, mean, max }) => [key, { mean, max }])),
    })),
  };
}

export function reportText(title: string, report: SimulationReport): string {
  const { sides, draws, fighters, samples } = report;
  const wording = wordReport(report);
  const rate = (name: string, share: number): string[] => [name, bar(share, BAR), percent(share, 1)];
  const rates = [
    ...sides.map(({ name, winRate, interval }) => [...rate(name, winRate), percentRange(interval)]),
    rate(t('Draws at the limit'), draws.atLimit),
    ...(draws.nobodyLeft > 0 ? [rate(t('Nobody left standing'), draws.nobodyLeft)] : []),
  ];
  const fates = fighters.map(({ name, tactic, downRate, gauges }) => [
    name,
    tactic,
    percent(downRate, 1),
    gauges.map(({ label, mean, max }) => `${label} ${decimal(mean)}/${max}`).join(' · '),
  ]);
  const runs = samples.map(({ run, label }) => [label, `--seed ${report.seed} --fight ${run}`]);
  return [
    [title, wording.heading],
    [t('Win rates, with their 95% interval'), ...columns(rates, 'llrl')],
    [t('Length of the fight'), `  ${wording.length}`],
    columns([[t('Fighter'), t('Tactic'), t('Goes down'), t('At the end, on average')], ...fates], 'llrl'),
    [t('Step through a fight'), ...columns(runs, 'll')],
    [wordCaveat(), ...wording.rules],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export function balanceText(title: string, balance: Balance): string {
  const { runs, seed, fighter, vary, curve, nearest } = balance;
  const rows = curve.map(({ value, winRate, interval, breaksScript }) => [
    String(value),
    bar(winRate, BAR),
    percent(winRate, 1),
    percentRange(interval),
    value === nearest.value ? '◀' : breaksScript ? t('breaks the script') : '',
  ]);
  const heading = t('Fights at each setting: {runs} · seed {seed}', { runs, seed });
  const lines = [title, heading, '', `${fighter}, ${knobLabel(vary)}`, ...columns(rows, 'rlrll')];
  const written = balance.lines.map((line) => `  - ${line}`);
  const advice = written.length > 0 ? [t('In the encounter, this fighter’s line becomes:'), ...written] : [];
  return [...lines, '', wordBalance(balance), ...advice, wordCaveat()].join('\n');
}

export function sampleText({ title, rules, opening, steps }: SampledFight): string {
  const events = [...opening, ...steps.flatMap((step) => step.events)];
  const lines = narrate(apply(emptyFight(rules), events), events);
  return [title, ...lines.map(({ kind, text }) => (kind === 'turn' ? `\n${text}` : `  ${text}`))].join('\n');
}
