import { compareText } from './paths';
import { isData } from './read/stand-ins';
import type { Sheet } from './sheet';

/** The maps of a character whose keys are each kind of name. */
const COUNTED = { traits: ['attributes', 'skills'], counters: ['counters'] } as const;
export type Counted = keyof typeof COUNTED;

/** Every trait, or every counter, that some character of one game has. */
export class Census {
  private readonly counts = new Map<string, number>();
  private byKey?: ReadonlyMap<string, string>;

  constructor(
    private readonly counted: Counted,
    private readonly keyOf: (name: string) => string,
  ) {}

  /** Counts a sheet's names in or out, and says whether one appeared or vanished. */
  count({ kind, data }: Sheet, step: 1 | -1): boolean {
    if (kind !== 'character') return false;
    const { size } = this.counts;
    for (const map of COUNTED[this.counted].map((key) => data[key]).filter(isData)) {
      for (const name of Object.keys(map)) {
        const count = (this.counts.get(name) ?? 0) + step;
        if (count === 0) this.counts.delete(name);
        else this.counts.set(name, count);
      }
    }
    if (this.counts.size !== size) this.byKey = undefined;
    return this.counts.size !== size;
  }

  /** One spelling of each, by key. */
  get names(): ReadonlyMap<string, string> {
    return (this.byKey ??= new Map(
      [...this.counts.keys()].sort((one, other) => compareText(other, one)).map((name) => [this.keyOf(name), name]),
    ));
  }
}
