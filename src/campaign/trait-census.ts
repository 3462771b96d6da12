import { traitKey } from '../engine/sheet/traits';
import type { GameSystem } from '../engine/system';
import { compareText } from './paths';
import { isData } from './read/stand-ins';
import type { Sheet } from './sheet';

export function traitNames({ kind, data }: Sheet): string[] {
  return kind === 'character'
    ? [data.attributes, data.skills].flatMap((traits) => (isData(traits) ? Object.keys(traits) : []))
    : [];
}

/** Every trait that some character of one game has. */
export class TraitCensus {
  private readonly counts = new Map<string, number>();
  private byKey?: ReadonlyMap<string, string>;

  constructor(private readonly system: GameSystem) {}

  /** Counts these names in or out, and says whether one appeared or vanished. */
  count(names: readonly string[], step: 1 | -1): boolean {
    const { size } = this.counts;
    for (const name of names) {
      const count = (this.counts.get(name) ?? 0) + step;
      if (count === 0) this.counts.delete(name);
      else this.counts.set(name, count);
    }
    if (this.counts.size !== size) this.byKey = undefined;
    return this.counts.size !== size;
  }

  /** One spelling of each, by key. */
  get traits(): ReadonlyMap<string, string> {
    return (this.byKey ??= new Map(
      [...this.counts.keys()]
        .sort((one, other) => compareText(other, one))
        .map((name) => [traitKey(this.system, name), name]),
    ));
  }
}
