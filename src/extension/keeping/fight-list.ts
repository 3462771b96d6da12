import * as vscode from 'vscode';
import { baseName, compareText } from '../../campaign/paths';
import { outcomeOf } from '../../engine/fight/fight';
import { FIGHT_SUFFIX, isFightFile, readFight } from '../../table/saving/fight-file';
import { listSaved, readSaved, type Files } from '../../table/saving/files';
import type { FightListing } from '../../table/view/lobby';
import { uriOf } from '../campaigns/paths';
import { messageOf } from '../../table/saving/save-queue';
import type { Storage } from './storage';

/** `system` and `started` are empty for a file that cannot be read. */
export interface FightSummary extends FightListing {
  readonly root: string;
}

async function summarize(files: Files, root: string, uri: string): Promise<FightSummary> {
  try {
    const { journal, started } = readFight((await readSaved(files, uri)) ?? new Uint8Array());
    const { fight, opening } = journal;
    const over = outcomeOf(fight) !== undefined;
    return { uri, root, title: opening.title, system: fight.rules.system.id, started, turn: fight.turn, over };
  } catch (error) {
    const title = baseName(uri).slice(0, -FIGHT_SUFFIX.length);
    return { uri, root, title, system: '', started: '', turn: 0, over: false, problem: messageOf(error) };
  }
}

/** The saved fights. A file is read again only when it has changed. */
export class FightList {
  private known = new Map<string, { readonly stamp: string; readonly summary: FightSummary }>();

  constructor(private readonly storage: Storage) {}

  /** Newest first. */
  async of(roots: readonly string[]): Promise<FightSummary[]> {
    const found: typeof this.known = new Map();
    for (const root of roots) {
      const { files } = this.storage.location(root);
      for (const folder of this.storage.foldersOf(root)) {
        const names = await listSaved(files, folder).catch(() => []);
        for (const uri of names.filter(isFightFile).map((name) => `${folder}/${name}`)) {
          const stamp = await vscode.workspace.fs.stat(uriOf(uri)).then(
            ({ mtime, size }) => `${mtime} ${size}`,
            () => '',
          );
          const known = this.known.get(uri);
          found.set(
            uri,
            stamp && known?.stamp === stamp ? known : { stamp, summary: await summarize(files, root, uri) },
          );
        }
      }
    }
    this.known = found;
    return [...found.values()]
      .map(({ summary }) => summary)
      .sort((one, other) => compareText(other.started, one.started));
  }
}
