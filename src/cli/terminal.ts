import { t } from '../text/translate';

export interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

/** What the command line needs of its process, so that tests run it without starting one. */
export interface Process {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** For a command that runs until it is stopped. Resolves on Ctrl+C, which then no longer ends the process at once. */
  readonly interrupted?: () => Promise<void>;
}

/** The process as a subcommand sees it. Nothing on `stdout` or `stderr` can pass for a command to a CI runner. */
export interface Terminal extends Process {
  /** Standard output, for the commands that are meant. */
  readonly annotations: Stream;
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

// Controls and the marks that break or reorder text, which a sheet could use to redraw the terminal.
const UNSAFE = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;

// GitHub's runner obeys `::name` after any indentation, and `##[name` anywhere. That of Azure obeys `##vso[name`.
const COMMAND_START = /:(?=:)(?<=^[^\S\n]*:)|#(?=#(?:vso)?\[\w)/gim;

function escaped(mark: string): string {
  return `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Any text that holds a user's words goes through this before it is colored or written. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, escaped);
}

export function withoutCommands(text: string): string {
  return text.replace(COMMAND_START, escaped);
}

/** A command is only seen in a whole line, so the streams look for it: each write must hold whole lines. */
export function terminalOf({ stdout, stderr, ...rest }: Process): Terminal {
  const guarded = (stream: Stream): Stream => ({
    write: (text) => stream.write(withoutCommands(text)),
    isTTY: stream.isTTY,
  });
  return { stdout: guarded(stdout), stderr: guarded(stderr), annotations: stdout, ...rest };
}

export function print(stream: Stream, text: string): void {
  stream.write(`${harmless(text)}\n`);
}

/** The escapes above are JSON's own, so the data reads back whole. */
export function printJson(stream: Stream, value: unknown): void {
  print(stream, JSON.stringify(value, null, 2));
}

/** The line that keeps a default from passing for a rule of the game, when there is any. */
export function defaultsNote(rules: readonly string[]): string[] {
  return rules.length > 0 ? [t("Paravent's defaults, not the game's rules: {rules}", { rules: rules.join(', ') })] : [];
}
