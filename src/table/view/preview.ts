import type { Check } from '../../engine/dice/check';
import { opposedOdds, type OpposedOdds } from '../../engine/odds/opposed';
import { plotOf, type OddsPlot } from '../../engine/odds/plot';

/** The odds of the roll that the form holds. */
export type RollPreview = { readonly plot: OddsPlot } | { readonly opposed: OpposedOdds };

export function previewOf(check: Check, rival?: Check): RollPreview {
  return rival ? { opposed: opposedOdds(check, rival) } : { plot: plotOf(check) };
}
