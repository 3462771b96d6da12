import type { default as markdownIt, Token } from 'markdown-it';

declare const require: (name: string) => unknown;

/** esbuild runs a required module at its first use, and an imported one at each start. */
export function loadMarkdownIt(): typeof markdownIt {
  return require('markdown-it') as typeof markdownIt;
}

/**
 * The lines, marks and tokens that one note may cost. A megabyte of ordinary notes takes a fraction of it, but
 * markdown-it needs quadratic time on some quotes and links.
 */
const MOST_STEPS = 600_000;
const MOST_LEVELS = 100;

class TooTangled extends Error {}

/** A markdown-it that reads blocks alone, and gives up on a note that would take too long. */
export class BoundedMarkdown {
  readonly markdown = loadMarkdownIt()('commonmark', { maxNesting: MOST_LEVELS }).disable('inline');
  private steps = 0;

  constructor() {
    const { block } = this.markdown;
    block.ruler.before('code', 'step', ({ tokens }) => this.step(1, tokens), {
      alt: ['paragraph', 'reference', 'blockquote', 'list'],
    });
    const tokenize = block.tokenize.bind(block);
    block.tokenize = (state, start, end) => {
      this.step(state.parentType === 'blockquote' ? end - start : 0, state.tokens, state.level);
      tokenize(state, start, end);
    };
  }

  /** As a rule of markdown-it, it matches nothing. Past its nesting limit, markdown-it would drop text without a word. */
  protected step(cost: number, tokens: readonly Token[], level = 0): false {
    this.steps += cost;
    if (this.steps + tokens.length > MOST_STEPS || level >= MOST_LEVELS) throw new TooTangled();
    return false;
  }
}

/** `undefined` when a `BoundedMarkdown` gave up. */
export function unlessTangled<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof TooTangled) return undefined;
    throw error;
  }
}
