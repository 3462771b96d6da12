import type { YAMLError } from 'yaml';
import { t } from '../../text/translate';
import { finding, type Finding } from '../findings';
import { applyEdits, lineAround, replace, type TextEdit } from '../ranges';
import { parseDocuments, type ParsedDocument } from './documents';
import { linesOf, type YamlLine } from './lines';
import { quoteFix } from './quote';
import { startsOddly } from './slips';
import { UNREADABLE_TAG } from './tree';

export type ParseError = Pick<YAMLError, 'code' | 'pos'>;

export function firstErrorIn(documents: readonly ParsedDocument[]): ParseError | undefined {
  return documents.flatMap(({ errors }) => errors).sort((one, other) => one.pos[0] - other.pos[0])[0];
}

function firstError(text: string): ParseError | undefined {
  return firstErrorIn(parseDocuments(text));
}

function count(text: string, mark: string): number {
  return text.split(mark).length - 1;
}

function unclosed(block: string, lines: readonly YamlLine[]): Finding | undefined {
  for (const { value } of lines) {
    const opener = value.text.charAt(0);
    const closer = { '"': '"', "'": "'", '[': ']', '{': '}' }[opener];
    if (!closer) continue;
    const rest = block.slice(value.start);
    const open =
      opener === closer
        ? !rest.includes(closer, 1)
        : count(value.text, opener) > count(value.text, closer) && count(rest, opener) > count(rest, closer);
    if (open)
      return finding(
        'syntax',
        value,
        t('This {opener} is never closed. Add the {closer} that ends it.', { opener, closer }),
      );
  }
  return undefined;
}

function explanation({ code }: ParseError, line: YamlLine, previous: YamlLine | undefined): string {
  if (code === 'BAD_DQ_ESCAPE')
    return t('Between double quotes, a backslash has a meaning. Double it, or use single quotes.');
  if (/^[[{]/.test(line.value.text))
    return t(
      'YAML cannot read what is between these brackets. Put a comma between values, and quotes around a text that holds a colon or a comma.',
    );
  if (line.key === undefined && line.column === line.indent)
    return t('YAML cannot read this line. Write it as “key: value”, or start it with “- ” in a list.');
  return previous && previous.indent !== line.indent
    ? t('This line is not indented like its neighbors. Line it up with the keys that it belongs with.')
    : t('YAML cannot read this line. Check its indentation, its colon and its quotes.');
}

/** The library's errors speak of tokens and often point a line off. This names the line and what to do. */
export function syntaxFinding(block: string, error: ParseError): Finding {
  const all = linesOf(block);
  // `rank: 3` with a deeper key under it is blamed on the 3.
  const spills =
    error.code === 'BLOCK_AS_IMPLICIT_KEY' &&
    all.findIndex(({ value }) => value.start === error.pos[0] && /^[^"'[{]/.test(value.text));
  const blamed = Math.max(
    0,
    all.findLastIndex(({ start }) => start <= error.pos[0]),
  );
  const index = spills !== false && spills >= 0 && all[spills + 1] ? spills + 1 : blamed;
  const line = all[index];
  if (!line)
    return finding(
      'syntax',
      lineAround(block, 0),
      t('YAML cannot read this line. Check its indentation, its colon and its quotes.'),
    );
  const open = unclosed(block, all.slice(Math.max(0, index - 50), index + 1));
  if (open) return open;
  const { value } = line;
  const quoting = quoteFix(block, value, false);
  const mark = value.text.charAt(0);
  const isText = /^[^\p{L}\p{N}[{]/u.test(mark) || /^\[[^\]]*\]\s*\p{L}/u.test(value.text);
  if (isText && error.code !== 'BAD_DQ_ESCAPE' && !firstError(applyEdits(block, quoting.edits))) {
    return startsOddly(block, value);
  }
  return finding(
    'syntax',
    { start: line.start + line.indent, end: Math.max(value.end, line.start + line.indent) },
    explanation(error, line, all[index - 1]),
  );
}

export interface YamlBlock {
  readonly start: number;
  readonly text: string;
}

/** Each top-level key with all that is under it. Parsed alone, a fault in one cannot spill into the next. */
export function blocksOf(text: string): YamlBlock[] {
  // Not `^`, which also matches after U+2028. YAML ends no line there.
  const starts = [0, ...Array.from(text.matchAll(/\n(?=[^\s#\]}%-]|-\S)/g), ({ index }) => index + 1)];
  return starts.map((start, index) => ({ start, text: text.slice(start, starts[index + 1]) }));
}

/** Keeps a faulty block's key, so that the field is known to be there. */
export function setAside({ start, text }: YamlBlock): TextEdit {
  const key = /^[\p{L}\p{M}\p{N}_-]+\s?:(?=\s)/u.exec(text)?.[0] ?? '';
  const range = { start: start + key.length, end: start + text.trimEnd().length };
  return replace(range, key ? ` ${UNREADABLE_TAG} ""` : text.startsWith('---') ? '---' : '');
}
