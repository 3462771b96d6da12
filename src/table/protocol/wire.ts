// What a browser and the server say to each other, around a session's requests and updates.
import type { RequestType } from './requests';

export type Audience = 'master' | 'players' | 'sheet-file' | 'seat';

/** A page's first message. The key comes from the link's `#` part, which no request line or `Referer` ever holds. */
export interface Hello {
  readonly key: string;
  /** Random, and the same across the page's reconnections, so that a request sent again is known. */
  readonly page: string;
  readonly language: string;
}

/** Why the server turns a page away. */
export type Dismissal = 'unknown-link' | 'crowded' | 'too-fast' | 'malformed' | 'stopped';

export type Signal =
  /** `run` changes when the server no longer knows the page, as after a restart. Each request names the one that it was made under. */
  | { readonly type: 'welcome'; readonly audience: Audience; readonly run: string; readonly language: string }
  /** Comes at a steady pace, so that a page can tell a dead line from a quiet table. */
  | { readonly type: 'pulse' }
  /** The request was made before the server last started, and may have been carried out then. */
  | { readonly type: 'unsure'; readonly id: number };

const QUESTIONS = [
  ...(['ready', 'image', 'preview', 'findSheets', 'showSheets', 'form', 'conditionChoices', 'companions'] as const),
  ...(['party', 'ratings', 'quoteRaise', 'advice', 'gmOffers', 'variant', 'forecast'] as const),
] satisfies RequestType[];

/** Whether a request changes nothing, and so can be answered any number of times. */
export function isQuestion(type: unknown): boolean {
  return QUESTIONS.some((question) => question === type);
}

/** Whether a player's request names the state that it was made on, in a way that outlives a restart. */
export function guardsItself(type: unknown): boolean {
  return type === 'play' || type === 'waiting' || type === 'realDice';
}

const texts = new WeakMap<object, string>();

/** An update as it is sent. One that many pages share is written once. */
export function textOf(update: object): string {
  let text = texts.get(update);
  if (text === undefined) texts.set(update, (text = JSON.stringify(update)));
  return text;
}
