import type { Problem } from '../../campaign/campaign';
import type { Finding, Severity } from '../../campaign/findings';
import type { Position } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { shownPath } from '../open';
import type { Terminal } from '../terminal';

/** A finding with its place, as every format needs it. */
export interface PlacedFinding extends Finding {
  readonly path: string;
  readonly file: SourceFile;
  readonly start: Position;
  readonly end: Position;
}

export interface ValidationReport {
  /** How many files were checked. */
  readonly files: number;
  readonly findings: readonly PlacedFinding[];
  /** How many faults `--fix` mended, when it was asked for. */
  readonly fixed?: number;
}

export function place(terminal: Terminal, { file, finding }: Problem): PlacedFinding {
  const { start, end } = finding.range;
  return {
    ...finding,
    path: shownPath(terminal, file.path),
    file,
    start: file.positionAt(start),
    end: file.positionAt(end),
  };
}

export function countOf({ findings }: ValidationReport, level: Severity): number {
  return findings.filter(({ severity }) => severity === level).length;
}
