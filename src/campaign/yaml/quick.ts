import { UNREADABLE_TAG, type Scalar, type YamlEntry, type YamlNode } from './tree';

// Nearly every sheet is written in a small, unambiguous part of YAML, and the library spends most of its time being ready
// for the rest. This reads that part, and gives up on anything else. A test holds it to the library's result.
// Without it, `validate` takes nearly twice as long on 5,000 sheets: see docs/performance.md.

const UNUSUAL = /[^\n\r -~\u00a1-\u167f\u2010-\u2027\u2030-\u205e\u3001-\ufefe]|\r(?!\n)/;
const BLANK_LINES = /(?: *(?:#.*)?(?:\r?\n|$))* */y;
const LINE_END = /(?: +#.*| *)(?:\r?\n|$)/y;
const DOCUMENT_START = /---(?= *\r?\n)/y;
const DASH = /- +(?=[^\s#-])/y;
const COLON = / *:(?: +|(?=\r?\n|$))/y;
const SPACES = / */y;
const QUOTED = /"[^"\\\r\n]*"|'[^'\r\n]*'(?!')/y;
const PLAIN = /(?:[^\s!"#%&'*,:>?@[\]`{|}.-]|-\d)(?: *[^\s:#])*/y;
const PLAIN_IN_FLOW = /(?:[^\s!"#%&'*,:>?@[\]`{|}.-]|-\d)(?: *[^\s:#,[\]{}])*/y;
const BLOCK_TEXT = /([|>])(-?)\r?\n(( +)\S.*(?:\r?\n\4\S.*)*)(?<! )(?=\r?\n)/y;
const NEXT_MARGIN = /[\r\n]+( *)(?:\S|$)/y;
const SET_ASIDE = new RegExp(`${UNREADABLE_TAG} ""`, 'y');

const MAX_DEPTH = 16;
const GIVE_UP = new Error('This takes the full parser.');

class QuickParser {
  private at = 0;
  /** The column of `at`, once `nextLine` has run. -1 at the end of a document. */
  private column = 0;

  constructor(private readonly text: string) {}

  documents(): YamlNode[] {
    const documents: YamlNode[] = [];
    this.nextLine();
    while (this.at < this.text.length) {
      if (this.column === 0) documents.push(this.block(0));
      if (this.column >= 0) throw GIVE_UP;
      if (this.take(DOCUMENT_START)) this.endLine();
    }
    return documents;
  }

  private block(depth: number): YamlNode {
    if (depth > MAX_DEPTH) throw GIVE_UP;
    return this.sees(DASH) ? this.list(depth) : this.map(this.scalar(PLAIN), depth);
  }

  private list(depth: number): YamlNode {
    const { at: start, column } = this;
    const items: YamlNode[] = [];
    let end = start;
    while (this.column === column) {
      const dash = this.at;
      if (!this.take(DASH)) break;
      this.column += this.at - dash;
      let item = this.inline(PLAIN, depth);
      if (item.type === 'scalar' && this.sees(COLON)) item = this.map(item, depth + 1);
      else this.endLine();
      items.push(item);
      end = item.end;
    }
    if (this.column > column) throw GIVE_UP;
    return { type: 'list', items, flow: false, start, end };
  }

  private map(first: Scalar, depth: number): YamlNode {
    const { column } = this;
    const entries: YamlEntry[] = [];
    for (let key = first; ; key = this.scalar(PLAIN)) {
      if (!this.take(COLON) || this.at - key.start > 1000) throw GIVE_UP;
      const value = this.valueAfter(key, column, depth);
      entries.push({ key, value });
      if (this.column > column) throw GIVE_UP;
      if (this.column < column) return { type: 'map', entries, flow: false, start: first.start, end: value.end };
    }
  }

  private valueAfter(key: Scalar, column: number, depth: number): YamlNode {
    const mark = this.text.charAt(this.at);
    if (!'#\r\n'.includes(mark)) {
      const isText = mark === '|' || mark === '>';
      const value = isText ? this.blockText(column) : mark === '!' ? this.setAside() : this.inline(PLAIN, depth);
      this.endLine();
      return value;
    }
    this.nextLine();
    const isList = this.column >= column && this.sees(DASH);
    // The full parser takes what stands under a description for prose.
    if ((!isList && this.column <= column) || key.text.toLowerCase() === 'description') throw GIVE_UP;
    return this.block(depth + 1);
  }

  /** What `parse.ts` leaves in the place of a faulty value. */
  private setAside(): YamlNode {
    if (!this.take(SET_ASIDE)) throw GIVE_UP;
    return { type: 'unreadable', start: this.at - '""'.length, end: this.at };
  }

  private blockText(column: number): Scalar {
    const start = (BLOCK_TEXT.lastIndex = this.at);
    const [whole, style, strip, body = '', margin = ''] = BLOCK_TEXT.exec(this.text) ?? [];
    if (whole === undefined || margin.length <= column) throw GIVE_UP;
    const end = (this.at += whole.length);
    NEXT_MARGIN.lastIndex = end;
    if ((NEXT_MARGIN.exec(this.text)?.[1]?.length ?? Infinity) > column) throw GIVE_UP;
    const lines = body.split(/\r?\n/).map((line) => line.slice(margin.length));
    return {
      type: 'scalar',
      text: lines.join(style === '|' ? '\n' : ' ') + (strip ? '' : '\n'),
      plain: false,
      start,
      end,
    };
  }

  private inline(plain: RegExp, depth: number): YamlNode {
    const start = this.at;
    const mark = this.text.charAt(start);
    if (mark !== '{' && mark !== '[') return this.scalar(plain);
    if (depth > MAX_DEPTH) throw GIVE_UP;
    const closer = mark === '{' ? '}' : ']';
    const [entries, items]: [YamlEntry[], YamlNode[]] = [[], []];
    do {
      this.at++;
      this.take(SPACES);
      if (this.text[this.at] === closer) break;
      if (mark === '[') items.push(this.inline(PLAIN_IN_FLOW, depth + 1));
      else {
        const key = this.scalar(PLAIN_IN_FLOW);
        if (!this.take(COLON)) throw GIVE_UP;
        entries.push({ key, value: this.inline(PLAIN_IN_FLOW, depth + 1) });
      }
      this.take(SPACES);
    } while (this.text[this.at] === ',');
    if (this.text[this.at++] !== closer) throw GIVE_UP;
    const end = this.at;
    return mark === '{'
      ? { type: 'map', entries, flow: true, start, end }
      : { type: 'list', items, flow: true, start, end };
  }

  private scalar(pattern: RegExp): Scalar {
    const start = this.at;
    const plain = this.take(pattern);
    if (!plain && !this.take(QUOTED)) throw GIVE_UP;
    const text = plain ? this.text.slice(start, this.at) : this.text.slice(start + 1, this.at - 1);
    return { type: 'scalar', text, plain, start, end: this.at };
  }

  private endLine(): void {
    if (!this.take(LINE_END)) throw GIVE_UP;
    this.nextLine();
  }

  private nextLine(): void {
    this.take(BLANK_LINES);
    const column = this.at === 0 ? 0 : this.at - this.text.lastIndexOf('\n', this.at - 1) - 1;
    this.column = this.at === this.text.length || (column === 0 && this.sees(DOCUMENT_START)) ? -1 : column;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private take(pattern: RegExp): boolean {
    const found = this.sees(pattern);
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}

/** `undefined` for a text that is anything but plain, faultless YAML. */
export function parseQuickly(text: string): YamlNode[] | undefined {
  if (UNUSUAL.test(text)) return undefined;
  try {
    return new QuickParser(text).documents();
  } catch (error) {
    if (error === GIVE_UP) return undefined;
    throw error;
  }
}
