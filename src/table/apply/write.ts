import type { Path } from '../../engine/game';

/** One change to a sheet, as the preview tells it and as the file takes it. */
export interface Write {
  /** `Life 400 → 250`. */
  readonly summary: string;
  /** `undefined` removes the value. */
  readonly values: readonly { readonly path: Path; readonly value: unknown }[];
  /** Why it must not be made. */
  readonly obstacle?: string;
}
