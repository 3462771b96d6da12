// Vitest cannot run inside an extension host, so both kinds of editor test share this small runner.
import { PATIENCE, withinTime } from './patience.mts';

export interface Outcome {
  readonly title: string;
  readonly seconds: number;
  readonly failure?: string;
}

const declared: { readonly title: string; readonly body: () => Promise<void> }[] = [];

export function declareTest(title: string, body: () => Promise<void>): void {
  declared.push({ title, body });
}

export async function attempt(title: string, work: () => Promise<unknown>): Promise<Outcome> {
  const start = Date.now();
  const failure = await work().then(
    () => undefined,
    (error: unknown) => (error instanceof Error ? (error.stack ?? error.message) : String(error)),
  );
  return { title, seconds: Math.round((Date.now() - start) / 1000), failure };
}

/** Runs the tests that `load` declares, if their titles hold `words`. A file that does not load is a failure. */
export async function* runFile(file: string, load: () => Promise<unknown>, words: string): AsyncGenerator<Outcome> {
  const loading = await attempt(file, load);
  if (loading.failure !== undefined) yield loading;
  for (const { title, body } of declared.splice(0)) {
    if (title.includes(words)) yield await attempt(`${file}: ${title}`, () => withinTime(body(), 6 * PATIENCE));
  }
}

/** Prints outcomes as they come, then their count. */
export class Tally {
  private passed = 0;
  private failed = 0;

  add({ title, seconds, failure }: Outcome): void {
    console.log(`${failure === undefined ? '✓' : '✗'} ${title} (${seconds} s)`);
    if (failure === undefined) this.passed++;
    else {
      this.failed++;
      console.log(failure.replace(/^/gm, '    '));
    }
  }

  /** A run without a single test is a failure too. */
  exit(): never {
    console.log(`\n${this.passed} passed, ${this.failed} failed`);
    process.exit(this.passed > 0 && this.failed === 0 ? 0 : 1);
  }
}
