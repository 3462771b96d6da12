import { rangeInValue, type WrittenValue } from '../../campaign/fields';
import { rangeOf, type Range } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { valueOf } from '../../campaign/yaml/tree';
import type { FileRange } from '../campaign-file';

/** A key, a value, or a part of a note's roll: the text as it is read, and where it is written. */
export interface Holder {
  readonly text: string;
  readonly range: Range;
}

export interface MentionedTrait {
  readonly kind: 'trait';
  readonly key: string;
  /** Those whose trait it is: in a technique, all who know it. */
  readonly characters: readonly Sheet[];
}

/** A condition or a group of the campaign, or a counter. Each has one name in the whole campaign. */
export interface SharedName {
  readonly kind: 'condition' | 'counter' | 'group';
  /** Its normalized name. */
  readonly key: string;
}

export type Subject = MentionedTrait | SharedName | { readonly kind: 'sheet'; readonly sheet: Sheet };

/** A place where the name of a sheet, a trait, a condition, a counter or a group is written. */
export interface Mention extends FileRange {
  readonly subject: Subject;
  /** It gives the name, where the others use it. */
  readonly declares: boolean;
  /** It may mean something else, as in a step that names no fighter and cannot be played. A rename leaves it. */
  readonly unsure?: boolean;
  /** It applies to anyone, so all who have the trait must keep one name for it. */
  readonly binds?: boolean;
  readonly holder: Holder;
  /** Where the name stands in the holder's text. */
  readonly part: Range;
}

export function mention(file: SourceFile, subject: Subject, holder: Holder, part?: Range): Mention {
  const { start, end } = part ?? { start: 0, end: holder.text.length };
  const range = rangeInValue(file.text, holder, start, end);
  return { file, range, subject, declares: false, holder, part: { start, end } };
}

export function declaration(file: SourceFile, subject: Subject, holder: Holder): Mention {
  return { ...mention(file, subject, holder), declares: true };
}

export function nameOf({ holder, part }: Mention): string {
  return holder.text.slice(part.start, part.end);
}

/** A single value. For an alias, that is the value at its anchor. */
export function holderOf({ text, node }: WrittenValue): Holder | undefined {
  return text === undefined ? undefined : { text, range: rangeOf(valueOf(node)) };
}

export function keyHolderOf({ key, path }: WrittenValue): Holder | undefined {
  return key && { text: String(path.at(-1)), range: key };
}
