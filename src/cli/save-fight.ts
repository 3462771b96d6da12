import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { saveFile } from '../node/write';
import { FIGHT_SUFFIX, isFightFile, readFight, writeFight, type FightFile } from '../table/saving/fight-file';
import { Unreadable } from '../table/saving/lines';
import { localTime } from '../table/saving/local-time';
import { t } from '../text/translate';
import { Exit, print, type Terminal } from './terminal';

function isSavedFight(bytes: Uint8Array): boolean {
  try {
    readFight(bytes);
    return true;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/** A damaged fight is not replaced, since its owner may still want to repair it. */
async function mayWrite(path: string): Promise<boolean> {
  // If the path cannot even be examined, writing to it fails next and gives the reason.
  const found = await stat(path).catch(() => undefined);
  return !found || (found.isFile() && (found.size === 0 || isSavedFight(await readFile(path))));
}

/** Writes the file that the user named, with its missing folders. It replaces only a saved fight or an empty file. */
export async function saveFight(terminal: Terminal, file: string, fight: Omit<FightFile, 'started'>): Promise<void> {
  const path = resolve(terminal.cwd, file);
  const unwritable = (error: unknown): never => {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Exit(2, t('Cannot save the fight in “{file}”: {reason}', { file, reason }));
  };
  if (file === '' || file.endsWith('/') || file.endsWith(sep)) {
    const example = `${file}duel${FIGHT_SUFFIX}`;
    throw new Exit(2, t('--save takes the name of a file, such as {example}.', { example }));
  }
  if (!(await mayWrite(path).catch(unwritable))) {
    throw new Exit(
      2,
      t('“{file}” exists, and is not a fight that Paravent can open. Nothing was written: choose another name.', {
        file,
      }),
    );
  }
  await mkdir(dirname(path), { recursive: true }).catch(unwritable);
  try {
    saveFile(path, writeFight({ ...fight, started: localTime(new Date()) }));
  } catch (error) {
    unwritable(error);
  }
  if (!isFightFile(file)) {
    print(
      terminal.stderr,
      t('The fight is saved in “{file}”. To export it or open it, give it a name that ends in {suffix}.', {
        file,
        suffix: FIGHT_SUFFIX,
      }),
    );
  }
}
