import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './generate/files.mts';

export const CLI = join(root, 'dist', 'cli.js');

export interface ServedTable {
  readonly master: string;
  readonly screen: string;
  readonly players: readonly { readonly character: string; readonly url: string }[];
  readonly process: ChildProcess;
  /** All that it has written to its standard error. */
  errors(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface Serving {
  readonly folder: string;
  /** For `PARAVENT_HOME`. */
  readonly home: string;
  readonly args?: readonly string[];
  readonly nodeArgs?: readonly string[];
}

/** Starts the built `paravent serve` on loopback, on a free port unless `args` names one. The caller stops it. */
export async function serveTable({ folder, home, args = [], nodeArgs = [] }: Serving): Promise<ServedTable> {
  const child = spawn(process.execPath, [...nodeArgs, CLI, 'serve', '--port', '0', '--json', ...args], {
    cwd: folder,
    env: { ...process.env, PARAVENT_HOME: home, LC_ALL: 'en_US.UTF-8' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const ended = once(child, 'close');
  let errors = '';
  child.stderr?.on('data', (chunk: Buffer) => (errors += chunk.toString()));
  const line = await new Promise<string>((resolve, reject) => {
    if (child.stdout) createInterface(child.stdout).once('line', resolve);
    ended.then(() => reject(new Error(`paravent serve ended with status ${child.exitCode}.\n${errors}`)), reject);
  });
  return {
    ...(JSON.parse(line) as Pick<ServedTable, 'master' | 'screen' | 'players'>),
    process: child,
    errors: () => errors,
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      await ended;
    },
  };
}
