import { decimal, percent } from '../../text/figures';
import { t } from '../../text/translate';
import type { Balance, Setting } from './balance';
import type { Estimate } from './estimate';
import { COPIES } from './knobs';
import type { SimulationReport } from './report';

/** The sentences of a report that the panel and the command line share. */
export interface ReportWording {
  readonly heading: string;
  readonly length: string;
  readonly caveat: string;
  readonly rules: readonly string[];
}

export function knobLabel(name: string): string {
  return name === COPIES ? t('number of copies') : name;
}

export function wordCaveat(): string {
  return t('These figures depend on the tactics, and on the defaults in use, which are not the game’s own rules.');
}

export function wordReport({ runs, seed, length, defaults, houseRules }: SimulationReport): ReportWording {
  const { unit, median, shortest, longest, limit } = length;
  const figures = { unit, mean: decimal(length.mean), median, shortest, longest, limit };
  return {
    heading: t('Fights played: {runs} · seed {seed}', { runs, seed }),
    length: t('{unit}: {mean} on average, median {median}, from {shortest} to {longest} (limit {limit})', figures),
    caveat: wordCaveat(),
    rules: [
      ...(houseRules.length > 0 ? [t('Your house rules: {names}.', { names: houseRules.join(', ') })] : []),
      ...(defaults.length > 0 ? [t('Defaults in use: {names}.', { names: defaults.join(', ') })] : []),
    ],
  };
}

/** The answer, then what must be known before it is written. */
export function wordBalance(balance: Balance): string {
  const { target, side, fighter, current, nearest, reached, nearer, left } = balance;
  const vary = knobLabel(balance.vary);
  const at = ({ value, winRate }: Setting): { value: number; rate: string } => ({ value, rate: percent(winRate, 1) });
  const aim = { target: percent(target, 1), side, fighter, vary, current };
  return [
    t('Nearest to {target} for {side}: {fighter}, {vary} at {value} (now {current}), which gives {rate}.', {
      ...aim,
      ...at(nearest),
    }),
    nearer &&
      t(
        'At {value} it would be {rate}, but the encounter’s script would no longer play. Take the script out to use that value.',
        at(nearer),
      ),
    !reached && !nearer && t('The target is beyond this range: widen it, or vary something else.'),
    left !== undefined &&
      t(
        '{fighter} has {left} of {current} left, but is counted with {vary} full, and will start so once this is written.',
        { ...aim, left },
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** One line, for an encounter's lens. */
export function wordEstimate({ sides, margin }: Estimate): string {
  const rates = sides.map(({ name, winRate }) => `${name} ${percent(winRate)}`).join(' · ');
  return t('Wins: {rates} (±{points})', { rates, points: Math.ceil(100 * margin) });
}
