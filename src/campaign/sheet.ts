import type { Path } from '../engine/game';
import type { WrittenValue } from './fields';
import type { SheetKind } from './file-kind';
import type { Finding } from './findings';
import type { Range } from './ranges';
import type { Data } from './read/stand-ins';
import type { Usage } from './read/usages';
import type { SourceFile } from './source-file';

/** One sheet's mention of another. */
export interface Reference {
  readonly kind: Exclude<SheetKind, 'encounter'>;
  readonly name: string;
  readonly path: Path;
  readonly range: Range;
}

/** What a sheet's own faults left of it. */
interface Damage {
  /** The values that were refused or are missing. In the sheet's `data`, they have their lowest stand-ins. */
  readonly paths: readonly Path[];
  /** The same data with the highest stand-ins. */
  readonly highest: Data;
  /** Some of its text did not parse, so a field that seems to be missing may be there. */
  readonly partial: boolean;
}

/** A sheet as its file alone describes it. What it owes to other sheets is for its `Campaign` to say. */
export interface Sheet {
  readonly file: SourceFile;
  /** Its place among the sheets of its file. */
  readonly index: number;
  readonly kind: SheetKind;
  readonly system?: string;
  readonly name?: string;
  /** The head of the sheet, when it has no name. */
  readonly nameRange: Range;
  /** Up to the next sheet of the file. */
  readonly range: Range;
  /** Its own values after normalizing, without what `extends` brings. */
  readonly data: Data;
  readonly references: readonly Reference[];
  readonly rolls: readonly { readonly path: Path; readonly text: string }[];
  readonly usages: readonly Usage[];
  readonly findings: readonly Finding[];
  readonly damage?: Damage;
  /** For an encounter's `with`, which is checked as a sheet of its own: the part of the document that it is. */
  readonly part?: WrittenValue;
}

/** A sheet, or the settings, which are the first and only document of their file. */
export type Document = Pick<Sheet, 'file' | 'index' | 'part'>;

/** Where each value stands in the file. */
export function fieldsOf({ file, index, part }: Document): WrittenValue {
  const root = part ?? file.fields()[index];
  if (!root) throw new RangeError(`${file.path} has no sheet ${index}.`);
  return root;
}
