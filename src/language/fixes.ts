import type { Finding, Fix } from '../campaign/findings';
import type { Range } from '../campaign/ranges';
import { lineAround } from '../campaign/ranges';
import type { SourceFile } from '../campaign/source-file';

export interface QuickFix {
  readonly finding: Finding;
  readonly fix: Fix;
  /** What “Auto Fix” applies: the likeliest change to the text. */
  readonly preferred: boolean;
}

/** The fixes for the findings on the lines of `range`: the cursor need not be on the very word. */
export function quickFixes({ text }: SourceFile, findings: readonly Finding[], range: Range): QuickFix[] {
  const [start, end] = [lineAround(text, range.start).start, lineAround(text, range.end).end];
  const isUnder = (found: Finding): number => Number(found.range.start <= range.end && range.start <= found.range.end);
  return findings
    .filter((found) => found.range.start <= end && start <= found.range.end)
    .sort((one, other) => isUnder(other) - isUnder(one))
    .flatMap((finding) =>
      finding.fixes.map((fix, index) => ({ finding, fix, preferred: index === 0 && fix.edits.length > 0 })),
    );
}
