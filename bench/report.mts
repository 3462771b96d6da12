/** A bound that a figure should keep to. */
export type Target = { readonly under: number } | { readonly atMost: number } | { readonly atLeast: number };

/** For Node's `--import`: the process writes its peak memory, in kB, to its standard error. */
export const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function verdict(value: number, unit: string, target: Target): string {
  const [words, bound, met] =
    'under' in target
      ? ['under', target.under, value < target.under]
      : 'atMost' in target
        ? ['at most', target.atMost, value <= target.atMost]
        : ['at least', target.atLeast, value >= target.atLeast];
  return `${words} ${number.format(bound)} ${unit}: ${met ? 'met' : 'MISSED'}`;
}

/** Prints one figure, and whether it meets its target if it has one. */
export function report(work: string, value: number, unit: string, target?: Target): void {
  const figure = `${number.format(value).padStart(10)} ${unit.padEnd(6)}`;
  console.log(`  ${work.padEnd(68)} ${figure} ${target ? verdict(value, unit, target) : ''}`.trimEnd());
}

/** The sample that `rank` percent of them do not exceed. */
export function percentile(samples: readonly number[], rank: number): number {
  return samples.toSorted((one, other) => one - other)[Math.ceil((samples.length * rank) / 100) - 1] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

/** The milliseconds that each of `runs` calls takes. */
export async function timings(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const result = work(run);
    if (result instanceof Promise) await result;
    samples.push(performance.now() - start);
  }
  return samples;
}

/** The samples of two pieces of work that took turns, apart. */
export function inTurns(samples: readonly number[]): [number[], number[]] {
  return [samples.filter((_, run) => run % 2 === 0), samples.filter((_, run) => run % 2 === 1)];
}
