import { waitingNotice } from '../saving/save-location';
import { SavedList, type SavedListSpec } from '../saving/saved-list';
import type { Prompts } from './host';
import { SaveAlarm } from './save-alarm';
import type { Storage } from './storage';

/** One saved list for each campaign, read when it is first asked for. */
export class CampaignLists<Item extends { readonly id: string }> {
  private readonly byRoot = new Map<string, SavedList<Item>>();
  private readonly alarm: SaveAlarm;

  constructor(
    private readonly spec: SavedListSpec & { readonly title: string },
    private readonly storage: Storage,
    private readonly prompts: Prompts,
    private readonly changed: () => void,
  ) {
    this.alarm = new SaveAlarm(prompts);
  }

  of(root: string): SavedList<Item> {
    const known = this.byRoot.get(root);
    if (known) return known;
    let wasWaiting = false;
    const list = new SavedList<Item>(this.spec, this.storage.location(root), () => {
      this.alarm.watch(list, this.spec.title, list.status, () => list.sync());
      if (list.waiting && !wasWaiting) void this.prompts.notify('warning', waitingNotice(`${this.spec.kind}.jsonl`));
      wasWaiting = list.waiting;
      this.changed();
    });
    this.byRoot.set(root, list);
    void list.sync();
    return list;
  }

  async reread(): Promise<void> {
    await Promise.all([...this.byRoot.values()].map((list) => list.sync()));
  }

  async settled(): Promise<void> {
    await Promise.all([...this.byRoot.values()].map((list) => list.settled()));
  }

  forget(root: string): void {
    this.byRoot.delete(root);
  }
}
