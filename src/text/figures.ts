import { language } from './translate';

/** With `decimals` digits at most, and a comma in French. */
export function decimal(value: number, decimals = 1): string {
  const text = String(Number(value.toFixed(decimals)));
  return language() === 'fr' ? text.replace('.', ',') : text;
}

/** `30%`. Only the impossible is 0% and only the certain 100%: what would round to them reads `<1%` or `>99%`. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  // A sum of chances lands a hair to either side of an exact half, which must always round the same way.
  const rounded = Math.round((chance * 100) / step + 1e-9) * step;
  const space = language() === 'fr' ? '\u00a0' : '';
  const written = (value: number): string => `${decimal(value, decimals)}${space}%`;
  if (chance > 0 && rounded < step / 2) return `<${space}${written(step)}`;
  if (chance < 1 && rounded > 100 - step / 2) return `>${space}${written(100 - step)}`;
  return written(rounded);
}

export function percentRange(range: readonly [low: number, high: number]): string {
  return range.map((chance) => percent(chance, 1)).join('–');
}
