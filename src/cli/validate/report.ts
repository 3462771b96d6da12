import type { Problem } from '../../campaign/campaign';
import type { Finding, Severity } from '../../campaign/findings';
import type { Position } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { shownPath } from '../open';
import type { Terminal } from '../terminal';

/** A finding with its place, as every format needs it. */
export interface Placed extends Finding {
  readonly path: string;
  readonly file: SourceFile;
  readonly start: Position;
  readonly end: Position;
}

export interface Report {
  /** How many files were checked. */
  readonly files: number;
  readonly findings: readonly Placed[];
  /** How many faults `--fix` mended, when it was asked for. */
  readonly fixed?: number;
}

export function place(terminal: Terminal, { file, finding }: Problem): Placed {
  const { start, end } = finding.range;
  return {
    ...finding,
    path: shownPath(terminal, file.path),
    file,
    start: file.positionAt(start),
    end: file.positionAt(end),
  };
}

export function countOf({ findings }: Report, level: Severity): number {
  return findings.filter(({ severity }) => severity === level).length;
}
