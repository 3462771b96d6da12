import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Dismissal, Hello } from '../table/protocol/wire';
import type { Session } from '../table/session/session';
import { languageOf } from '../text/translate';
import { Allowance, type ServerLimits } from './limits';
import { Line } from './line';
import type { Links } from './links';
import { Visit } from './visit';

const word = v.pipe(v.string(), v.maxLength(100));
const HELLO: v.GenericSchema<Hello> = v.strictObject({ key: word, page: word, language: word });

/** The pages of one link that have left, and whose receipts are kept in case they come back. */
const MOST_ABSENT = 16;

export interface DoorOptions {
  readonly session: Session;
  readonly root: string;
  readonly links: Links;
  readonly servesMaster: boolean;
  readonly limits: ServerLimits;
}

/** Lets in the pages that give a link's key, and keeps count of them. */
export class Door {
  private readonly strangers = new Set<Line>();
  /** By key and page, the last to have come last. */
  private readonly visits = new Map<string, Visit>();
  private readonly arrivals = new Map<string, Allowance>();
  private readonly pulse: NodeJS.Timeout;

  constructor(private readonly options: DoorOptions) {
    this.pulse = setInterval(() => {
      for (const visit of this.visits.values()) {
        visit.signal({ type: 'pulse' });
        visit.line?.checkAlive();
      }
    }, options.limits.pulseMilliseconds);
  }

  /** How many pages are connected: by one link, or in all. */
  pages(key?: string): number {
    return [...this.visits.values()].filter((visit) => visit.line && visit.key === (key ?? visit.key)).length;
  }

  receive(socket: WebSocket): void {
    const { limits, session } = this.options;
    const line: Line = new Line(socket, limits, () => {
      clearTimeout(silence);
      if (this.strangers.delete(line)) return;
      for (const visit of this.visits.values()) if (visit.line === line) visit.leave();
      session.guests.changed();
    });
    const silence = setTimeout(() => line.cut(), limits.helloMilliseconds);
    line.onMessage = (message) => {
      clearTimeout(silence);
      const dismissal = v.is(HELLO, message) ? this.admit(line, message) : 'malformed';
      if (dismissal) line.dismiss(dismissal);
    };
    this.strangers.add(line);
    for (const oldest of this.strangers) if (this.strangers.size > limits.strangers) oldest.dismiss('crowded');
  }

  /** To call when a link was replaced, or now stands for another name. A page whose link still works comes back. */
  review(): void {
    for (const [id, visit] of this.visits) {
      const holder = this.options.links.holderOf(visit.key);
      if (JSON.stringify(holder) === JSON.stringify(visit.holder)) continue;
      if (holder) visit.line?.cut();
      else visit.line?.dismiss('unknown-link');
      this.visits.delete(id);
    }
  }

  close(): void {
    clearInterval(this.pulse);
    for (const line of [...this.strangers, ...Array.from(this.visits.values(), (visit) => visit.line)])
      line?.dismiss('stopped');
  }

  /** Says why not, if it does not. */
  private admit(line: Line, { key, page, language }: Hello): Dismissal | undefined {
    const { session, root, links, servesMaster, limits } = this.options;
    const holder = links.holderOf(key);
    if (!holder || (holder === 'master' && !servesMaster)) return 'unknown-link';
    const arrivals = this.arrivals.get(key) ?? new Allowance(limits.arrivals);
    this.arrivals.set(key, arrivals);
    if (!arrivals.take()) return 'too-fast';

    const id = `${key} ${page}`;
    const visit = this.visits.get(id) ?? new Visit(session, root, key, holder, limits);
    // A page comes back before the server has noticed that its old line is dead.
    visit.line?.cut();
    const isFull = holder !== 'master' && this.pages() >= limits.pages;
    if (isFull || this.pages(key) >= limits.pagesOfALink) return 'crowded';

    this.strangers.delete(line);
    this.visits.delete(id);
    this.visits.set(id, visit);
    visit.join(line, languageOf(language));
    const absent = [...this.visits].filter(([, other]) => other.key === key && !other.line);
    for (const [old] of absent.slice(0, -MOST_ABSENT)) this.visits.delete(old);
    session.guests.changed();
    return undefined;
  }
}
