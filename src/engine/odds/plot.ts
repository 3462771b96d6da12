import { isTried, succeedsAt, type Check } from '../dice/check';
import { distributionOf, extremesOf, oddsOf, type Odds } from './odds';

/** One total, or some that follow each other. A bar never straddles the difficulty. */
interface Bar {
  readonly from: number;
  /** `7`, `10–14`, or `≥ 30` for a bar that holds a whole tail. */
  readonly label: string;
  readonly chance: number;
  readonly success: boolean | null;
}

/** A check's odds as plain data, ready to draw. */
export interface OddsPlot extends Odds {
  readonly reading: Check['reading'];
  readonly difficulty: number | null;
  readonly bars: readonly Bar[];
  /** The index of the first bar past the difficulty, which may be one past the last. */
  readonly edge: number | null;
}

/** A long tail that holds less than this is folded into its last bar. An exploding die's drags on, so more of it is. */
const TAIL = 0.002;
const ENDLESS_TAIL = 0.015;

function quantile(outcomes: readonly { total: number; chance: number }[], end: number): number {
  const tail = Number.isFinite(end) ? TAIL : ENDLESS_TAIL;
  let sum = 0;
  return outcomes.find(({ chance }) => (sum += chance) > tail)?.total ?? 0;
}

/** The first of 1, 2, 5, 10, 20, 50… that is at least `least`. */
export function roundStep(least: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
}

/** `null` when these totals do not all go the same way. */
function successBetween(check: Check, from: number, to: number): boolean | null {
  if (!isTried(check)) return null;
  const success = succeedsAt(check, from);
  for (let total = from + 1; check.outcomes && total <= to; total++)
    if (succeedsAt(check, total) !== success) return null;
  return success;
}

/** `most` is about how many bars there is room for. */
export function plotOf(check: Check, most = 40): OddsPlot {
  const outcomes = distributionOf(check);
  const [least, greatest] = extremesOf(check);
  const { reading } = check;
  // Named outcomes have no one edge between failure and success.
  const difficulty = check.outcomes ? null : check.difficulty;
  const fits = greatest - least < most;
  let [low, high] = fits
    ? [least, greatest]
    : [quantile(outcomes, least), quantile(outcomes.toReversed(), greatest) + (greatest === Infinity ? 1 : 0)];
  // The first total past the difficulty. Bars start from it, and a folded tail must not reach across it.
  const edge = difficulty === null ? low : difficulty + (reading === 'under' ? 1 : 0);
  const reach = Math.max(high - low, 1);
  if (difficulty !== null && edge > low - reach && edge <= high + reach) {
    [low, high] = [Math.max(least, Math.min(low, edge - 1)), Math.min(greatest, Math.max(high, edge))];
  }
  const width = roundStep((high - low + 1) / most);
  const start = edge + Math.floor((low - edge) / width) * width;
  const chances = new Array<number>(Math.floor((high - start) / width) + 1).fill(0);
  for (const { total, chance } of outcomes) {
    const index = Math.floor((Math.min(high, Math.max(low, total)) - start) / width);
    chances[index] = (chances[index] ?? 0) + chance;
  }
  const bars = chances.map((chance, index) => {
    const from = Math.max(least, start + index * width);
    const to = Math.min(greatest, start + (index + 1) * width - 1);
    let label = from === to ? String(from) : `${from}–${to}`;
    if (index === 0 && least < from) label = `≤ ${to}`;
    if (index === chances.length - 1 && greatest > to) label = `≥ ${from}`;
    return { from, label, chance, success: successBetween(check, from, to) };
  });
  const before = difficulty === null ? null : bars.filter(({ from }) => from < edge).length;
  return { ...oddsOf(check), reading, difficulty, bars, edge: before };
}
