import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findProgram, runProgram } from '../programs.mts';
import { PATIENCE } from './patience.mts';
import { atExit } from './scratch.mts';

export const CACHE = join(homedir(), '.cache', 'paravent');
const HOME = join(CACHE, 'code-server');
const CONDA_ARGS = ['create', '-y', '-p', HOME, '--override-channels', '-c', 'conda-forge', 'code-server=4.114'];

/** The folders that one code-server keeps its state in, apart from any other on the machine. */
export interface Profile {
  readonly data: string;
  readonly extensions: string;
}

export interface Server {
  /** Such as `127.0.0.1:8080`. */
  readonly host: string;
  readonly stop: () => void;
}

export function findCodeServer(): string | undefined {
  const cached = join(HOME, 'bin', 'code-server');
  return existsSync(cached) ? cached : findProgram('code-server');
}

/** Installs code-server from conda-forge if it is missing. Throws when that cannot be done. */
export function findOrInstallCodeServer(): string {
  const micromamba = findProgram('micromamba');
  if (micromamba && !findCodeServer()) runProgram(micromamba, CONDA_ARGS, { stdio: 'inherit' });
  const program = findCodeServer();
  if (!program) throw new Error('Neither code-server nor micromamba, which would install it, is on the PATH.');
  return program;
}

/** The Node that conda-forge installs with code-server, and the script that it runs. */
export function condaRuntime(program: string): { node: string; entry: string } | undefined {
  const prefix = dirname(dirname(realpathSync(program)));
  const entry = join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js');
  return existsSync(entry) ? { node: join(prefix, 'bin', 'node'), entry } : undefined;
}

function commandLine(profile: Profile, args: readonly string[]): [string, string[]] {
  const program = findCodeServer();
  if (!program) throw new Error(`No code-server was found. Install it: micromamba ${CONDA_ARGS.join(' ')}`);
  const all = [
    ...['--user-data-dir', profile.data, '--extensions-dir', profile.extensions],
    ...['--config', join(profile.data, 'config.yaml'), ...args],
  ];
  // conda-forge's launcher splits paths at their spaces and takes any Node. On Node 20 no extension ever starts.
  const conda = condaRuntime(program);
  return conda ? [conda.node, [conda.entry, ...all]] : [program, all];
}

function environment(program: string): NodeJS.ProcessEnv {
  // In the terminal of another VS Code, these would hand the command over to it, or replace our password.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$)/.test(name),
  );
  const PATH = [dirname(program), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(own), PATH, EXTENSIONS_GALLERY: '{}' };
}

export function writeSettings({ data }: Profile, settings: Readonly<Record<string, unknown>>): void {
  const clean = {
    'workbench.startupEditor': 'none',
    'chat.disableAIFeatures': true,
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
  };
  mkdirSync(join(data, 'User'), { recursive: true });
  writeFileSync(join(data, 'User', 'settings.json'), JSON.stringify({ ...clean, ...settings }, null, 2));
}

/** A remote window reads the settings of the `machine` scope from the server's own file, and not from the user's. */
export function writeMachineSettings({ data }: Profile, settings: Readonly<Record<string, unknown>>): void {
  mkdirSync(join(data, 'Machine'), { recursive: true });
  writeFileSync(join(data, 'Machine', 'settings.json'), JSON.stringify(settings, null, 2));
}

export function installExtension(profile: Profile, vsix: string): void {
  const [program, args] = commandLine(profile, ['--install-extension', vsix, '--force']);
  runProgram(program, args, { env: environment(program) });
}

/** Starts a code-server that only this machine can reach. It stops with this process at the latest. */
export async function startCodeServer(profile: Profile, flags: readonly string[], port = 0): Promise<Server> {
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-getting-started-override'];
  const [program, args] = commandLine(profile, ['--bind-addr', `127.0.0.1:${port}`, ...quiet, ...flags]);
  const child = spawn(program, args, { env: environment(program), detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let group = child.pid;
  const stop = (): void => {
    try {
      if (group) process.kill(-group, 'SIGKILL');
    } catch {
      // It had already ended.
    }
    group = undefined;
  };
  atExit(stop);

  let output = '';
  const host = await new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Error(`code-server did not start.\n${output}`));
    setTimeout(fail, PATIENCE).unref();
    child.on('error', reject).on('close', fail);
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        const listening = /HTTP server listening on http:\/\/([\d.:]+)\//.exec(output)?.[1];
        if (listening) resolve(listening);
      });
    }
  }).catch((error: unknown) => {
    // One that hangs would otherwise keep this process from ending.
    stop();
    throw error;
  });
  return { host, stop };
}

/** The address of a code-server window on `folder`. The values of `payload` are paths on the server. */
export function windowAddress(host: string, folder: string, payload: Readonly<Record<string, string>> = {}): string {
  const remote = Object.entries(payload).map(([key, path]) => [key, `vscode-remote://${host}${encodeURI(path)}`]);
  const query = `folder=${encodeURIComponent(folder)}`;
  return `http://${host}/?${query}${remote.length > 0 ? `&payload=${encodeURIComponent(JSON.stringify(remote))}` : ''}`;
}
