import { MOST_FINDINGS } from '../engine/first-few';
import { t } from '../text/translate';
import type { SheetKind } from './file-kind';
import { compareText } from './paths';
import { rangeOf, type Range, type TextEdit } from './ranges';

export type Severity = 'error' | 'warning' | 'hint';

/** Each code with its usual severity. Users write codes in `paravent.yaml` and in CI filters: never rename one. */
export const CODES = {
  'unreadable-file': 'error',
  'skipped-link': 'hint',
  'binary-file': 'error',
  'damaged-text': 'warning',
  'empty-file': 'error',
  'limit-exceeded': 'error',
  'too-many-findings': 'hint',
  'wrong-suffix': 'warning',
  syntax: 'error',
  'tab-indent': 'error',
  'unquoted-text': 'error',
  'missing-space': 'error',
  'merge-conflict': 'error',
  'cut-by-comment': 'warning',
  'dropped-text': 'warning',
  'unknown-key': 'error',
  'french-key': 'error',
  'duplicate-key': 'error',
  'missing-field': 'error',
  'invalid-value': 'error',
  'doubtful-value': 'warning',
  'unused-field': 'warning',
  'newer-format': 'error',
  'unknown-house-rule': 'error',
  'unknown-reference': 'error',
  'unknown-condition': 'warning',
  'bad-portrait': 'warning',
  'mixed-systems': 'error',
  'duplicate-name': 'error',
  'extends-cycle': 'error',
  'bad-expression': 'error',
  'unknown-trait': 'error',
  'unknown-gauge': 'error',
  'likely-typo': 'hint',
  'unread-trait': 'warning',
  'plain-dice': 'warning',
  'random-table': 'warning',
  'formula-fails': 'error',
  'above-maximum': 'error',
  'seventh-sense-required': 'error',
  'epic-above-limit': 'error',
  'game-rule': 'error',
  'unknown-tactic': 'error',
  'refused-step': 'error',
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof CODES;

export interface Fix {
  readonly title: string;
  /** In the file of the finding. */
  readonly edits: readonly TextEdit[];
  /** The fault has only this one reading, so `validate --fix` may apply it. */
  readonly safe: boolean;
  /** A sheet to create. */
  readonly create?: { readonly kind: SheetKind; readonly system: string; readonly name: string };
  /** Another name for the file, in the same folder. */
  readonly rename?: string;
}

export interface Finding {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly range: Range;
  readonly fixes: readonly Fix[];
}

export function finding(code: Code, range: Range, message: string, ...fixes: (Fix | undefined)[]): Finding {
  return {
    code,
    severity: CODES[code],
    message,
    range: rangeOf(range),
    fixes: fixes.filter((fix) => fix !== undefined),
  };
}

export function asWarning(found: Finding): Finding {
  return { ...found, severity: 'warning' };
}

/** A fix that a person has to agree with. */
export function proposal(title: string, ...edits: TextEdit[]): Fix {
  return { title, edits, safe: false };
}

export function changeTo(name: string, edit: TextEdit, safe = false): Fix {
  return { title: t('Change to “{name}”', { name }), edits: [edit], safe };
}

/** A user's text, cut to what a message can hold. */
export function brief(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ');
  return line.length > 80 ? `${line.slice(0, 79)}…` : line;
}

/** Sorts findings and drops duplicates, since a value behind an anchor is checked once for each alias. */
export function tidy(findings: readonly Finding[]): Finding[] {
  const unique = new Map<string, Finding>();
  for (const found of findings) {
    const identity = `${found.range.start} ${found.code} ${found.code === 'invalid-value' ? '' : found.message}`;
    if (!unique.has(identity)) unique.set(identity, found);
  }
  return [...unique.values()].sort(
    (one, other) => one.range.start - other.range.start || compareText(one.code, other.code),
  );
}

const GRAVITY: Readonly<Record<Severity, number>> = { error: 0, warning: 1, hint: 2 };

/** The gravest of a file's sorted findings, up to the limit, and then a hint that there are more. */
export function capped(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length <= MOST_FINDINGS) return findings;
  const ranked = findings.toSorted((one, other) => GRAVITY[one.severity] - GRAVITY[other.severity]);
  const message = t('This file has more than {limit} findings. Mend these to see the others.', {
    limit: MOST_FINDINGS,
  });
  const more = finding('too-many-findings', ranked[MOST_FINDINGS]?.range ?? { start: 0, end: 0 }, message);
  return tidy([...ranked.slice(0, MOST_FINDINGS), more]);
}

/** The safe fixes of sorted findings. One that may overlap an earlier fix is left for the next pass. */
export function sureFixes(findings: readonly Finding[]): Fix[] {
  let reached = -1;
  return findings.flatMap(({ fixes }) => {
    const fix = fixes.find(({ safe }) => safe);
    if (!fix || fix.edits.some(({ range }) => range.start < reached)) return [];
    reached = fix.edits.reduce((end, { range }) => Math.max(end, range.end), reached);
    return [fix];
  });
}
