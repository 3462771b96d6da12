import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from '../../scripts/editor/scratch.mts';
import { inTurns, median, timings } from '../report.mts';
import { writeCampaign } from './campaign.mts';

export const VALIDATE = [resolve('dist/cli.js'), 'validate', '--lang', 'en'];

export function folderOf(files: Record<string, string>): string {
  const folder = scratchFolder();
  writeCampaign(folder, files);
  return folder;
}

/** Gives what the process wrote to its standard error. A wrong status means that it did other work than we think. */
export function node(args: readonly string[], cwd: string, expected = 0): string {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== expected) throw new Error(`${args.join(' ')} ended with ${String(status)}: ${stderr}`);
  return stderr;
}

/** The median time of each. They take turns, so that both meet the same machine. */
export async function race(runs: number, one: () => unknown, other: () => unknown): Promise<[number, number]> {
  const [first, second] = inTurns(await timings(2 * runs, (run) => (run % 2 === 0 ? one() : other())));
  return [median(first), median(second)];
}
