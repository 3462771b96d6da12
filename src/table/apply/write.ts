import type { Path } from '../../engine/game';
import type { GaugeSpec } from '../../engine/sheet/state';
import { translate } from '../../text/translate';

/** One change to a sheet, as the preview tells it and as the file takes it. */
export interface Write {
  /** `Life 400 → 250`. */
  readonly summary: string;
  /** `undefined` removes the value. */
  readonly values: readonly { readonly path: Path; readonly value: unknown }[];
  /** Why it must not be made. */
  readonly obstacle?: string;
  /** Why the user may not want it. It is then offered apart from the sheet's other changes. */
  readonly doubt?: string;
}

export interface GaugeMove {
  readonly spec: GaugeSpec;
  readonly to: number;
}

export function summaryOf(moves: readonly GaugeMove[]): string {
  return moves.map(({ spec, to }) => `${translate(spec.label)} ${spec.initial} → ${to}`).join(', ');
}

/** The same for two values that differ only in the order of their keys, or by an empty map. */
export function canonicalText(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const pairs = Object.entries(value).filter(([, item]) => canonicalText(item) !== '{}');
    return Object.fromEntries(pairs.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}
