import type { Token } from 'markdown-it';
import { lineStarts, type Range } from '../ranges';
import { BoundedMarkdown, unlessTangled } from './markdown';

/** Finds code spans with markdown-it, which gives a line for each block but no place for what is inside. */
class SpanFinder extends BoundedMarkdown {
  /** Where a backtick was met in a block's content, by the index of the next token. */
  private readonly openings = new Map<number, number>();

  constructor() {
    super();
    const { inline } = this.markdown;
    // Emphasis and entities never decide where a span is. An image is read as a link, so its text is not parsed apart.
    this.markdown.disable(['emphasis', 'entity', 'image']);
    inline.ruler2.enableOnly([]);
    inline.ruler.before('text', 'step', (state, silent) => {
      if (!silent && state.src[state.pos] === '`') {
        if (state.pending !== '') state.pushPending();
        this.openings.set(state.tokens.length, state.pos);
      }
      return this.step(1, state.tokens);
    });
  }

  find(text: string, wanted: RegExp): Range[] {
    const starts = lineStarts(text);
    // The blocks leave the link definitions here, which the spans need.
    const env = {};
    return this.markdown.parse(text, env).flatMap(({ type, content, map }) => {
      if (type !== 'inline' || !map || !wanted.test(content)) return [];
      // Content lacks the marks of its quotes and lists, but none is a backtick: both texts have the same ones in order.
      let [inContent, inText] = [content.indexOf('`'), text.indexOf('`', starts[map[0]])];
      return this.spansIn(content, env).map(({ opening, marks }) => {
        for (; inContent < opening; inContent = content.indexOf('`', inContent + 1))
          inText = text.indexOf('`', inText + 1);
        return { start: inText, end: closingEnd(text, inText + marks, marks) };
      });
    });
  }

  private spansIn(content: string, env: Record<string, unknown>): { opening: number; marks: number }[] {
    const tokens: Token[] = [];
    this.openings.clear();
    this.markdown.inline.parse(content, this.markdown, env, tokens);
    return tokens.flatMap(({ type, markup }, index) => {
      const opening = this.openings.get(index);
      return type === 'code_inline' && opening !== undefined ? { opening, marks: markup.length } : [];
    });
  }
}

/** The end of the next run of exactly so many backticks. */
function closingEnd(text: string, from: number, marks: number): number {
  const runs = /`+/g;
  runs.lastIndex = from;
  for (let run = runs.exec(text); run; run = runs.exec(text)) if (run[0].length === marks) return runs.lastIndex;
  return text.length;
}

/**
 * The code spans of a note as CommonMark reads it, with their backticks, in the blocks that match `wanted`.
 * `undefined` for a note that would take too long.
 */
export function codeSpans(text: string, wanted: RegExp): Range[] | undefined {
  return unlessTangled(() => new SpanFinder().find(text, wanted));
}

function spansInLine(line: string, offset: number): Range[] {
  const spans: Range[] = [];
  const runs = Array.from(line.matchAll(/`+/g), ({ 0: marks, index }) => ({ start: index, marks: marks.length }));
  const lastOfLength = new Map(runs.map((run) => [run.marks, run]));
  let opening: (typeof runs)[number] | undefined;
  for (const run of runs) {
    if (!opening) {
      if (lastOfLength.get(run.marks) !== run && line[run.start - 1] !== '\\') opening = run;
    } else if (run.marks === opening.marks) {
      spans.push({ start: offset + opening.start, end: offset + run.start + run.marks });
      opening = undefined;
    }
  }
  return spans;
}

/** A rough reading in linear time: the spans that fit on one line, outside the fences that start a line. */
export function spansByLine(text: string): Range[] {
  const spans: Range[][] = [];
  let fence: string | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const [, marks] = /^[\s>]*(`{3,}(?=[^`]*$)|~{3,})/.exec(line) ?? [];
    if (marks === undefined) {
      if (fence === undefined && line.includes('`')) spans.push(spansInLine(line, index));
    } else if (fence === undefined) fence = marks;
    else if (marks.startsWith(fence)) fence = undefined;
  }
  return spans.flat();
}
