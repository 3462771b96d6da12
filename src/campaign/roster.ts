import { nearest, normalizeName } from '../text/names';
import type { SheetKind } from './file-kind';
import { countIn } from './meant';
import { compareText } from './paths';
import { countWhile, lastAtOrBefore } from './ranges';
import type { Sheet } from './sheet';
import { INCLUSIONS } from './source-file';

/** Up to this many names, a typo is compared with all. With more, only with those that start or end like it. */
const NEIGHBORS = 200;
const REACH = 8;

/** Up to this many changes are inserted into the sorted list. For more, sorting again is faster. */
const FEW = 32;

function inFileOrder(one: Sheet, other: Sheet): number {
  return compareText(one.file.path, other.file.path) || one.index - other.index;
}

function rankOf({ file }: Sheet): number {
  return INCLUSIONS.indexOf(file.inclusion);
}

function reversed(text: string): string {
  return text.split('').reverse().join('');
}

/** The names that a sheet's references may mean, normalized. */
function namesMentioned({ references }: Sheet): string[] {
  return references.flatMap((reference) => [reference.name, countIn(reference)?.name ?? []].flat()).map(normalizeName);
}

/** The named sheets of one kind and one game. */
class NameIndex {
  private readonly byName = new Map<string, Sheet[]>();
  private readonly unsorted = new Set<Sheet[]>();
  private sorted?: { readonly starts: string[]; readonly ends: string[] };

  add(normalized: string, sheet: Sheet): void {
    const namesakes = this.byName.get(normalized);
    if (namesakes) this.unsorted.add(namesakes);
    else this.sorted = undefined;
    if (namesakes) namesakes.push(sheet);
    else this.byName.set(normalized, [sheet]);
  }

  remove(normalized: string, sheet: Sheet): void {
    const namesakes = this.byName.get(normalized) ?? [];
    namesakes.splice(namesakes.indexOf(sheet), 1);
    if (namesakes.length > 0) return;
    this.byName.delete(normalized);
    this.unsorted.delete(namesakes);
    this.sorted = undefined;
  }

  named(normalized: string): readonly Sheet[] {
    const namesakes = this.byName.get(normalized) ?? [];
    if (this.unsorted.delete(namesakes))
      namesakes.sort((one, other) => rankOf(one) - rankOf(other) || inFileOrder(one, other));
    if (namesakes.length < 2) return namesakes;
    // Only those of the first rank count, so that the others cannot make them duplicates.
    const [first] = namesakes;
    const count = first ? countWhile(namesakes, (sheet) => rankOf(sheet) === rankOf(first)) : 0;
    return count === namesakes.length ? namesakes : namesakes.slice(0, count);
  }

  /** Bounded, so that a campaign where every reference is broken is checked in linear time. */
  nearest(normalized: string): string | undefined {
    const { starts, ends } = (this.sorted ??= {
      starts: [...this.byName.keys()].sort(),
      ends: Array.from(this.byName.keys(), reversed).sort(),
    });
    const context = (sorted: string[], text: string): string[] => {
      const index = lastAtOrBefore(sorted, text) + 1;
      return sorted.slice(Math.max(0, index - REACH), index + REACH);
    };
    const candidates =
      starts.length <= NEIGHBORS
        ? starts
        : [...context(starts, normalized), ...context(ends, reversed(normalized)).map(reversed)];
    const found = nearest(normalized, candidates);
    return found === undefined ? undefined : this.named(found)[0]?.name;
  }
}

/** A campaign's sheets by kind, game and name. Its answers never depend on the order in which files were read. */
export class Roster {
  private readonly all = new Set<Sheet>();
  private readonly indexes: Partial<Record<SheetKind, Map<string, NameIndex>>> = {};
  private ordered: Sheet[] = [];
  /** The sheets added or removed since `ordered` was last updated. */
  private readonly moved = new Set<Sheet>();
  /** The sheets that mention each name. Only the editor needs this, so it is built on first use. */
  private mentions?: Map<string, Set<Sheet>>;
  /** How many of the sheets are in lenient files. */
  lenient = 0;

  get size(): number {
    return this.all.size;
  }

  add(sheet: Sheet): void {
    this.all.add(sheet);
    if (sheet.file.inclusion === 'lenient') this.lenient++;
    this.moved.add(sheet);
    this.noteMentions(sheet);
    if (sheet.name !== undefined) this.index(sheet.kind, sheet.system).add(normalizeName(sheet.name), sheet);
  }

  remove(sheet: Sheet): void {
    this.all.delete(sheet);
    if (sheet.file.inclusion === 'lenient') this.lenient--;
    if (!this.moved.delete(sheet)) this.moved.add(sheet);
    if (this.mentions) for (const name of namesMentioned(sheet)) this.mentions.get(name)?.delete(sheet);
    if (sheet.name !== undefined) this.index(sheet.kind, sheet.system).remove(normalizeName(sheet.name), sheet);
  }

  has(sheet: Sheet): boolean {
    return this.all.has(sheet);
  }

  /** In the order of their files. */
  sheets(): readonly Sheet[] {
    if (this.moved.size > FEW) this.ordered = [...this.all].sort(inFileOrder);
    else for (const sheet of this.moved) this.move(sheet);
    this.moved.clear();
    return this.ordered;
  }

  /** Those that refer to some sheet by this name, in the order of their files. */
  mentioning(name: string): Sheet[] {
    if (!this.mentions) {
      this.mentions = new Map();
      for (const sheet of this.all) this.noteMentions(sheet);
    }
    return [...(this.mentions.get(normalizeName(name)) ?? [])].sort(inFileOrder);
  }

  named(kind: SheetKind, system: string | undefined, name: string): readonly Sheet[] {
    return this.index(kind, system).named(normalizeName(name));
  }

  nearest(kind: SheetKind, system: string | undefined, name: string): string | undefined {
    return this.index(kind, system).nearest(normalizeName(name));
  }

  private move(sheet: Sheet): void {
    if (!this.all.has(sheet)) this.ordered.splice(this.ordered.indexOf(sheet), 1);
    else
      this.ordered.splice(
        countWhile(this.ordered, (other) => inFileOrder(other, sheet) < 0),
        0,
        sheet,
      );
  }

  private noteMentions(sheet: Sheet): void {
    const { mentions } = this;
    if (!mentions) return;
    for (const name of namesMentioned(sheet)) mentions.set(name, (mentions.get(name) ?? new Set<Sheet>()).add(sheet));
  }

  private index(kind: SheetKind, system = ''): NameIndex {
    const ofKind = (this.indexes[kind] ??= new Map<string, NameIndex>());
    let index = ofKind.get(system);
    if (!index) ofKind.set(system, (index = new NameIndex()));
    return index;
  }
}
