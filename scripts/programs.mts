import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const WINDOWS = process.platform === 'win32';

/** The first of these programs that the `PATH` holds. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = WINDOWS ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find((file) => existsSync(file));
}

/** Runs a program to its end and gives what it printed. Throws unless it succeeds. */
export function runProgram(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  // Windows starts a .cmd file, such as npm's, only through its shell.
  const { status, stdout, stderr, error } = WINDOWS
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true })
    : spawnSync(program, args, options);
  if (error) throw error;
  const printed = (output: Buffer | string | null): string => output?.toString() ?? '';
  if (status === 0) return printed(stdout);
  throw new Error(
    `${[program, ...args].join(' ')} ended with ${String(status)}.\n${printed(stdout)}${printed(stderr)}`,
  );
}
