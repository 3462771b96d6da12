import { createColors } from 'picocolors';
import type { Problem } from '../campaign/campaign';
import type { Finding, Severity } from '../campaign/findings';
import type { Position } from '../campaign/ranges';
import type { SourceFile } from '../campaign/source-file';
import { t } from '../text/translate';
import { annotation, fromRepositoryRoot } from './github';
import { shownPath } from './open';
import { sarifLog } from './sarif';
import { harmless, print, printJson, type Stream, type Terminal } from './terminal';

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

type Colors = ReturnType<typeof createColors>;

/** How much of a long line is shown on each side of a fault. */
const CONTEXT = 100;

export function colorsFor(stream: Stream, { env }: Terminal): Colors {
  return createColors(stream.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb');
}

/** The user's text goes through `harmless` before it is colored, or the color codes would be escaped too. */
function visible(text: string): string {
  return harmless(text.replaceAll('\t', '  ')).replaceAll('\n', '\\n');
}

function widthOf(text: string): number {
  return Array.from(
    text.replace(/\p{M}/gu, '').replace(/[\p{Script=Han}\u3040-\u30ff\uac00-\ud7af\p{Emoji_Presentation}]/gu, '  '),
  ).length;
}

function excerpt(
  { file: { text }, range, start }: PlacedFinding,
  paint: (text: string) => string,
  colors: Colors,
): string {
  const lineStart = range.start - start.column + 1;
  const from = Math.max(lineStart, range.start - CONTEXT);
  const [rest = ''] = text.slice(range.start, range.start + 2 * CONTEXT).split(/[\r\n]/, 1);
  const before = (from > lineStart ? '…' : '') + visible(text.slice(from, range.start));
  if (text.includes('\0') || (before + rest).trim() === '') return '';
  const carets = '^'.repeat(Math.max(1, widthOf(visible(rest.slice(0, range.end - range.start)))));
  const number = String(start.line).padStart(4);
  const line = `${colors.dim(`${number} |`)} ${before}${visible(rest)}${rest.length === 2 * CONTEXT ? '…' : ''}`;
  return `${line}\n${colors.dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(widthOf(before))}${paint(carets)}\n`;
}

export function findingText(found: PlacedFinding, colors: Colors): string {
  const { path, start, severity, message, code } = found;
  const paint = { error: colors.red, warning: colors.yellow, hint: colors.cyan }[severity];
  const level: Record<Severity, string> = { error: t('error'), warning: t('warning'), hint: t('hint') };
  const where = colors.bold(`${visible(path)}:${start.line}:${start.column}`);
  return `${where}: ${paint(level[severity])}: ${visible(message)} ${colors.dim(`[${code}]`)}\n${excerpt(found, paint, colors)}`;
}

function summary(report: ValidationReport): string {
  const { files, fixed = 0, findings } = report;
  const [errors, warnings, hints] = [countOf(report, 'error'), countOf(report, 'warning'), countOf(report, 'hint')];
  const counts = [
    errors > 0 && (errors === 1 ? t('1 error') : t('{count} errors', { count: errors })),
    warnings > 0 && (warnings === 1 ? t('1 warning') : t('{count} warnings', { count: warnings })),
    hints > 0 && (hints === 1 ? t('1 hint') : t('{count} hints', { count: hints })),
  ].filter(Boolean);
  const result = counts.length > 0 ? counts.join(', ') : t('no problem');
  const fixable = findings.filter(({ fixes }) => fixes.some(({ safe }) => safe)).length;
  return [
    files === 1
      ? t('1 file checked: {result}.', { result })
      : t('{count} files checked: {result}.', { count: files, result }),
    fixed > 0 && (fixed === 1 ? t('1 fault was mended.') : t('{count} faults were mended.', { count: fixed })),
    report.fixed === undefined && fixable > 0 && t('“--fix” can mend {count} of them.', { count: fixable }),
  ]
    .filter(Boolean)
    .join(' ');
}

function writeText(report: ValidationReport, terminal: Terminal): void {
  const colors = colorsFor(terminal.stdout, terminal);
  const texts = report.findings.map((found) => findingText(found, colors));
  terminal.stdout.write([...texts, `${summary(report)}\n`].join('\n'));
}

function writeJson({ files, findings, fixed }: ValidationReport, { stdout }: Terminal): void {
  printJson(stdout, {
    files,
    fixed,
    findings: findings.map(({ path, start, end, severity, code, message, fixes }) => ({
      file: path,
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      severity,
      code,
      message,
      fixable: fixes.some(({ safe }) => safe),
    })),
  });
}

function writeGithub(report: ValidationReport, terminal: Terminal): void {
  terminal.annotations.write(fromRepositoryRoot(report.findings, terminal).map(annotation).join(''));
  print(terminal.stdout, summary(report));
}

function writeSarif({ findings }: ValidationReport, terminal: Terminal): void {
  printJson(terminal.stdout, sarifLog(fromRepositoryRoot(findings, terminal)));
}

export const FORMATS = { text: writeText, json: writeJson, github: writeGithub, sarif: writeSarif };
