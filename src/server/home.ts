// What the server keeps of a campaign, in the user's own folder: links are keys, and a campaign is often shared.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { t } from '../text/translate';
import { CannotServe } from './cannot-serve';

type Environment = Readonly<Record<string, string | undefined>>;

function stateFolder({ PARAVENT_HOME, LOCALAPPDATA, XDG_STATE_HOME }: Environment): string {
  if (PARAVENT_HOME) return resolve(PARAVENT_HOME);
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? homedir(), 'paravent');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'paravent');
  return join(XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'paravent');
}

/** A virtual folder, or one that is still to be made, has no other name. */
function withoutLinks(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    return folder;
  }
}

/** The same for the editor and the command line, however the campaign's folder is spelled. */
export function homeOf(campaignFolder: string, env: Environment): string {
  const campaign = withoutLinks(campaignFolder);
  const state = withoutLinks(stateFolder(env));
  const way = relative(campaign, state);
  if (!isAbsolute(way) && way.split(/[\\/]/)[0] !== '..') {
    throw new CannotServe(
      t('The links would be kept in “{folder}”, inside the campaign. Set PARAVENT_HOME to a folder outside it.', {
        folder: state,
      }),
    );
  }
  return join(state, createHash('sha256').update(campaign).digest('hex').slice(0, 16));
}

function unusable(path: string, error: unknown): CannotServe {
  const { code, message } = error as NodeJS.ErrnoException;
  return new CannotServe(t('“{file}” cannot be used ({reason}).', { file: path, reason: code ?? message }));
}

/** `undefined` when there is no such file. */
export function readKept<Value>(path: string, isSound: (value: unknown) => value is Value): Value | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw unusable(path, error);
  }
  const value = parsed(text);
  if (isSound(value)) return value;
  throw new CannotServe(t('“{file}” is damaged. Delete it to start afresh.', { file: path }));
}

/** `undefined` for a text that is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For its owner alone, and whole even if the process is killed meanwhile. */
export function keep(path: string, value: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.saving`, JSON.stringify(value), { mode: 0o600 });
    renameSync(`${path}.saving`, path);
  } catch (error) {
    throw unusable(path, error);
  }
}
