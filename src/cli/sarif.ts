import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { version } from '../../package.json';
import { CODES, type Code, type Severity } from '../campaign/findings';
import { FINDING_HELP } from '../generated/finding-help';
import { toNative } from '../node/disk';
import type { PlacedFinding } from './findings';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', hint: 'note' };

/** How much of a long line, on each side of a fault's start, goes into its fingerprint. */
const CONTEXT = 100;

/** A lone brace would open a placeholder (SARIF 2.1.0, §3.11.5). */
function withDoubledBraces(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}

/** Even plain text may hold a link, written `[text](address)` (§3.11.6). */
function plainMessage(text: string): { text: string } {
  return { text: withDoubledBraces(text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text) };
}

function ruleOf(id: Code): object {
  const { summary, description, text, markdown } = FINDING_HELP[id];
  return {
    id,
    shortDescription: plainMessage(summary),
    fullDescription: plainMessage(description),
    help: { ...plainMessage(text), markdown: withDoubledBraces(markdown) },
    defaultConfiguration: { level: LEVELS[CODES[id]] },
  };
}

/** Leaves out the line's number and spacing, which edits shift, and the message, which changes with the language. */
function hashOf({ path, code, file: { text }, range, start }: PlacedFinding): string {
  const before = text.slice(range.start - Math.min(start.column - 1, CONTEXT), range.start);
  const [rest = ''] = text.slice(range.start, range.start + CONTEXT).split(/[\r\n]/, 1);
  // A finding on the whole file has nothing to do with the line that happens to come first.
  const line = range.end === 0 ? [] : [before, rest].map((part) => part.replace(/\s/g, ''));
  return createHash('sha256')
    .update(JSON.stringify([path, code, ...line]))
    .digest('hex')
    .slice(0, 16);
}

function locationOf({ path, file, start, end }: PlacedFinding): object {
  const uri =
    path === file.path ? pathToFileURL(toNative(path)).href : path.split('/').map(encodeURIComponent).join('/');
  const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

export function sarifLog(findings: readonly PlacedFinding[]): object {
  const codes = Object.keys(CODES) as Code[];
  const twins = new Map<string, number>();
  const results = findings.map((found) => {
    const hash = hashOf(found);
    const rank = (twins.get(hash) ?? 0) + 1;
    twins.set(hash, rank);
    return {
      ruleId: found.code,
      ruleIndex: codes.indexOf(found.code),
      level: LEVELS[found.severity],
      message: plainMessage(found.message),
      locations: [locationOf(found)],
      // GitHub reads no other key.
      partialFingerprints: { primaryLocationLineHash: `${hash}:${rank}` },
    };
  });
  const driver = { name: 'Paravent', version, rules: codes.map(ruleOf) };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
}
