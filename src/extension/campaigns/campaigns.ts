import * as vscode from 'vscode';
import { kindOf } from '../../campaign/file-kind';
import { Library } from '../../campaign/library';
import { isWithin, parentOf } from '../../campaign/paths';
import { markedRoot } from '../../campaign/scan';
import type { SourceFile } from '../../campaign/source-file';
import { folded } from '../../campaign/spelling';
import { isFightFile } from '../../table/saving/fight-file';
import type { FileChange } from '../../table/session/file-changes';
import type { HistoryStep } from '../../table/session/sheet-edits';
import { allTabs, fileIn } from '../tabs';
import { Folders } from './folders';
import { isOwnFile, pathOf, uriOf } from './paths';
import { PortraitReader } from './portraits';
import type { WatchFolder } from './watchers';
import { editorWorkspace } from './workspace';

/** How many files are checked before other extensions get the thread back. */
const SLICE = 50;
/** From this many changes in one folder, as when git switches branches, it is quicker to read the folder again. */
const FLOOD = 32;

function withFloodsAsFolders(paths: readonly string[]): Set<string> {
  const counts = new Map<string | undefined, number>();
  for (const path of paths) counts.set(parentOf(path), (counts.get(parentOf(path)) ?? 0) + 1);
  return new Set(paths.map((path) => ((counts.get(parentOf(path)) ?? 0) < FLOOD ? path : (parentOf(path) ?? path))));
}

/** The open campaigns, kept true to the editor's text and the disk. */
export class Campaigns implements vscode.Disposable {
  readonly library = new Library();

  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when a campaign may have changed: at each keystroke in a sheet, and after changes on the disk. */
  readonly onDidChange = this.changed.event;
  private readonly checked = new vscode.EventEmitter<readonly string[]>();
  /** Gives the paths of the files whose findings changed. */
  readonly onDidCheck = this.checked.event;
  private readonly stepped = new vscode.EventEmitter<{ step: HistoryStep; change: FileChange }>();
  /** Tells what the editor's undo or redo has done to a file. */
  readonly onDidStep = this.stepped.event;

  private readonly folders: Folders;
  private readonly portraits = new PortraitReader(this.library, () => this.check());
  private readonly stale = new Set<string>();
  private readonly subscriptions: vscode.ExtensionContext['subscriptions'];
  private work = Promise.resolve();
  private nextSlice?: ReturnType<typeof setTimeout>;

