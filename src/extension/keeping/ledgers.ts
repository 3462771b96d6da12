import * as vscode from 'vscode';
import { SavedList, type ListChange, type SavedListSpec } from '../../table/saving/saved-list';
import type { SaveLocation } from '../../table/saving/files';
import { t } from '../../text/translate';
import { warn } from './notify';
import { SaveAlarm } from './save-alarm';

/** One saved list for each campaign, read when it is first asked for. */
export class Ledgers<Item> implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly byRoot = new Map<string, SavedList<Item>>();
  private readonly alarm = new SaveAlarm();
  private readonly subscriptions: { dispose(): unknown }[];

  constructor(
    private readonly spec: SavedListSpec,
    private readonly title: string,
    private readonly location: (root: string) => SaveLocation,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${spec.kind}.jsonl`);
    const reread = (): void => this.byRoot.forEach((list) => void list.sync());
    this.subscriptions = [
      this.changed,
      watcher,
      watcher.onDidCreate(reread),
      watcher.onDidChange(reread),
      watcher.onDidDelete(reread),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('paravent.fights') && reread()),
    ];
  }

  items(root: string): readonly Item[] {
    return this.list(root).items;
  }

  change(root: string, change: ListChange<Item>): void {
    void this.list(root).change(change);
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private list(root: string): SavedList<Item> {
    const known = this.byRoot.get(root);
    if (known) return known;
    const list = new SavedList<Item>(this.spec, this.location(root), () => {
      this.alarm.watch(list, this.title, list.status, () => list.sync());
      if (list.diverted)
        warn(
          t("{label}: the folder cannot be written to, so they are saved in the editor's own storage.", {
            label: this.title,
          }),
        );
      list.diverted = false;
      this.changed.fire();
    });
    this.byRoot.set(root, list);
    void list.sync();
    return list;
  }
}
