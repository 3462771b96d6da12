import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { SaveState } from './files';

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^Error: /, '');
}

/** Runs one save at a time. Those asked for meanwhile become a single one, which writes what is there by then. */
export class SaveQueue {
  private running?: Promise<void>;
  private due = false;

  constructor(
    private readonly save: () => Promise<void>,
    private readonly changed: () => void,
    public status: SaveState,
  ) {}

  /** Never rejects: a failure shows in `status` until a later save succeeds. */
  request(): Promise<void> {
    this.due = true;
    if (this.status.state !== 'failed') this.status = { state: 'saving' };
    return (this.running ??= this.drain());
  }

  /** Resolves once the saves asked for so far have ended, well or not. */
  async settled(): Promise<void> {
    await this.running;
  }

  private async drain(): Promise<void> {
    // The command that asked is drawn first.
    await Promise.resolve();
    let status = this.status;
    while (this.due) {
      this.due = false;
      try {
        await this.save();
        status = { state: 'saved' };
      } catch (error) {
        status = {
          state: 'failed',
          message:
            error instanceof Refusal ? error.message : t('Saving failed: {reason}', { reason: messageOf(error) }),
        };
      }
    }
    this.status = status;
    this.running = undefined;
    this.changed();
  }
}
