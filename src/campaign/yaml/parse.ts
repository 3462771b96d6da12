import { finding, type Finding } from '../findings';
import { FILE_LIMITS } from '../limits';
import { applyEdits, offsetsBefore, type Range, type TextEdit } from '../ranges';
import { unquotedColons } from './colons';
import { Composer, LimitError, tooDeep } from './compose';
import { conflicts } from './conflicts';
import { parseDocuments, type ParsedDocument } from './documents';
import { parseQuickly } from './quick';
import { fences, missingSpaces, tabs } from './slips';
import { blocksOf, firstError, firstErrorIn, setAside, syntaxFinding } from './syntax';
import { isEmpty, type YamlNode } from './tree';

export interface ParsedYaml {
  /** One for each part of the file between `---` lines that holds something. */
  readonly documents: readonly YamlNode[];
  readonly findings: readonly Finding[];
  /** Some of the text could not be read, so a field that seems to be missing may be there. */
  readonly partial: boolean;
}

/** A copy of the user's text that is mended step by step, and can lead each offset back to the original. */
class Draft {
  readonly findings: Finding[] = [];
  origin = (offset: number): number => offset;

  constructor(public text: string) {}

  /** Takes findings about the text as it is now, `shift` characters into it. */
  report(findings: readonly Finding[], shift = 0): void {
    const back = ({ start, end }: Range): Range => ({
      start: this.origin(start + shift),
      end: this.origin(end + shift),
    });
    for (const found of findings) {
      const fixes = found.fixes.map((fix) => ({
        ...fix,
        edits: fix.edits.map(({ range, text }) => ({ range: back(range), text })),
      }));
      this.findings.push({ ...found, range: back(found.range), fixes });
    }
  }

  edit(edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    const [earlier, step] = [this.origin, offsetsBefore(edits)];
    this.origin = (offset) => earlier(step(offset));
    this.text = applyEdits(this.text, edits);
  }

  mend(findings: readonly Finding[]): void {
    this.report(findings);
    this.edit(findings.flatMap(({ fixes }) => fixes[0]?.edits ?? []));
  }
}

/** Old Mac line ends, and the no-break spaces of text pasted from a forum, become plain. No offset moves. */
function withPlainSpaces(text: string): string {
  const lines = text.replace(/\r(?!\n)/g, '\n');
  if (!/[\u00a0\u202f]/.test(lines)) return lines;
  const plain = (spaces: string): string => spaces.replace(/[\u00a0\u202f]/g, ' ');
  return lines
    .replace(/^[ \u00a0\u202f-]+/gm, plain)
    .replace(/^([^:\n]*:)([\u00a0\u202f]+)/gm, (_, key: string, spaces: string) => key + plain(spaces))
    .replace(/^[^:\n]*: *[[{].*|^ *- +\{.*/gm, (flow) => flow.replace(/[:,{[][\u00a0\u202f]+/g, plain));
}

function hasErrors(documents: readonly ParsedDocument[]): boolean {
  const errors = documents.flatMap((document) => document.errors);
  if (errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep({ start: 0, end: 1 });
  return errors.length > 0;
}

const LONG_BLOCK = 10_000;

/** A long block that ends before the first fault, at `soundUpTo`, is not worth parsing again. */
function setFaultsAside(draft: Draft, soundUpTo: number): void {
  const edits: TextEdit[] = [];
  for (const block of blocksOf(draft.text)) {
    const isKnownSound = block.text.length > LONG_BLOCK && block.start + block.text.length < soundUpTo;
    if (isKnownSound || parseQuickly(block.text)) continue;
    // Alone, a line with no colon would pass for a text.
    const alone = /^[^\s#-]/.test(block.text) ? `${block.text}\nx: x` : block.text;
    const error = firstError(alone);
    if (!error) continue;
    draft.report([syntaxFinding(block.text, error)], block.start);
    if (edits.push(setAside(block)) === FILE_LIMITS.syntaxFaults) break;
  }
  draft.edit(edits);
}

function parseMended(draft: Draft): { documents: ParsedDocument[]; partial: boolean } {
  draft.mend(conflicts(draft.text));
  draft.mend(fences(draft.text));
  draft.mend(missingSpaces(draft.text));
  draft.mend(unquotedColons(draft.text));
  let documents = parseDocuments(draft.text);
  if (!hasErrors(documents)) return { documents, partial: false };
  const tabbed = tabs(draft.text);
  draft.mend(tabbed);
  if (tabbed.length > 0 && !hasErrors((documents = parseDocuments(draft.text)))) return { documents, partial: false };

  const known = draft.findings.length;
  setFaultsAside(draft, firstErrorIn(documents)?.pos[0] ?? 0);
  if (!hasErrors((documents = parseDocuments(draft.text)))) return { documents, partial: true };
  const error = firstErrorIn(documents);
  if (error && draft.findings.length === known) draft.report([syntaxFinding(draft.text, error)]);
  return { documents: documents.filter(({ errors }) => errors.length === 0), partial: true };
}

/** A fix is only sure once the whole file is known to parse with it. */
function unsure(found: Finding): Finding {
  return found.code === 'tab-indent' ? { ...found, fixes: found.fixes.map((fix) => ({ ...fix, safe: false })) } : found;
}

export function parseFully(text: string): ParsedYaml {
  const draft = new Draft(withPlainSpaces(text));
  try {
    const { documents, partial } = parseMended(draft);
    const composer = new Composer(text, draft.text, draft.origin);
    const nodes = documents.flatMap((document) => composer.document(document) ?? []).filter((node) => !isEmpty(node));
    const findings = [...(partial ? draft.findings.map(unsure) : draft.findings), ...composer.findings];
    return { documents: nodes, findings, partial: partial || composer.findings.length > 0 };
  } catch (error) {
    // The library reports a stack that is too deep in some places, and lets it through in others.
    const limit = error instanceof RangeError ? tooDeep({ start: 0, end: 1 }) : error;
    if (!(limit instanceof LimitError)) throw error;
    return { documents: [], findings: [finding('limit-exceeded', limit.range, limit.message)], partial: true };
  }
}

export function parseYaml(text: string): ParsedYaml {
  const documents = parseQuickly(text);
  return documents ? { documents, findings: [], partial: false } : parseFully(text);
}
