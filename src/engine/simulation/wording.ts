import { decimal, percent } from '../../text/figures';
import { t } from '../../text/translate';
import type { Balance } from './balance';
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

export function wordBalance({ target, side, fighter, vary, current, nearest, reached }: Balance): string {
  const rates = { rate: percent(nearest.winRate, 1), target: percent(target, 1) };
  const found = t('Nearest to {target} for {side}: {fighter}, {vary} at {value} (now {current}), which gives {rate}.', {
    ...rates,
    side,
    fighter,
    vary: knobLabel(vary),
    value: nearest.value,
    current,
  });
  return reached ? found : `${found} ${t('The target is beyond this range: widen it, or vary something else.')}`;
}
