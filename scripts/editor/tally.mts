import type { Outcome } from './suite.mts';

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
