import { randomBytes } from 'node:crypto';

const MOST_KEPT = 64;

/** One page's last requests that changed something, so that one sent again after a dropped line is done once. */
export class Receipts {
  /** A request that was made under another run has no receipt here, even if it was carried out. */
  readonly run = randomBytes(8).toString('hex');
  /** A request that is still under way has no reply yet. */
  private readonly replies = new Map<number, string | undefined>();
  private forgottenUpTo = 0;

  /** `new` for a request to carry out now, whose reply is then kept. `unsure` for one too old to tell. */
  take(id: number): 'new' | 'unsure' | { readonly reply?: string } {
    if (this.replies.has(id)) return { reply: this.replies.get(id) };
    if (id <= this.forgottenUpTo) return 'unsure';
    this.replies.set(id, undefined);
    for (const old of this.replies.keys()) {
      if (this.replies.size <= MOST_KEPT) break;
      this.replies.delete(old);
      this.forgottenUpTo = Math.max(this.forgottenUpTo, old);
    }
    return 'new';
  }

  settle(id: number, reply: string): void {
    if (this.replies.has(id)) this.replies.set(id, reply);
  }
}
