import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { brief, finding, proposal, type Finding } from '../findings';
import { replace, type Range } from '../ranges';
import { isDescription, linesOf, statementsOf, type Statement, type YamlLine } from './lines';
import { quoteFix } from './quote';

// A second colon on a line belongs to the text, to the key, or to another key that has strayed there.

const COLON = /:(?:[ \t\r\n]|$)/;
/** A colon with only a number after it, as in `rank: 3 life: 400`, may be a line that was run into the one before. */
const STAT = /:\s+[+-]?\d[\d/]*\s?%?(?:$|\s\S+\s?:)/;
/** The maps whose keys are the user's own names, with their French. */
const TRAITS = new Set(['attributes', 'attributs', 'caracteristiques', 'skills', 'competences', 'abilities', 'epic']);
const ROLLS = new Set(['rolls', 'jets']);

export function colonInText(text: string, range: Range, safe: boolean): Finding {
  const message = t('This text holds a colon, which YAML reads as the start of another value. Put the text in quotes.');
  return finding('unquoted-text', range, message, quoteFix(text, range, safe));
}

/** `Control: Car: 4` is the skill “Control: Car”. */
function colonInKey(text: string, line: YamlLine, parent: string): Finding | undefined {
  const isRoll = ROLLS.has(parent);
  const colon = line.value.text.lastIndexOf(': ');
  const [field, value] = [line.value.text.slice(0, colon).trimEnd(), line.value.text.slice(colon + 2).trim()];
  if ((!isRoll && !TRAITS.has(parent)) || colon < 0 || !/^\p{L}/u.test(field)) return undefined;
  const range = { start: line.start + line.column, end: line.value.start + field.length };
  const fix = { ...quoteFix(text, range, !isRoll && /^[\d●•]/.test(value)), title: t('Put the name in quotes') };
  const message = t('A name that holds a colon needs quotes. Write {line}.', {
    line: brief(`${fix.edits[0]?.text ?? ''}: ${value}`),
  });
  // A roll may also use a trait that has a colon in its name.
  const other = isRoll ? quoteFix(text, line.value, false) : undefined;
  return finding('unquoted-text', range, message, fix, other);
}

/** The line under a description is part of its text, or a key that is indented too far. */
function keyInDescription(text: string, range: Range, { line }: Statement, stray: YamlLine): Finding {
  const message = t(
    '“{line}” is indented under the description. If it is a key, line it up with “description”. If it is part of the text, put the text in quotes.',
    { line: brief(stray.text.trim()) },
  );
  const margin = { start: stray.start, end: stray.start + stray.indent };
  const above = { start: range.start, end: range.start + text.slice(range.start, stray.start).trimEnd().length };
  const quoting = COLON.test(text.slice(above.start, above.end)) ? quoteFix(text, above, false).edits : [];
  const lineUp = proposal(t('Make this line a key'), ...quoting, replace(margin, ' '.repeat(line.column)));
  const isLastLine = range.end === stray.value.end && above.end > above.start;
  return finding('unquoted-text', range, message, quoteFix(text, range, false), isLastLine ? lineUp : undefined);
}

function unquotedColon(text: string, statement: Statement, parent: string): Finding | undefined {
  const { line, rest } = statement;
  if (line.key === undefined) return undefined;
  const prose = isDescription(line);
  const start = line.value.text === '' && prose ? rest[0] && rest[0].start + rest[0].indent : line.value.start;
  if (start === undefined) return undefined;
  const range = { start, end: ((prose && rest.at(-1)) || line).value.end };
  const value = text.slice(range.start, range.end);
  if (/^["'[{|>&*!]/.test(value) || !COLON.test(value)) return undefined;
  const stray = prose ? rest.find(({ key }) => key !== undefined && key.text.split(' ').length <= 3) : undefined;
  if (stray) return keyInDescription(text, range, statement, stray);
  const isSure = (prose || /\s:/.test(value)) && !STAT.test(value) && !/^\d+\s/.test(prose ? '' : value);
  return colonInKey(text, line, parent) ?? colonInText(text, range, isSure);
}

export function unquotedColons(text: string): Finding[] {
  const parents: YamlLine[] = [];
  return statementsOf(linesOf(text)).flatMap((statement) => {
    while ((parents.at(-1)?.column ?? -1) >= statement.line.column) parents.pop();
    const parent = normalizeName(parents.at(-1)?.key?.text ?? '');
    parents.push(statement.line);
    return unquotedColon(text, statement, parent) ?? [];
  });
}
