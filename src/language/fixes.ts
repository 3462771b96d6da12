import { canEncode } from '../campaign/encoding';
import { sureFixes, type Finding, type Fix } from '../campaign/findings';
import { lineAround, type Range } from '../campaign/ranges';
import type { SourceFile } from '../campaign/source-file';
import { t } from '../text/translate';

export interface QuickFix {
  readonly finding: Finding;
  readonly fix: Fix;
  /** What “Auto Fix” applies: the likeliest change to the text. */
  readonly preferred: boolean;
}

/** The fixes for the findings on the lines of `range`: the cursor need not be on the very word. */
export function quickFixes({ text, encoding }: SourceFile, findings: readonly Finding[], range: Range): QuickFix[] {
  const [start, end] = [lineAround(text, range.start).start, lineAround(text, range.end).end];
  const isUnder = (found: Finding): number => Number(found.range.start <= range.end && range.start <= found.range.end);
  return findings
    .filter((found) => found.range.start <= end && start <= found.range.end)
    .sort((one, other) => isUnder(other) - isUnder(one))
    .flatMap((finding) =>
      finding.fixes.map((fix, index) => ({ finding, fix, preferred: index === 0 && fix.edits.length > 0 })),
    )
    .filter(({ fix }) => fix.edits.every((edit) => canEncode(edit.text, encoding)));
}

/** What `paravent validate --fix` would do to the file, as one fix. */
export function fixAll(findings: readonly Finding[]): Fix | undefined {
  const edits = sureFixes(findings).flatMap((fix) => fix.edits);
  return edits.length > 0
    ? { title: t('Mend all the slips that have only one reading'), edits, safe: true }
    : undefined;
}
