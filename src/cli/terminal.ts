import { t } from '../text/translate';

export interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The process as a subcommand sees it, so that tests run the command line without starting one. */
export interface Terminal {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Ends a subcommand: 1 for errors in the user's sheets or script, 2 for a wrong call or an unreadable path. */
export class Exit extends Error {
  constructor(
    readonly status: 1 | 2,
    message = '',
  ) {
    super(message);
  }
}

// Controls and the marks that reorder text, which a sheet could use to redraw the terminal.
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Any text that holds a user's words goes through this before it is colored or written. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(stream: Stream, text: string): void {
  stream.write(`${harmless(text)}\n`);
}

/** The escapes of `harmless` are JSON's own, so the data reads back whole. */
export function printJson(stream: Stream, value: unknown): void {
  print(stream, JSON.stringify(value, null, 2));
}

/** The line that keeps a default from passing for a rule of the game, when there is any. */
export function defaultsNote(rules: readonly string[]): string[] {
  return rules.length > 0 ? [t("Paravent's defaults, not the game's rules: {rules}", { rules: rules.join(', ') })] : [];
}
