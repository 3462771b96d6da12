import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const chores: (() => void)[] = [];

process.on('exit', () => {
  for (const chore of chores.reverse()) chore();
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

/** Runs however this process ends, the latest chore first. */
export function atExit(chore: () => void): void {
  chores.push(chore);
}

/** A new, empty folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'paravent-')));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Keeps the links and claims of the programs that are started from now on out of the user's own folder. */
export function useScratchHome(): void {
  process.env.PARAVENT_HOME = scratchFolder();
}
