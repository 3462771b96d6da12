import { isAlias, isMap, isPair, isScalar, type Pair, type ParsedNode } from 'yaml';
import { t } from '../../text/translate';
import { brief, finding, type Finding } from '../findings';
import { FILE_LIMITS } from '../limits';
import { lineAround, type Range } from '../ranges';
import type { ParsedDocument } from './documents';
import { quoteFix } from './quote';
import { startsOddly } from './slips';
import { UNREADABLE_TAG, type YamlEntry, type Scalar, type Value, type YamlNode } from './tree';

type ParsedPair = Pair<ParsedNode | null, ParsedNode | null>;

export class LimitError extends Error {
  constructor(
    message: string,
    readonly range: Range,
  ) {
    super(message);
  }
}

export function tooDeep(range: Range): LimitError {
  const message = t('Values are nested more than {limit} deep here. Flatten them.', { limit: FILE_LIMITS.nesting });
  return new LimitError(message, range);
}

function marksOf({ anchor, tag }: ParsedNode): Pick<Scalar, 'marks'> {
  const name = tag?.replace('tag:yaml.org,2002:', '');
  const isKnown = name === undefined || /^(?:str|int|float|bool|null)$/.test(name);
  const marks = [...(anchor ? [`&${anchor}`] : []), ...(isKnown ? [] : [`!!${name}`])];
  return marks.length > 0 ? { marks } : {};
}

/** Turns the library's nodes into ours, with their ranges led back from the mended text to the user's. */
export class Composer {
  readonly findings: Finding[] = [];
  private readonly anchors = new Map<string, { value: Value; size: number; height: number }>();
  private faults = 0;
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(
    private readonly original: string,
    private readonly mended: string,
    private readonly origin: (offset: number) => number,
  ) {}

  /** Throws a `LimitError`. */
  document({ contents }: ParsedDocument): YamlNode | undefined {
    this.anchors.clear();
    return contents ? this.node(contents, 0) : undefined;
  }

  private node(node: ParsedNode, depth: number): YamlNode {
    const range = this.range(node.range[0], node.range[1]);
    if (isAlias(node)) return this.alias(node.source, range, depth);
    const { size, deepest } = this;
    this.deepest = depth;
    this.grow(1, depth, range);
    const value = this.value(node, range, depth);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - size, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private value(node: Exclude<ParsedNode, { source: string; resolve: unknown }>, range: Range, depth: number): Value {
    if (node.tag === UNREADABLE_TAG) return { type: 'unreadable', ...range };
    if (node.tag?.startsWith('!')) return this.tagged(node.tag, range);
    if (isScalar(node))
      return { type: 'scalar', text: node.source, plain: node.type === 'PLAIN', ...marksOf(node), ...range };
    const flow = node.flow === true && '[{'.includes(this.mended.charAt(node.range[0]));
    if (isMap(node)) {
      const entries = node.items.map((pair) => this.entry(pair, range, depth + 1));
      const last = entries.at(-1);
      return {
        type: 'map',
        entries,
        flow,
        start: range.start,
        end: flow ? range.end : (last?.value ?? last?.key ?? range).end,
      };
    }
    const items = node.items.flatMap((item) => (isPair(item) ? [] : this.node(item, depth + 1)));
    return { type: 'list', items, flow, start: range.start, end: flow ? range.end : (items.at(-1) ?? range).end };
  }

  private entry(pair: ParsedPair, map: Range, depth: number): YamlEntry {
    const written = pair.key && this.node(pair.key, depth);
    const { start, end } = written ?? map;
    const key: Scalar =
      written?.type === 'scalar'
        ? written
        : { type: 'scalar', text: this.original.slice(start, end), plain: false, start, end };
    return { key, value: pair.value ? this.node(pair.value, depth) : undefined };
  }

  private alias(name: string, range: Range, depth: number): YamlNode {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      if (
        this.faults++ < FILE_LIMITS.syntaxFaults &&
        this.mended.includes(`&${name}`) === this.original.includes(`&${name}`)
      ) {
        const message = t(
          'YAML reads “*{name}” as a copy of “&{name}”, which does not come before it in this sheet. Add that anchor, or put the text in quotes.',
          { name: brief(name) },
        );
        this.findings.push(finding('syntax', range, message, quoteFix(this.original, range, false)));
      }
      return { type: 'unreadable', ...range };
    }
    this.grow(anchor.size, depth + anchor.height, range);
    if ((this.aliased += anchor.size) > FILE_LIMITS.aliasedValues) {
      const limit = FILE_LIMITS.aliasedValues;
      throw new LimitError(
        t('The aliases of this file stand for more than {limit} values. Use fewer of them.', { limit }),
        range,
      );
    }
    anchor.value.shared = true;
    return { type: 'alias', target: anchor.value, ...range };
  }

  /** YAML would drop the first word of `!Attention au feu` without a sound. */
  private tagged(tag: string, value: Range): Value {
    if (this.faults++ >= FILE_LIMITS.syntaxFaults) return { type: 'unreadable', ...value };
    const start = Math.max(0, this.original.lastIndexOf(tag, value.start));
    const range = { start, end: Math.max(start, Math.min(value.end, lineAround(this.original, start).end)) };
    this.findings.push(startsOddly(this.original, range));
    return { type: 'unreadable', ...range };
  }

  private grow(size: number, depth: number, range: Range): void {
    if (depth > FILE_LIMITS.nesting) throw tooDeep({ start: range.start, end: Math.min(range.end, range.start + 1) });
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
  }

  /** Without the blanks that the library counts in: an empty value stands right after its colon. */
  private range(from: number, to: number): Range {
    let end = to;
    while (end > 0 && ' \t\r\n'.includes(this.mended.charAt(end - 1))) end--;
    return { start: this.origin(Math.min(from, end)), end: this.origin(end) };
  }
}
