import type { Session } from './session';

const PARTS = ['settings', 'notices', 'fight', 'sheets', 'rolls', 'lobby', 'simulation', 'guests', 'waiting'] as const;
/** What of the table is drawn and sent on its own. */
export type Part = (typeof PARTS)[number];

/** A page that looks at the session. It is sent nothing until it says that it is ready. */
export abstract class Client {
  protected isReady = false;
  private readonly stale = new Set<Part>();
  private close?: () => void;
  /** Resolves once the page is gone. */
  protected readonly closed = new Promise<void>((resolve) => (this.close = resolve));

  constructor(protected readonly session: Session) {}

  /** Takes whatever the page sends, unchecked. */
  abstract receive(message: unknown): Promise<void>;

  /** All the changes of one request are drawn once, before its reply is sent. */
  redraw(parts: readonly Part[]): void {
    if (!this.isReady) return;
    if (this.stale.size === 0) queueMicrotask(() => this.flush());
    for (const part of parts) this.stale.add(part);
  }

  disconnect(): void {
    this.isReady = false;
    this.session.disconnect(this);
    this.close?.();
  }

  /** For a page that has just loaded, and holds nothing. */
  protected async drawAll(): Promise<void> {
    await this.session.fights.restored;
    this.isReady = true;
    this.redraw(PARTS);
  }

  protected abstract draw(parts: readonly Part[]): void;

  private flush(): void {
    const parts = PARTS.filter((part) => this.stale.has(part));
    this.stale.clear();
    try {
      if (this.isReady) this.draw(parts);
    } catch (error) {
      this.session.host.report(error);
    }
  }
}
