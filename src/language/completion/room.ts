import { lineAround } from '../../campaign/ranges';
import { isUnder, samePath, type Piece } from './pieces';

const NEXT_LINE = /[\r\n]([ \t]*)([^\s#].?)/g;

/** Where the next line that says something starts, with its first characters. */
function nextLine(text: string, offset: number): { column: number; head: string } {
  NEXT_LINE.lastIndex = offset;
  const [, margin, head = ''] = NEXT_LINE.exec(text) ?? [];
  return { column: margin?.length ?? -1, head };
}

/** Whether the lines below would be read as the value of a key written at this piece. */
export function hasBody(text: string, { role, start, quote, flow }: Piece): boolean {
  const column = start - quote.length - lineAround(text, start).start;
  const next = nextLine(text, start);
  return (
    !flow && (next.column > column || (next.column === column && role === 'key' && /^(?:-\s?$|[[{])/.test(next.head)))
  );
}

/** Nothing can be added on a line of its own to a single value, or to one between brackets. */
export function followsValue({ role, path, flow }: Piece, others: readonly Piece[]): boolean {
  const isValue = (other: Piece): boolean => {
    if (other.flow)
      return samePath(other.path, path) || (samePath(other.path.slice(0, -1), path) && other.role === 'value');
    // A lone word after a dash is an item. Under a key, it may be another key that still lacks its colon.
    const isSingle = other.role === 'value' || (other.role === 'either' && typeof path.at(-1) === 'number');
    return isSingle && samePath(other.path, path);
  };
  return role !== 'value' && !flow && others.some(isValue);
}

/** Without quotes, a value that runs over several lines is read as one piece for each. */
export function runsOn({ role, path, flow }: Piece, others: readonly Piece[]): boolean {
  const isPart = (other: Piece): boolean => other.role === 'either' || (flow && other.role === 'value');
  return role === 'value' && others.some((other) => isPart(other) && samePath(other.path, path));
}

/** An entry needs a comma on each side, unless a bracket is there or nothing follows yet. */
function fitsBetweenBrackets(text: string, { role, path, start }: Piece, others: readonly Piece[]): boolean {
  const line = lineAround(text, start);
  const [before, after] = [text.slice(line.start, start).trim(), text.slice(start, line.end).trim()];
  if (!/(?:^|[[{,:])$/.test(before)) return false;
  if (!/^(?:#|$)/.test(after)) return /^[,\]}]/.test(after);
  const holder = role === 'key' ? path : path.slice(0, -1);
  const isFollowed = others.some((other) => other.start > start && other.flow && isUnder(holder, other.path));
  return !isFollowed || /^[,\]}]/.test(nextLine(text, start).head);
}

/** Whether anything can be written at an empty place without breaking what stands around it. */
export function hasRoom(text: string, place: Piece, others: readonly Piece[]): boolean {
  const { role, path, flow } = place;
  if (flow && !fitsBetweenBrackets(text, place, others)) return false;
  if (role === 'value') return !others.some((other) => isUnder(path, other.path));
  const amongItems = others.some((other) => isUnder(path, other.path) && typeof other.path[path.length] === 'number');
  return !hasBody(text, place) && !(role === 'key' && amongItems);
}