  constructor(watchFolder?: WatchFolder) {
    const { workspace } = vscode;
    const update = (): void => this.enqueue(() => this.updateFolders());
    const onTouch = (path: string): void => this.portraits.touch(path);
    this.folders = new Folders(
      this.library,
      { onChange: (path) => this.reread(path), onTouch, onWanted: update },
      watchFolder,
    );
    const rereadAll = (uris: readonly vscode.Uri[]): void => uris.forEach((uri) => this.reread(pathOf(uri)));
    this.subscriptions = [
      this.changed,
      this.checked,
      this.stepped,
      this.folders,
      workspace.onDidChangeWorkspaceFolders(update),
      workspace.onDidOpenTextDocument((document) => this.follow(document)),
      workspace.onDidCloseTextDocument((document) => this.follow(document)),
      workspace.onDidChangeTextDocument((event) => this.takeChange(event)),
      // A virtual folder may have no watcher, but what the editor does to it is still known.
      workspace.onDidCreateFiles(({ files }) => rereadAll(files)),
      workspace.onDidDeleteFiles(({ files }) => rereadAll(files)),
      workspace.onDidRenameFiles(({ files }) => rereadAll(files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]))),
    ];
    update();
    for (const document of workspace.textDocuments) this.follow(document);
  }

  /** Resolves once every change known so far is read. `written` are files that the caller has just written. */
  async settled(...written: vscode.Uri[]): Promise<void> {
    for (const uri of written) this.reread(pathOf(uri));
    await this.work;
  }

  /**
   * As `settled`, for when the user asks for Paravent: it reads every folder of the workspace. It also reads the campaign
   * of these files if it is new. The watcher tells of a new folder a moment late, and a command can be quicker.
   */
  async including(...uris: vscode.Uri[]): Promise<void> {
    this.folders.wantAll();
    await this.work;
    for (const path of new Set(uris.filter(isOwnFile).map(pathOf))) {
      if (!(kindOf(path) ?? isFightFile(path))) continue;
      // An open file is read by itself, so knowing it does not mean that its campaign is known.
      const root = await markedRoot(editorWorkspace, parentOf(path) ?? path);
      if (root !== undefined && !this.library.layout.settingsIn(root)) this.reread(root);
      else if (!this.library.file(path)) this.reread(path);
    }
    await this.work;
  }

  /** As `settled`, and the images that the sheets name are read too. */
  async portraitsRead(): Promise<void> {
    await this.work;
    await this.portraits.settled();
  }

  fileAt(uri: vscode.Uri): SourceFile | undefined {
    return this.library.file(pathOf(uri));
  }

  /** The open documents that the editor spells in another way than the library, by the library's path. */
  respelled(): Map<string, vscode.Uri> {
    return new Map(
      vscode.workspace.textDocuments.flatMap(({ uri }) => {
        const path = this.library.spelling(pathOf(uri));
        return path === pathOf(uri) ? [] : [[path, uri]];
      }),
    );
  }

  /** The files of the open tabs, in the tabs' order. `vscode.window.tabGroups.onDidChangeTabs` tells of a change. */
  openFiles(): SourceFile[] {
    const files = allTabs()
      .map(fileIn)
      .map((uri) => uri && this.fileAt(uri));
    return [...new Set(files)].filter((file) => file !== undefined);
  }

  /** Shows a place in a file, counted from 1, where the file is already on screen if it is. */
  async reveal(path: string, line = 1, column = 1): Promise<void> {
    const position = new vscode.Position(line - 1, column - 1);
    const uri = this.respelled().get(path) ?? uriOf(path);
    const shown = vscode.window.visibleTextEditors.find(({ document }) => pathOf(document.uri) === pathOf(uri));
    await vscode.window.showTextDocument(uri, {
      selection: new vscode.Range(position, position),
      viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
    });
  }

  dispose(): void {
    clearTimeout(this.nextSlice);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** A document that was read before its folder was open could not learn how that folder spells it. */
  private async updateFolders(): Promise<void> {
    await this.folders.update();
    for (const { uri } of vscode.workspace.textDocuments)
      if (kindOf(uri.path) && isOwnFile(uri) && !this.fileAt(uri)) this.reread(pathOf(uri));
  }

  private follow(document: vscode.TextDocument): void {
    this.folders.noticeOpenOrClose(document);
    this.take(document, false);
    // One that opens with unsaved text is looked up too, to learn how its folder spells it.
    if (document.isDirty && kindOf(document.uri.path)) this.reread(pathOf(document.uri));
  }

  private takeChange({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const file = reason !== undefined && isOwnFile(document.uri) && this.fileAt(document.uri);
    this.take(document, contentChanges.length > 0);
    if (!file) return;
    const step = reason === vscode.TextDocumentChangeReason.Undo ? 'undo' : 'redo';
    this.stepped.fire({ step, change: { path: file.path, before: file.text, after: document.getText() } });
  }

  /** Unsaved text wins over the disk. Once saved, the file is read again: git or a formatter may change it. */
  private take(document: vscode.TextDocument, textChanged: boolean): void {
    const path = pathOf(document.uri);
    if (kindOf(path) === undefined || !isOwnFile(document.uri)) return;
    if (textChanged) this.folders.noticeText(document);
    const unsaved = document.isDirty && !document.isClosed;
    // The first keystroke comes before the document is marked as unsaved.
    if (unsaved || textChanged) {
      this.library.edit(path, document.getText());
      this.check();
    }
    if (!unsaved) this.reread(path);
  }

  private reread(path: string): void {
    if (this.stale.size === 0) this.enqueue(() => this.readStale());
    this.stale.add(path);
  }

  private async readStale(): Promise<void> {
    const paths = [...this.stale];
    this.stale.clear();
    // A rename that changes only the case leaves an open document under its old spelling.
    const changed = paths.map(folded);
    const open = vscode.workspace.textDocuments
      .map(({ uri }) => pathOf(uri))
      .filter((path) => kindOf(path) && changed.some((top) => isWithin(top, folded(path))));
    await this.folders.refresh([...new Set([...withFloodsAsFolders(paths), ...open])]);
    const { library } = this;
    for (const path of paths) library.touch(path);
    const dirty = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty).map(({ uri }) => pathOf(uri));
    // A path that went stale again in the meantime was read too early to replace what the editor gave.
    const kept = new Set([...dirty, ...this.stale].map((path) => library.spelling(path)));
    for (const path of paths) if (!kept.has(library.spelling(path))) library.revert(path);
  }

  /** One task at a time, so that a slow read can never replace a newer one. */
  private enqueue(task: () => Promise<void>): void {
    this.work = this.work
      .then(task)
      .then(() => this.check())
      .catch((error: unknown) => console.error('Paravent could not take in a change to a campaign.', error));
  }

  /** What does not fit in one slice goes on in the background: no answer has to wait for it. */
  private check(): void {
    clearTimeout(this.nextSlice);
    this.portraits.read();
    this.checked.fire(this.library.takeChanges(SLICE));
    if (this.library.busy) this.nextSlice = setTimeout(() => this.check());
    else this.changed.fire();
  }
}
