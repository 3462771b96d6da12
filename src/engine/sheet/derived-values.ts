import { t } from '../../text/translate';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { DerivedTraits } from '../system';
import { traitWithKey } from './known-traits';
import type { PreparedCharacter } from './prepared';
import type { Trait } from './traits';

/** The derived traits of one prepared character, each worked out when it is first read. */
export class DerivedValues<G extends Game> {
  private readonly values = new Map<string, number>();
  private readonly underWay = new Set<string>();

  constructor(
    private readonly hero: PreparedCharacter<G>,
    private readonly formulas: DerivedTraits<G>,
    private readonly offsets?: ReadonlyMap<string, number>,
  ) {}

  /** `undefined` for a key that is no derived trait's. */
  withKey(key: string): Trait | undefined {
    const { kind, english: name = '' } = traitWithKey(this.hero.rules.system, key) ?? {};
    if (kind !== 'derived') return undefined;
    const valueOf = (): number => this.values.get(key) ?? this.workOut(key, name);
    return {
      ...{ key, name, kind },
      // A formula may fail, and that must not keep anyone from asking whether the trait exists.
      get value() {
        return valueOf();
      },
    };
  }

  /** A game has no circle of its own, but an armor's formula may close one. */
  private workOut(key: string, name: string): number {
    if (this.underWay.has(key))
      throw new Refusal(t('“{name}” is worked out from itself, through a formula of the armor.', { name }));
    this.underWay.add(key);
    try {
      const value = this.formulas.valueOf(this.hero, key) + (this.offsets?.get(key) ?? 0);
      this.values.set(key, value);
      return value;
    } finally {
      this.underWay.delete(key);
    }
  }
}
