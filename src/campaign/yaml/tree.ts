import type { Range } from '../ranges';

interface Anchorable extends Range {
  /** Some alias stands for this value, so changing it here changes it there. */
  shared?: boolean;
}

/** Always text. What it means is for the schema to say, which is how the name `007` stays `007`. */
export interface Scalar extends Anchorable {
  readonly type: 'scalar';
  readonly text: string;
  /** Neither quoted nor a `|` block. */
  readonly plain: boolean;
  /** The anchor and the unknown `!!` tag that stand before it, as they are written. */
  readonly marks?: readonly string[];
}

export interface YamlEntry {
  readonly key: Scalar;
  /** `undefined` for a key with no colon, as in `{ a, b }`. */
  readonly value: YamlNode | undefined;
}

export interface YamlMap extends Anchorable {
  readonly type: 'map';
  readonly entries: readonly YamlEntry[];
  /** Written between braces. */
  readonly flow: boolean;
}

export interface YamlList extends Anchorable {
  readonly type: 'list';
  readonly items: readonly YamlNode[];
  /** Written between brackets. */
  readonly flow: boolean;
}

/** Marks the place of a value that could not be parsed. */
export const UNREADABLE_TAG = '!unreadable';

/** What stood here has a syntax fault, which is already reported. */
interface BrokenNode extends Anchorable {
  readonly type: 'unreadable';
}

export type Value = Scalar | YamlMap | YamlList | BrokenNode;

interface Alias extends Range {
  readonly type: 'alias';
  readonly target: Value;
}

export type YamlNode = Value | Alias;

export function valueOf(node: YamlNode): Value {
  return node.type === 'alias' ? node.target : node;
}

export function isEmpty(node: YamlNode): boolean {
  return node.type === 'scalar' && node.plain && node.text === '';
}
