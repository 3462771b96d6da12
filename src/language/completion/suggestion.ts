import type { Range } from '../../campaign/ranges';

export interface Suggestion {
  readonly label: string;
  readonly kind: 'key' | 'choice' | 'sheet' | 'trait' | 'word';
  /** What is written. The label when absent. */
  readonly text?: string;
  readonly detail?: string;
  /** Markdown, worked out only for the suggestion that is looked at. */
  readonly about?: () => string;
  /** What comes next has suggestions too. */
  readonly continues?: boolean;
}

export interface Completion {
  /** What a suggestion replaces. It holds the cursor, and lies on one line. */
  readonly range: Range;
  /** The likeliest first. */
  readonly suggestions: readonly Suggestion[];
  /** A large campaign has too many sheets to list: ask again at the next letter. */
  readonly partial: boolean;
}

export type Found = Omit<Completion, 'partial'>;

export function choices(labels: readonly (string | number | boolean)[]): Suggestion[] {
  return labels.map((label) => ({ label: String(label), kind: 'choice', text: String(label) }));
}
