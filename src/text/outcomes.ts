import { percent } from './figures';

/** `Franc succès 42% · Revers 17%` */
export function describeOutcomes(outcomes: readonly { name: string; chance: number }[], decimals?: number): string {
  return outcomes.map(({ name, chance }) => `${name} ${percent(chance, decimals)}`).join(' · ');
}
