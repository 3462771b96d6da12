import { finding, type Finding } from '../findings';
import { FILE_LIMITS } from '../limits';
import { unquotedColons } from './colons';
import { Composer, LimitError, tooDeep } from './compose';
import { conflicts } from './conflicts';
import { parseDocuments, type ParsedDocument } from './documents';
import { Draft } from './draft';
import { parseQuickly } from './quick';
import { fences, missingSpaces, tabs } from './slips';
import { blocksOf, firstErrorIn, setAside, syntaxFinding, type ParseError, type YamlBlock } from './syntax';
import { isEmpty, type YamlNode } from './tree';

export interface ParsedYaml {
  /** One for each part of the file between `---` lines that holds something. */
  readonly documents: readonly YamlNode[];
  readonly findings: readonly Finding[];
  /** Some of the text could not be read, so a field that seems to be missing may be there. */
  readonly partial: boolean;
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
/** A key that is being typed, and has no colon yet. */
const LONE_WORD = /^[a-z][\w-]*\s*$/i;

type ShortCut = typeof parseQuickly;

interface FaultyBlock {
  readonly block: YamlBlock;
  readonly fault: ParseError;
}

/** The first fault of a block, parsed alone. A long one is not parsed again if `first`, that of the whole text, tells. */
function faultIn({ start, text }: YamlBlock, first?: ParseError): ParseError | undefined {
  const at = (first?.pos[0] ?? -1) - start;
  if (first && text.length > LONG_BLOCK && at > 0) return at > text.length ? undefined : { ...first, pos: [at, at] };
  if (LONE_WORD.test(text)) return { code: 'MISSING_CHAR', pos: [0, text.length] };
  if (parseQuickly(text)) return undefined;
  // Alone, a line with no colon would pass for a text.
  const documents = parseDocuments(/^[^\s#-]/.test(text) ? `${text}\nx: x` : text);
  return hasErrors(documents) ? firstErrorIn(documents) : undefined;
}

function faultyBlocks(blocks: readonly YamlBlock[], first?: ParseError): FaultyBlock[] {
  const faulty: FaultyBlock[] = [];
  for (const block of blocks) {
    const fault = faultIn(block, first);
    if (fault && faulty.push({ block, fault }) === FILE_LIMITS.syntaxFaults) break;
  }
  return faulty;
}

/**
 * The faulty blocks of a text that is sure not to parse, since one of them comes right after plain keys. A half-typed key
 * does, so the library reads that one block at most, and not the whole sheet. Empty when only the whole text can tell.
 */
function faultsAfterPlainKeys(text: string, shortCut: ShortCut): FaultyBlock[] {
  const blocks = blocksOf(text);
  // Tabs may yet be mended, `...` ends the keys, and a colon that starts a line may belong to a key above it.
  if (/\t|^\.{3}|^ *:/m.test(text) || blocks.some((block) => block.text.length > LONG_BLOCK)) return [];
  let before: YamlNode | undefined;
  for (const [index, block] of blocks.entries()) {
    const plain = shortCut(block.text);
    if (!plain) {
      const fault = before?.type === 'map' ? faultIn(block) : undefined;
      return fault
        ? [{ block, fault }, ...faultyBlocks(blocks.slice(index + 1))].slice(0, FILE_LIMITS.syntaxFaults)
        : [];
    }
    before = plain.at(-1);
  }
  return [];
}

/** A fix is only sure once the whole file is known to parse with it. */
function unsure(found: Finding): Finding {
  return found.code === 'tab-indent' ? { ...found, fixes: found.fixes.map((fix) => ({ ...fix, safe: false })) } : found;
}

function composed(text: string, draft: Draft, documents: readonly ParsedDocument[], partial: boolean): ParsedYaml {
  const composer = new Composer(text, draft.text, draft.origin);
  const nodes = documents.flatMap((document) => composer.document(document) ?? []).filter((node) => !isEmpty(node));
  const findings = [...(partial ? draft.findings.map(unsure) : draft.findings), ...composer.findings];
  return { documents: nodes, findings, partial: partial || composer.findings.length > 0 };
}

function quickly(text: string, draft: Draft, shortCut: ShortCut, partial: boolean): ParsedYaml | undefined {
  const documents = draft.text === text ? undefined : shortCut(draft.text);
  for (const node of documents ?? []) draft.leadBack(node);
  return documents && { documents, findings: partial ? draft.findings.map(unsure) : draft.findings, partial };
}

/** What is left of a text that does not parse, once its faulty blocks are set aside. */
function salvaged(text: string, draft: Draft, faulty: readonly FaultyBlock[], shortCut: ShortCut): ParsedYaml {
  for (const { block, fault } of faulty) draft.report([syntaxFinding(block.text, fault)], block.start);
  draft.edit(faulty.map(({ block }) => setAside(block)));
  const rest = quickly(text, draft, shortCut, true);
  if (rest) return rest;
  const documents = parseDocuments(draft.text);
  const error = hasErrors(documents) ? firstErrorIn(documents) : undefined;
  if (error && faulty.length === 0) draft.report([syntaxFinding(draft.text, error)]);
  const sound = documents.filter(({ errors }) => errors.length === 0);
  return composed(text, draft, sound, true);
}

function parseMended(text: string, shortCut: ShortCut): ParsedYaml {
  const draft = new Draft(withPlainSpaces(text));
  for (const slips of [conflicts, fences, missingSpaces, unquotedColons]) draft.mend(slips(draft.text));
  const mended = quickly(text, draft, shortCut, false);
  if (mended) return mended;
  const faulty = faultsAfterPlainKeys(draft.text, shortCut);
  if (faulty.length > 0) return salvaged(text, draft, faulty, shortCut);

  let documents = parseDocuments(draft.text);
  // Tabs are a fault only where YAML says so.
  const tabbed = hasErrors(documents) ? tabs(draft.text) : [];
  if (tabbed.length > 0) {
    draft.mend(tabbed);
    const spaced = quickly(text, draft, shortCut, false);
    if (spaced) return spaced;
    documents = parseDocuments(draft.text);
  }
  if (!hasErrors(documents)) return composed(text, draft, documents, false);
  return salvaged(text, draft, faultyBlocks(blocksOf(draft.text), firstErrorIn(documents)), shortCut);
}

/** `shortCut` reads the texts that it can, so that the library is only asked about the others. */
export function parseYaml(text: string, shortCut = parseQuickly): ParsedYaml {
  const documents = shortCut(text);
  if (documents) return { documents, findings: [], partial: false };
  try {
    return parseMended(text, shortCut);
  } catch (error) {
    // The library reports a stack that is too deep in some places, and lets it through in others.
    const limit = error instanceof RangeError ? tooDeep({ start: 0, end: 1 }) : error;
    if (!(limit instanceof LimitError)) throw error;
    return { documents: [], findings: [finding('limit-exceeded', limit.range, limit.message)], partial: true };
  }
}
