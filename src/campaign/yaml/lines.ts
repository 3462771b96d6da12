import type { Range } from '../ranges';

/** A line of YAML as far as it can be understood alone, for a file that does not parse. */
export interface YamlLine extends Range {
  readonly text: string;
  readonly indent: number;
  /** Where its key or its text starts, after any dash. */
  readonly column: number;
  readonly key?: string;
  /** What follows the key, or the dash, up to a comment. */
  readonly value: Range & { readonly text: string };
}

const LEAD = /^([ \t]*)(?:-(?:[ \t]+|$))*/;
const KEY = /^("[^"]*"|'[^']*'|[^\s"'[{#&*!|>][^#]*?):(?:[ \t]+|$)/;

function lineAt(text: string, start: number): YamlLine {
  const [lead = '', indent = ''] = LEAD.exec(text) ?? [];
  const [head = '', key] = KEY.exec(text.slice(lead.length)) ?? [];
  const from = lead.length + head.length;
  const rest = text.slice(from);
  const comment = rest.search(/(?:^|[ \t])#/);
  const value = (comment < 0 ? rest : rest.slice(0, comment)).trimEnd();
  return {
    text,
    start,
    end: start + text.length,
    indent: indent.length,
    column: lead.length,
    key: key?.trim(),
    value: { text: value, start: start + from, end: start + from + value.length },
  };
}

/** The lines that hold something other than a comment. */
export function linesOf(text: string): YamlLine[] {
  return Array.from(text.matchAll(/[^\r\n]+/g))
    .filter(([line]) => /^\s*[^\s#]/.test(line))
    .map((match) => lineAt(match[0], match.index));
}

export interface Statement {
  readonly line: YamlLine;
  /** The deeper lines that carry on its value, such as the rest of a description. They hold no keys. */
  readonly rest: readonly YamlLine[];
}

export function isDescription({ key }: YamlLine): boolean {
  return key?.toLowerCase() === 'description';
}

export function statementsOf(lines: readonly YamlLine[]): Statement[] {
  const statements: { line: YamlLine; rest: YamlLine[] }[] = [];
  for (const line of lines) {
    const last = statements.at(-1);
    const opener = last?.line;
    const holdsText = opener && (isDescription(opener) || !/^(?:&\S+)?$/.test(opener.value.text));
    const margin = opener?.key === undefined ? opener?.indent : opener.column;
    if (holdsText && line.indent > (margin ?? 0)) last.rest.push(line);
    else statements.push({ line, rest: [] });
  }
  return statements;
}
