/** Past one of these, that one page is turned away and the table goes on. docs/hosting.md lists them. */
export const SERVER_LIMITS = {
  messageBytes: 256 * 1024,
  /** What a page has been sent and has not read. */
  backlogBytes: 32 * 1024 * 1024,
  pages: 100,
  pagesOfALink: 8,
  /** Connections that have not given their key yet. The oldest makes way for a new one. */
  strangers: 32,
  helloMilliseconds: 10_000,
  pulseMilliseconds: 10_000,
  sockets: 400,
  messages: { atOnce: 400, perSecond: 100 },
  /** A player's requests that change something. */
  changes: { atOnce: 40, perSecond: 5 },
  /** Pages that join by one link. */
  arrivals: { atOnce: 30, perSecond: 1 },
};

export type ServerLimits = typeof SERVER_LIMITS;

/** A token bucket. */
export class Allowance {
  private left: number;
  private since = performance.now();

  constructor(private readonly rate: ServerLimits['messages']) {
    this.left = rate.atOnce;
  }

  /** False once it is used up. */
  take(): boolean {
    const now = performance.now();
    this.left = Math.min(this.rate.atOnce, this.left + ((now - this.since) / 1000) * this.rate.perSecond);
    this.since = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
