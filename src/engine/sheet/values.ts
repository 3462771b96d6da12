import type { WrittenGauge } from '../../generated/sheets/common';

/** A score, or a percentage written `46`, `46%` or `46 %`. */
export function numberOf(written: number | string | undefined): number {
  return typeof written === 'string' ? Number.parseFloat(written) : (written ?? 0);
}

export function maxOf(gauge: WrittenGauge | undefined): number | undefined {
  return typeof gauge === 'object' ? gauge.max : gauge;
}

export function currentOf(gauge: WrittenGauge | undefined): number | undefined {
  return typeof gauge === 'object' ? gauge.current : undefined;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** The parts that there are, with commas between. */
export function listed(...parts: readonly (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}
