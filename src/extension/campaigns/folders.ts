import * as vscode from 'vscode';
import type { Library } from '../../campaign/library';
import { isWithin, parentOf } from '../../campaign/paths';
import { refresh } from '../../campaign/refresh';
import { markedRoot, openFolder } from '../../campaign/scan';
import { Listings } from '../../campaign/spelling';
import { t } from '../../text/translate';
import { isOwnFile, pathOf } from './paths';
import { isSheetOrSettings, listsSheets, looksLikeSheet, searchFindsSheet } from './signs';
import { Watchers, type WatchFolder } from './watchers';
import { editorWorkspace } from './workspace';

interface Opened {
  /** The folder as the library spells it. */
  readonly listed: string;
  /** The folder itself, or the root above it of the campaign that it is part of. */
  readonly top: string;
}

interface Listeners {
  /** Something may have changed on the disk at this path. */
  readonly onChange: (path: string) => void;
  /** The same for a path that holds no sheet, or is left alone. */
  readonly onTouch: (path: string) => void;
  /** Other folders are wanted, so `update` is due. */
  readonly onWanted: () => void;
}

/** A sheet that was opened by itself. The campaign around it is read for as long as it stays open. */
function isLoose(uri: vscode.Uri): boolean {
  return isSheetOrSettings(uri.path) && isOwnFile(uri) && !vscode.workspace.getWorkspaceFolder(uri);
}

function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => pathOf(uri));
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Which folders are read and watched: those of the workspace that show a sign of a campaign, and those of loose sheets. */
export class Folders implements vscode.Disposable {
  private readonly opened = new Map<string, Opened>();
  /** The workspace folders that were searched for a sign, and those that gave one. */
  private readonly searched = new Set<string>();
  private readonly wanted = new Set<string>();
  private readonly watchers: Watchers;
  private outerRules: readonly string[] = [];

  constructor(
    private readonly library: Library,
    private readonly listeners: Listeners,
    watchFolder?: WatchFolder,
  ) {
    this.watchers = new Watchers((path) => void this.noticeChange(path), listeners.onTouch, watchFolder);
  }

  async update(): Promise<void> {
    for (const folder of this.unwanted()) if (!this.searched.has(folder)) await this.search(folder);
    const loose = vscode.workspace.textDocuments.filter(({ uri }) => isLoose(uri)).map(({ uri }) => pathOf(uri));
    const own = workspaceFolders().filter((folder) => this.wanted.has(folder));
    const wanted = new Set([...own, ...loose.map((path) => this.folderFor(path))]);
    for (const [folder, opened] of this.opened) if (!wanted.has(folder)) this.close(folder, opened);
    for (const folder of wanted) if (!this.opened.has(folder)) await this.open(folder);
    this.cover();
  }

  async refresh(paths: readonly string[]): Promise<void> {
    for (const path of paths) this.watchers.forgetArrivals(path);
    await refresh(this.library, editorWorkspace, paths, {
      onProgress: pause,
      onFolder: (folder, top) => paths.includes(top) && this.watchers.watchArrival(folder),
    });
    this.cover();
  }

  /** Whoever asks for a command or the side bar takes the workspace for a campaign. */
  wantAll(): void {
    this.want(this.unwanted());
  }

  noticeOpenOrClose(document: vscode.TextDocument): void {
    if (isLoose(document.uri)) this.listeners.onWanted();
    else this.noticeText(document);
  }

  noticeText(document: vscode.TextDocument): void {
    const around = this.unwanted(pathOf(document.uri));
    if (around.length > 0 && looksLikeSheet(document)) this.want(around);
  }

  dispose(): void {
    this.watchers.dispose();
  }

  private async noticeChange(path: string): Promise<void> {
    const around = /\/(?:node_modules|\.git)\//.test(path) ? [] : this.unwanted(path);
    const isSign = around.length > 0 && (isSheetOrSettings(path) || (await listsSheets(path)));
    if (isSign) this.want(around);
    if (isSign || this.outerRules.includes(path) || !this.isLeftAlone(path)) this.listeners.onChange(path);
    else this.listeners.onTouch(path);
  }

  /** A path that is in none of the folders as they are spelled here may be in one all the same. */
  private isLeftAlone(path: string): boolean {
    const { layout } = this.library;
    if (layout.enters(parentOf(path) ?? path) || layout.openFolders.includes(path)) return false;
    return this.unwanted(path).length > 0 || layout.openFolders.some((top) => isWithin(top, path));
  }

  /** The workspace folders that are left unread, or those of them that hold `path`. */
  private unwanted(path?: string): string[] {
    return workspaceFolders().filter((folder) => !this.wanted.has(folder) && isWithin(folder, path ?? folder));
  }

  private want(folders: readonly string[]): void {
    for (const folder of folders) this.wanted.add(folder);
    if (folders.length > 0) this.listeners.onWanted();
  }

  private async search(folder: string): Promise<void> {
    this.searched.add(folder);
    for (const document of vscode.workspace.textDocuments) this.noticeText(document);
    if (this.wanted.has(folder)) return;
    if ((await listsSheets(folder)) || (await markedRoot(editorWorkspace, folder))) {
      this.want([folder]);
      return;
    }
    const searching = searchFindsSheet(folder).then((found) => this.want(found ? [folder] : []));
    // Only a real disk is sure to answer.
    if (/^(?:file|vscode-remote):/.test(folder)) await searching;
  }

  private folderFor(path: string): string {
    return [...this.opened].find(([, { top }]) => isWithin(top, path))?.[0] ?? parentOf(path) ?? path;
  }

  private async open(folder: string): Promise<void> {
    const top = (await markedRoot(editorWorkspace, folder)) ?? folder;
    const listed = await new Listings(editorWorkspace).spelling(folder, top);
    this.opened.set(folder, { listed, top });
    this.cover();
    await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Paravent' }, (progress) =>
      openFolder(this.library, editorWorkspace, listed, {
        onProgress: (done, total) =>
          progress.report({ message: t('reading {done} of {total} files', { done, total }) }),
      }),
    );
  }

  private close(folder: string, { listed, top }: Opened): void {
    this.opened.delete(folder);
    const needed = [...this.opened.values()].flatMap((other) => [other.listed, other.top]);
    for (const path of new Set([listed, top])) if (!needed.includes(path)) this.library.close(path);
    if (!this.library.layout.enters(top)) this.watchers.forgetArrivals(top);
  }

  private cover(): void {
    const own = workspaceFolders();
    const tops = Array.from(this.opened.values(), ({ top }) => top);
    this.outerRules = this.library.layout.outerRules().map(({ path }) => path);
    this.watchers.cover(
      tops.filter((top) => !own.some((folder) => isWithin(folder, top))),
      this.outerRules,
    );
  }
}
