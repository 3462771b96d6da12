import * as vscode from 'vscode';
import { isGitignore, kindOf } from '../../campaign/file-kind';
import { baseName, isWithin, parentOf } from '../../campaign/paths';
import { pathOf, uriOf } from './paths';

/** Watches one folder of this machine, and not those in it. It gives the name of what changed. */
export type WatchFolder = (native: string, onChange: (name: string) => void) => { dispose(): void };

function isFolder(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    ({ type }) => (type & vscode.FileType.Directory) !== 0,
    () => false,
  );
}

/** Tells of each path at which something may have changed on the disk. */
export class Watchers implements vscode.Disposable {
  /** Everything is watched, since a folder that is renamed or deleted sends one event and none for its files. */
  private readonly workspace = this.watch('**');
  private readonly trees = new Map<string, vscode.Disposable>();
  private readonly files = new Map<string, vscode.Disposable>();
  private readonly arrivals = new Map<string, ReturnType<WatchFolder>>();

  constructor(
    private readonly onChange: (path: string) => void,
    /** Hears of a change inside a file that is no sheet, such as an image. */
    private readonly onTouch: (path: string) => void,
    private readonly watchFolder?: WatchFolder,
  ) {}

  /** Besides the workspace, watches all that is under `trees`, and these `files`. */
  cover(trees: readonly string[], files: readonly string[]): void {
    keepOnly(this.trees, trees, (top) => this.watch(new vscode.RelativePattern(uriOf(top), '**')));
    keepOnly(this.files, files, (path) => {
      const [folder, name] = [parentOf(path) ?? path, baseName(path)];
      return vscode.Disposable.from(
        this.watch(new vscode.RelativePattern(uriOf(folder), name), path),
        // `git init` makes `.git/info` together with `.git`.
        this.watchByItself(folder, (changed) => changed === name && this.onChange(path)),
      );
    });
  }

  /** Watches a folder that has just appeared. */
  watchArrival(folder: string): void {
    this.arrivals.get(folder)?.dispose();
    this.arrivals.set(
      folder,
      this.watchByItself(folder, (name) => this.onChange(`${folder}/${name}`)),
    );
  }

  forgetArrivals(top: string): void {
    for (const [folder, watcher] of this.arrivals) {
      if (!isWithin(top, folder)) continue;
      watcher.dispose();
      this.arrivals.delete(folder);
    }
  }

  dispose(): void {
    this.workspace.dispose();
    for (const watcher of [...this.trees.values(), ...this.files.values(), ...this.arrivals.values()])
      watcher.dispose();
  }

  /** On Linux, the editor is blind to the folders inside one that was moved, or made together with them. */
  private watchByItself(folder: string, onChange: (name: string) => unknown): ReturnType<WatchFolder> {
    const { scheme, fsPath } = uriOf(folder);
    return (scheme === 'file' ? this.watchFolder?.(fsPath, onChange) : undefined) ?? vscode.Disposable.from();
  }

  /** A pattern for one `file` reports it under that spelling, whatever its name. */
  private watch(pattern: vscode.GlobPattern, file?: string): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const report = (uri: vscode.Uri): void => this.onChange(file ?? pathOf(uri));
    watcher.onDidCreate(report);
    watcher.onDidDelete(report);
    watcher.onDidChange(async (uri) => {
      const isRead = file !== undefined || kindOf(uri.path) !== undefined || isGitignore(uri.path);
      // When one folder takes the place of another, the editor folds the deletion and the creation into one change.
      if (isRead || (await isFolder(uri))) report(uri);
      else this.onTouch(pathOf(uri));
    });
    return watcher;
  }
}

function keepOnly(
  watchers: Map<string, vscode.Disposable>,
  wanted: readonly string[],
  start: (path: string) => vscode.Disposable,
): void {
  for (const [path, watcher] of watchers) {
    if (wanted.includes(path)) continue;
    watcher.dispose();
    watchers.delete(path);
  }
  for (const path of wanted) if (!watchers.has(path)) watchers.set(path, start(path));
}
