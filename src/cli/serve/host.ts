import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { encode } from '../../campaign/encoding';
import { baseName, relativeTo } from '../../campaign/paths';
import { applyEdits } from '../../campaign/ranges';
import { isData, type Data } from '../../campaign/read/stand-ins';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { renameSheet } from '../../language/rename/rename';
import { toNative, toPath } from '../../node/disk';
import { coreCount, startThread } from '../../node/simulation-threads';
import { saveFile } from '../../node/write';
import { keep, readKept } from '../../server/home';
import { messageOf } from '../../table/saving/save-queue';
import { freshDice } from '../../table/session/dice';
import type { FileEdits } from '../../table/session/file-changes';
import type { EditOutcome, Editor, Memory, Prompts, SessionHost, UserSettings } from '../../table/session/host';
import type { Session } from '../../table/session/session';
import { t } from '../../text/translate';
import { diskFiles } from './files';
import type { Follower } from './follower';

export interface HostParts {
  readonly follower: Follower;
  readonly root: string;
  /** The campaign's folder among the user's own files. */
  readonly home: string;
  /** New fights are saved there too. */
  readonly isPrivate?: boolean;
  readonly report: (error: unknown) => void;
  readonly session: () => Session;
}

function memoryIn({ home, report }: HostParts): Memory {
  const file = join(home, 'table.json');
  let kept: Data = readKept(file, isData) ?? {};
  return {
    get: (key) => kept[key],
    update(key, value) {
      kept = { ...kept, [key]: value };
      // The table goes on from what is in memory.
      try {
        keep(file, kept);
      } catch (error) {
        report(error);
      }
    },
  };
}

function settingsIn(memory: Memory, isPrivate = false): UserSettings {
  const set = (key: string) => (on: boolean) => Promise.resolve(void memory.update(key, on));
  return {
    realDice: () => memory.get('realDice') === true,
    setRealDice: set('realDice'),
    playersDiceOnly: () => memory.get('playersDiceOnly') === true,
    setPlayersDiceOnly: set('playersDiceOnly'),
    saving: () => ({ location: isPrivate ? 'private' : 'campaign', folder: undefined }),
  };
}

function promptsOf({ session }: HostParts): Prompts {
  return {
    notify: (...message) => session().notices.show(...message),
    confirm: (...question) => session().dialogs.confirm(...question),
    choose: (question) => session().dialogs.choose(question),
    chooseChanges: (...plan) => session().dialogs.chooseChanges(...plan),
    // Only the editor's lenses and palette ask for a text.
    askText: () => Promise.reject(needsEditor()),
  };
}

function needsEditor(): Refusal {
  return new Refusal(t('This takes the editor. Here, write the file with any other: the table follows it.'));
}

/** All of the files or none: those already written are put back when one cannot be. */
async function writeEdits(follower: Follower, edits: FileEdits): Promise<EditOutcome> {
  const paths = Array.from(edits.keys(), ({ path }) => path);
  await follower.reread(paths);
  if ([...edits.keys()].some(({ path, text }) => follower.library.file(path)?.text !== text)) return 'stale';
  const write = ({ path, encoding }: SourceFile, text: string): void =>
    saveFile(toNative(path), encode(text, encoding));
  const written: SourceFile[] = [];
  try {
    for (const [file, list] of edits) {
      write(file, applyEdits(file.text, list));
      written.push(file);
    }
    return 'written';
  } catch (error) {
    for (const file of written) write(file, file.text);
    const facts = { file: baseName(paths[written.length] ?? ''), problem: messageOf(error) };
    throw new Refusal(t('{file} could not be written: {problem}', facts));
  } finally {
    await follower.reread(paths);
  }
}

function editorOf({ follower, root, session }: HostParts): Editor {
  const edit = (edits: FileEdits): Promise<EditOutcome> => writeEdits(follower, edits);
  return {
    // The party's sheets are always at hand. Search finds the others.
    openFiles: () => [
      ...new Set(
        session()
          .seatsIn(root)
          .map(({ sheet }) => sheet.file),
      ),
    ],
    activeFile: () => undefined,
    reveal(path, line) {
      void session().notices.show('info', t('{fileName}, line {line}', { fileName: relativeTo(root, path), line }));
      return Promise.resolve();
    },
    run(command) {
      if (command === 'openPlayersView' || command === 'invitePlayers') session().show('players');
      else if (command !== 'openTable') return Promise.reject(needsEditor());
      return Promise.resolve();
    },
    hasNoUndo: true,
    write: edit,
    edit,
    // Each edit is on the disk already.
    save: () => Promise.resolve(),
    copy: (text) => session().dialogs.hand(text),
    savePage: (path, html) => session().dialogs.hand(html, baseName(path)),
  };
}

/** The disk and the game master's browser, as a session sees them. */
export function diskHost(parts: HostParts): SessionHost {
  const { follower, home, report } = parts;
  const memory = memoryIn(parts);
  return {
    library: follower.library,
    settled: () => follower.settled(),
    files: diskFiles,
    storageFolder: toPath(home),
    memory,
    settings: settingsIn(memory, parts.isPrivate),
    dice: freshDice,
    clock: { now: () => new Date(), wait: (milliseconds) => setTimeout(milliseconds) },
    prompts: promptsOf(parts),
    editor: editorOf(parts),
    renaming: renameSheet,
    workers: { cores: coreCount(), startWorker: () => startThread() },
    report,
  };
}
