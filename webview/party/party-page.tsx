import type { VNode } from 'preact';

export interface PartyPageProps {
  /** The root of the campaign whose sheet was last shown. */
  readonly campaign: string | undefined;
  /** Changes whenever a sheet may have. */
  readonly version: unknown;
  /** Turns to a character's own sheet, by its key. */
  readonly onShow: (sheet: string) => void;
}

export function PartyPage(_props: PartyPageProps): VNode | null {
  return null;
}
