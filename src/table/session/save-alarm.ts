import { t } from '../../text/translate';
import type { SaveState } from '../saving/files';
import type { Prompts } from './host';

/** Tells of a failed save even when the panel is closed: once, and again only if a retry fails too. */
export class SaveAlarm {
  private readonly told = new WeakSet<object>();

  constructor(private readonly prompts: Prompts) {}

  watch(owner: object, name: string, save: SaveState, retry: () => Promise<void>): void {
    if (save.state === 'saved') this.told.delete(owner);
    if (save.state !== 'failed' || this.told.has(owner)) return;
    this.told.add(owner);
    const message = t('“{name}” is not saved, but nothing is lost while this window stays open. {reason}', {
      name,
      reason: save.message,
    });
    void this.prompts.notify('error', message, t('Retry')).then(async (clicked) => {
      if (!clicked) return;
      const saving = retry();
      this.told.delete(owner);
      await saving;
    });
  }
}
