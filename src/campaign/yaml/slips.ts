import { t } from '../../text/translate';
import { brief, finding, type Finding } from '../findings';
import { insert, replace } from '../ranges';
import { linesOf, statementsOf, type YamlLine, type Statement } from './lines';
import { quoteFix } from './quote';

// The faults that people really make. The first fix of each is tried on a copy, so the rest of the file is checked too.

/** A sheet that was copied from a forum or a chat with the lines around it. */
export function fences(text: string): Finding[] {
  const lines = Array.from(text.matchAll(/^```.*/gm), ({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  const [first] = lines;
  if (!first) return [];
  const fix = { title: t('Remove the backticks'), edits: lines.map((line) => replace(line, '')), safe: true };
  return [
    finding('syntax', first, t('These backticks belong to Markdown, and not to the sheet. Remove their lines.'), fix),
  ];
}

/** One finding for the file: its tabs come from one habit, and only replacing them all makes it parse. */
export function tabs(text: string): Finding[] {
  const statements = statementsOf(linesOf(text));
  const lines = statements.flatMap(({ line, rest }) => [line, ...rest.filter((more) => more.text.startsWith('\t'))]);
  const margin = (line: YamlLine): string => line.text.slice(0, line.indent);
  const tabbed = lines.filter((line) => margin(line).includes('\t'));
  const [first] = tabbed;
  if (!first) return [];
  const spaced = lines.filter((line) => line.indent > 0 && !margin(line).includes('\t'));
  const step = ' '.repeat(spaced.reduce((least, { indent }) => Math.min(least, indent), spaced[0]?.indent ?? 2));
  const edits = tabbed.map((line) =>
    replace({ start: line.start, end: line.start + line.indent }, margin(line).replaceAll('\t', step)),
  );
  const message = t('This file is indented with tabs, which YAML does not allow. Use spaces.');
  const range = { start: first.start, end: first.start + first.indent };
  return [finding('tab-indent', range, message, { title: t('Replace the tabs with spaces'), edits, safe: true })];
}

export function startsOddly(text: string, range: Finding['range']): Finding {
  const message = t('YAML does not read a text that starts with “{mark}” as text. Put it in quotes.', {
    mark: text.charAt(range.start),
  });
  return finding('unquoted-text', range, message, quoteFix(text, range, false));
}

/** `written` is the text at `start`, such as `Vigueur:5`. */
export function missingSpace(written: string, start: number): Finding {
  const colon = written.indexOf(':') + 1;
  const mended = brief(`${written.slice(0, colon)} ${written.slice(colon)}`);
  const fix = { title: t('Add the space'), edits: [insert(start + colon, ' ')], safe: true };
  const message = t('YAML needs a space after the colon. Write “{mended}”.', { mended });
  return finding('missing-space', { start, end: start + written.length }, message, fix);
}

export const GLUED = /^\p{L}[^:"#]*:(?!\/\/)[^\s:]/u;

function gluedDash({ value }: YamlLine): Finding {
  const fix = { title: t('Add the space'), edits: [insert(value.start + 1, ' ')], safe: true };
  const message = t('YAML needs a space after the dash. Write “- {text}”.', { text: brief(value.text.slice(1)) });
  return finding('missing-space', value, message, fix);
}

function gluedLine({ line }: Statement, next: Statement | undefined): Finding[] {
  // `- Feu:Glace` alone is a fine name. With a key under it, it was meant as a key too.
  if (line.column > line.indent && line.key === undefined && next?.line.indent !== line.column) return [];
  const written = line.text.slice(line.column, line.value.end - line.start);
  if (line.column === line.indent && /^-[\p{L}{]/u.test(written) && line.key === undefined) return [gluedDash(line)];
  const glued = line.key === undefined ? GLUED.test(written) : /^[\p{L}-]+\s?:[[{]/u.test(written);
  return glued ? [missingSpace(written, line.start + line.column)] : [];
}

export function missingSpaces(text: string): Finding[] {
  // Such a line has no key yet, so it would take the keys under it for the rest of its text.
  const statements = statementsOf(linesOf(text)).flatMap((statement) =>
    statement.line.key === undefined && GLUED.test(statement.line.value.text)
      ? [statement.line, ...statement.rest].map((line) => ({ line, rest: [] }))
      : statement,
  );
  let own: number | undefined;
  return statements.flatMap((statement, index) => {
    const { indent, key } = statement.line;
    // What stands under one of the user's own keys may be any text.
    if (own !== undefined && indent > own) return [];
    own = key?.text.startsWith('x-') ? indent : undefined;
    return gluedLine(statement, statements[index + 1]);
  });
}
