import * as vscode from 'vscode';
import { Ledger, type Change, type LedgerSpec } from '../../table/saving/ledger';
import type { Shelf } from '../../table/saving/files';
import { t } from '../../text/translate';
import { warn } from './notify';
import { SaveAlarm } from './save-alarm';

/** One saved list for each campaign, read when it is first asked for. */
export class Ledgers<Item> implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly byRoot = new Map<string, Ledger<Item>>();
  private readonly alarm = new SaveAlarm();
  private readonly subscriptions: { dispose(): unknown }[];

  constructor(
    private readonly spec: LedgerSpec,
    private readonly title: string,
    private readonly shelf: (root: string) => Shelf,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${spec.kind}.jsonl`);
    const reread = (): void => this.byRoot.forEach((ledger) => void ledger.sync());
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
    return this.ledger(root).items;
  }

  change(root: string, change: Change<Item>): void {
    void this.ledger(root).change(change);
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private ledger(root: string): Ledger<Item> {
    const known = this.byRoot.get(root);
    if (known) return known;
    const ledger = new Ledger<Item>(this.spec, this.shelf(root), () => {
      this.alarm.watch(ledger, this.title, ledger.status, () => ledger.sync());
      if (ledger.diverted)
        warn(
          t("{label}: the folder cannot be written to, so they are saved in the editor's own storage.", {
            label: this.title,
          }),
        );
      ledger.diverted = false;
      this.changed.fire();
    });
    this.byRoot.set(root, ledger);
    void ledger.sync();
    return ledger;
  }
}
