import { Composer, CST, isCollection, Lexer, Parser, visit, type ParsedNode, type YAMLError } from 'yaml';

// The library keeps every token of a document until its end, which takes hundreds of times the size of the text.
// This runs its three steps, and composes the finished entries of long maps and lists as it goes.

export interface ParsedDocument {
  readonly contents: ParsedNode | null;
  /** Not all of them: a long text is not read past its first faults. */
  readonly errors: readonly YAMLError[];
}

type Collection = CST.BlockMap | CST.BlockSequence | CST.FlowCollection;

// The library's search for repeated keys is quadratic, and ours also knows that `Agilité` is `agilite`.
const OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;

const TOKENS_AT_ONCE = 4096;
const MOST_STRAY_TOKENS = 100;
/** Far past the limit on nesting, which is checked later and names the place. */
const DEEPEST = 10_000;

/** Until a list's bracket closes, the parser holds each item as a key that may yet get its colon. */
function asListItem(item: CST.CollectionItem): CST.CollectionItem {
  const isPair = [...item.start, ...(item.sep ?? [])].some(({ type }) => /^(?:map-value|explicit-key)-ind$/.test(type));
  return isPair || item.value ? item : { start: item.start, value: item.key ?? undefined };
}

/** Takes the finished entries out of an open collection. The first stays too, since it alone has no comma before it. */
function takeFinished(open: Collection): Collection {
  const items = [...open.items.slice(0, 1), ...open.items.splice(1, open.items.length - 3)];
  if (open.type !== 'flow-collection') return { ...open, items } as Collection;
  const isList = open.start.type === 'flow-seq-start';
  const closer = isList
    ? ({ type: 'flow-seq-end', source: ']' } as const)
    : ({ type: 'flow-map-end', source: '}' } as const);
  return { ...open, items: isList ? items.map(asListItem) : items, end: [{ ...open.start, ...closer }] };
}

function placeOf({ type, offset }: Collection): string {
  return `${offset} ${type === 'flow-collection'}`;
}

class Reader {
  private readonly parser = new Parser();
  private readonly composer = new Composer(OPTIONS);
  private readonly documents: ParsedDocument[] = [];
  /** The entries that were composed early, by the place of their collection. */
  private readonly early = new Map<string, unknown[]>();
  private strayTokens = 0;

  read(text: string, tokensAtOnce: number): ParsedDocument[] {
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of this.parser.next(lexeme)) this.compose(token);
      if (this.strayTokens > MOST_STRAY_TOKENS) break;
      const errors = ++count % tokensAtOnce === 0 ? this.composeEarly() : undefined;
      if (errors?.length) return [...this.finished(), { contents: null, errors }];
    }
    for (const token of this.parser.end()) this.compose(token);
    return this.finished();
  }

  private compose(token: CST.Token): void {
    if (token.type === 'error') this.strayTokens++;
    for (const { contents, errors } of this.composer.next(token)) this.documents.push({ contents, errors });
  }

  private composeEarly(): YAMLError[] {
    if (this.parser.stack.length > DEEPEST) throw new RangeError('The values are nested too deep.');
    return this.parser.stack.filter(CST.isCollection).flatMap((open) => {
      if (open.items.length < 4) return [];
      const token: CST.Document = { type: 'document', offset: open.offset, start: [], value: takeFinished(open) };
      const [document] = new Composer(OPTIONS).compose([token]);
      const entries = this.early.get(placeOf(open)) ?? [];
      this.early.set(placeOf(open), entries);
      if (isCollection(document?.contents)) entries.push(...document.contents.items.slice(1));
      return document?.errors ?? [];
    });
  }

  private finished(): ParsedDocument[] {
    for (const { contents, errors } of this.composer.end()) this.documents.push({ contents, errors });
    if (this.early.size > 0) for (const { contents } of this.documents) this.putBack(contents);
    return this.documents;
  }

  private putBack(contents: ParsedNode | null): void {
    visit(contents, {
      Collection: (_, node) => {
        const place = `${node.range?.[0] ?? -1} ${node.flow === true}`;
        const entries = this.early.get(place);
        if (entries && this.early.delete(place)) node.items = [node.items[0], ...entries, ...node.items.slice(1)];
      },
    });
  }
}

/** Throws a `RangeError` for values that are nested too deep to read. */
export function parseDocuments(text: string, tokensAtOnce = TOKENS_AT_ONCE): ParsedDocument[] {
  return new Reader().read(text, tokensAtOnce);
}
