import type { Campaign } from '../../campaign/campaign';
import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import { applyEdits, inOrder, replace, type Range } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { valueOf } from '../../campaign/yaml/tree';
import { commandNamed } from '../../engine/fight/decide';
import type { Ruleset } from '../../engine/ruleset';
import { normalizeName } from '../../text/names';
import { rulesOf, type FileRange } from '../campaign-file';

/** What is left of an accented letter that was read in the wrong encoding. */
const LOST_LETTER = '(?:\\ufffd|[ÃÂÅâ][^\\0-\\x7f]{1,2})';

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function anyWord(patterns: readonly string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'iu');
}

function knownArguments({ system }: Ruleset, step: WrittenValue): WrittenValue[] {
  const keys = commandNamed(system.fight, childOf(step, 'do')?.text ?? '')?.keys ?? [];
  return step.children.filter(({ path }) => keys.includes(String(path.at(-1))));
}

/** The keys and values of a file whose meaning is known. In a sheet with no game, nothing's is. */
function understood(campaign: Campaign, file: SourceFile): Range[] {
  const fields = file.fields().flatMap((root, index) => {
    const sheet = file.sheets[index];
    const rules = sheet && rulesOf(campaign, sheet);
    if (sheet && !rules) return [];
    const steps = childOf(root, 'script')?.children ?? [];
    const given = rules ? steps.flatMap((step) => knownArguments(rules, step)) : [];
    return [...allFields(root).filter(({ schema }) => schema), ...given.flatMap((field) => allFields(field))];
  });
  return fields.flatMap(({ key, text, node }) => [
    ...(key ? [key] : []),
    ...(text === undefined ? [] : [valueOf(node)]),
  ]);
}

/** The text with spaces in place of `ranges` and of its comments, so that no offset moves. */
function without(text: string, ranges: readonly Range[]): string {
  let reached = 0;
  const blanks = inOrder(ranges.map((range) => replace(range, ''))).map(({ range }) => {
    const start = Math.max(reached, range.start);
    reached = Math.max(start, range.end);
    return replace({ start, end: reached }, ' '.repeat(reached - start));
  });
  return applyEdits(text, blanks).replace(/(?<=^|\s)#.*/gm, (comment) => ' '.repeat(comment.length));
}

function linesWhere(file: SourceFile, text: string, test: (line: string) => boolean): FileRange[] {
  return Array.from(text.matchAll(/[^\r\n]+/g))
    .filter(([line]) => test(line))
    .map(({ 0: line, index }) => ({ file, range: { start: index, end: index + line.length } }));
}

/**
 * The lines that may hold one of `names` where a fault keeps Paravent from reading it: behind a syntax fault, under an
 * unknown key, in the other half of a merge conflict, or with its accents lost. `found` are the places that were read.
 */
export function unreadLines(campaign: Campaign, names: readonly string[], found: readonly FileRange[]): FileRange[] {
  const written = anyWord(names.map((name) => escaped(normalizeName(name))));
  const garbled = anyWord(names.map((name) => escaped(name).replace(/[^\0-\x7f]/gu, LOST_LETTER)));
  const holds = (text: string): boolean => written.test(normalizeName(text));
  return campaign.files().flatMap((file) => {
    const isSound = campaign.findings(file).length === 0 && file.sheets.every((one) => !campaign.problems(one).length);
    if (isSound || file.kind === 'folder') return [];
    if (file.content.fault) return { file, range: { start: 0, end: 0 } };
    const lost = linesWhere(file, file.text, (line) => garbled.test(line) && !holds(line));
    if (file.kind === 'notes' || linesWhere(file, file.text, holds).length === 0) return lost;
    const read = [...understood(campaign, file), ...found.flatMap((place) => (place.file === file ? place.range : []))];
    return [...lost, ...linesWhere(file, without(file.text, read), holds)];
  });
}
