import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { CODES, type Severity } from '../../campaign/findings';
import { toNative } from '../../node/disk';
import { harmless, type Terminal } from '../terminal';
import type { PlacedFinding, ValidationReport } from './report';
import { asText, summary } from './text';

/** The escapes of `harmless` are JSON's own, so the data reads back whole. */
function json(value: unknown): string {
  return `${harmless(JSON.stringify(value, null, 2))}\n`;
}

function asJson({ files, findings, fixed }: ValidationReport): string {
  return json({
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

function annotation({ path, start, end, severity, code, message }: PlacedFinding): string {
  const escape = (text: string, marks: RegExp): string => harmless(text.replace(marks, encodeURIComponent));
  // GitHub refuses columns on an annotation of several lines.
  const span = end.line === start.line ? { col: start.column, endColumn: end.column } : { endLine: end.line };
  const properties = Object.entries({ file: path, line: start.line, ...span, title: code });
  const head = properties.map(([key, value]) => `${key}=${escape(String(value), /[%\r\n:,]/g)}`).join(',');
  return `::${severity === 'hint' ? 'notice' : severity} ${head}::${escape(message, /[%\r\n]/g)}\n`;
}

function asGithub(report: ValidationReport): string {
  return `${report.findings.map(annotation).join('')}${summary(report)}\n`;
}

function asSarif({ findings }: ValidationReport): string {
  const level = (severity: Severity): string => (severity === 'hint' ? 'note' : severity);
  const codes = Object.keys(CODES);
  const rules = Object.entries(CODES).map(([id, severity]) => ({
    id,
    defaultConfiguration: { level: level(severity) },
  }));
  const results = findings.map(({ path, file, start, end, severity, code, message }) => {
    const uri =
      path === file.path ? pathToFileURL(toNative(path)).href : path.split('/').map(encodeURIComponent).join('/');
    const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: level(severity),
      message: { text: message },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    };
  });
  return json({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Paravent', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  });
}

export const FORMATS = { text: asText, json: asJson, github: asGithub, sarif: asSarif } satisfies Record<
  string,
  (report: ValidationReport, terminal: Terminal) => string
>;
