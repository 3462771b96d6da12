import { describeTerms } from '../../../dice/breakdown';
import { sumOf, type Term } from '../../../dice/check';

/** A DV or a soak: a number that is never rolled, and the sum behind it. */
export interface Figure {
  readonly value: number;
  /** Half of these counts. */
  readonly halved: readonly Term[];
  readonly half: number;
  readonly added: readonly Term[];
}

export function figure(halved: readonly Term[], rounding: 'up' | 'down', added: readonly Term[]): Figure {
  const half = halve(sumOf(halved), rounding);
  return plus({ value: Math.max(0, half), halved, half, added: [] }, added);
}

export function plus(base: Figure, more: readonly Term[]): Figure {
  const { halved, half } = base;
  let { added } = base;
  for (const term of more) if (term.value !== 0) added = [...added, term];
  return added === base.added ? base : { value: Math.max(0, half + sumOf(added)), halved, half, added };
}

export function halve(value: number, rounding: 'up' | 'down'): number {
  return (rounding === 'up' ? Math.ceil(value / 2) : Math.floor(value / 2)) + 0;
}

/** `(Dextérité 4 + Sports 4 + Légende 3) / 2 + Epic Dexterity 2` */
export function describeFigure({ halved, added }: Figure): string {
  if (halved.length === 0) return describeTerms(added) || '0';
  const half = halved.length > 1 ? `(${describeTerms(halved)}) / 2` : `${describeTerms(halved)} / 2`;
  const [first] = added;
  return first ? `${half} ${first.value > 0 ? '+ ' : ''}${describeTerms(added)}` : half;
}
