import * as vscode from 'vscode';
import { isGitignore, isSheetKind, kindOf } from '../../campaign/file-kind';
import type { Library } from '../../campaign/library';
import { isWithin, parentOf } from '../../campaign/paths';
import { markedRoot, openFolder } from '../../campaign/scan';
import { t } from '../../text/translate';
import { isOwnFile, pathOf, uriOf } from './paths';
import { editorWorkspace } from './workspace';

interface Opened {
  /** The folder itself, or the root above it of the campaign that it is part of. */
  readonly top: string;
  readonly watcher?: vscode.Disposable;
}

/** A sheet that was opened by itself. The campaign around it is read for as long as it stays open. */
export function isLoose(uri: vscode.Uri): boolean {
  const kind = kindOf(uri.path);
  return (isSheetKind(kind) || kind === 'settings') && isOwnFile(uri) && !vscode.workspace.getWorkspaceFolder(uri);
}

/** Which folders are read and watched: those of the workspace, and those of loose sheets. */
export class Folders implements vscode.Disposable {
  private readonly opened = new Map<string, Opened>();
  private readonly workspaceWatcher = this.watch('**');

  constructor(
    private readonly library: Library,
    private readonly onChange: (path: string) => void,
  ) {}

  async update(): Promise<void> {
    const own = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => pathOf(uri));
    const loose = vscode.workspace.textDocuments.filter(({ uri }) => isLoose(uri)).map(({ uri }) => pathOf(uri));
    const wanted = new Set([...own, ...loose.map((path) => this.folderFor(path))]);
    for (const [folder, opened] of this.opened) if (!wanted.has(folder)) this.close(folder, opened);
    for (const folder of wanted) if (!this.opened.has(folder)) await this.open(folder, own);
  }

  dispose(): void {
    this.workspaceWatcher.dispose();
    for (const { watcher } of this.opened.values()) watcher?.dispose();
  }

  private folderFor(path: string): string {
    return [...this.opened].find(([, { top }]) => isWithin(top, path))?.[0] ?? parentOf(path) ?? path;
  }

  private async open(folder: string, watched: readonly string[]): Promise<void> {
    const top = (await markedRoot(editorWorkspace, folder)) ?? folder;
    const isWatched = watched.some((other) => isWithin(other, top));
    const watcher = isWatched ? undefined : this.watch(new vscode.RelativePattern(uriOf(top), '**'));
    this.opened.set(folder, { top, watcher });
    await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Paravent' }, (progress) =>
      openFolder(this.library, editorWorkspace, folder, {
        onProgress: (done, total) =>
          progress.report({ message: t('reading {done} of {total} files', { done, total }) }),
      }),
    );
  }

  private close(folder: string, { top, watcher }: Opened): void {
    watcher?.dispose();
    this.opened.delete(folder);
    const needed = [...this.opened].flatMap(([other, opened]) => [other, opened.top]);
    for (const path of new Set([folder, top])) if (!needed.includes(path)) this.library.close(path);
  }

  /** Everything is watched, since a folder that is renamed or deleted sends one event and none for its files. */
  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const report = (uri: vscode.Uri): void => {
      const path = pathOf(uri);
      if (this.library.layout.enters(parentOf(path) ?? path) || this.opened.has(path)) this.onChange(path);
    };
    watcher.onDidCreate(report);
    watcher.onDidDelete(report);
    watcher.onDidChange((uri) => {
      if (kindOf(uri.path) !== undefined || isGitignore(uri.path)) report(uri);
    });
    return watcher;
  }
}
