import * as vscode from 'vscode';
import type { SaveState } from '../../table/saving/files';
import { t } from '../../text/translate';
import { inert } from './notify';

/** Tells of a failed save even when the panel is closed: once, and again only if a retry fails too. */
export class SaveAlarm {
  private readonly ringing = new WeakSet<object>();

  watch(owner: object, name: string, save: SaveState, retry: () => Promise<void>): void {
    if (save.state === 'saved') this.ringing.delete(owner);
    if (save.state !== 'failed' || this.ringing.has(owner)) return;
    this.ringing.add(owner);
    const again = t('Retry');
    const message = t('“{name}” is not saved, but nothing is lost while this window stays open. {reason}', {
      name,
      reason: save.message,
    });
    void vscode.window.showErrorMessage(inert(message), again).then(async (answer) => {
      if (answer !== again) return;
      const saving = retry();
      this.ringing.delete(owner);
      await saving;
    });
  }
}
