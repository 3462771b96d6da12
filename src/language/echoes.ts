import type { Code, Finding } from '../campaign/findings';
import type { SourceFile } from '../campaign/source-file';

/** What another extension reports in a file. Lines count from 1. */
export interface OtherDiagnostic {
  readonly source?: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

const SYNTAX: readonly Code[] = [
  'syntax',
  'tab-indent',
  'unquoted-text',
  'missing-space',
  'merge-conflict',
  'duplicate-key',
];
const SHAPE: readonly Code[] = ['unknown-key', 'french-key', 'unknown-house-rule', 'missing-field', 'invalid-value'];

/** Red Hat's extension checks the syntax of every YAML file, and its shape once the user has given it a schema. */
function codesOf({ source = '' }: OtherDiagnostic): readonly Code[] {
  return source === 'YAML' ? SYNTAX : source.startsWith('yaml-schema') ? SHAPE : [];
}

/** Leaves out the faults that the YAML extension already shows, since nothing lets us silence it. */
export function withoutEchoes(
  file: SourceFile,
  findings: readonly Finding[],
  reports: readonly OtherDiagnostic[],
): Finding[] {
  return findings.filter(({ code, range }) => {
    const first = file.positionAt(range.start).line;
    // A quote or a bracket left open is reported by us where it opens, and by them further down.
    const last = code === 'syntax' ? Infinity : file.positionAt(range.end).line;
    return !reports.some(
      (report) => codesOf(report).includes(code) && report.firstLine <= last && first <= report.lastLine,
    );
  });
}
