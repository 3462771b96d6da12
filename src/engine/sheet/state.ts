import type { WrittenGauge } from '../../generated/sheets/common';
import type { Label } from '../../text/translate';
import type { Effect } from '../effects/effect';
import type { Character, Game, Path } from '../game';
import type { Ruleset } from '../ruleset';
import { currentOf } from './values';

/** What a gauge is, and where the sheet keeps it. */
export interface GaugeSpec {
  readonly key: string;
  readonly label: Label;
  /**
   * A `reserve` such as life is written as a gauge, and a full rest fills it. A `counter` is written the same way, has
   * no ceiling, and stays as it is. The others are written as plain numbers: `wounds` count up from 0 and a full rest
   * clears them, `armor` and `uses` are what is left, and an `item` is a count that rest does not bring back.
   */
  readonly kind: 'reserve' | 'counter' | 'wounds' | 'armor' | 'uses' | 'item';
  readonly max: number;
  /** In a fight: the points that a lowered maximum has taken, until it rises again. */
  readonly withheld?: number;
  /** The value on the sheet. */
  readonly initial: number;
  readonly path: Path;
}

/** Points by the key of their gauge. */
export type Spending = Readonly<Record<string, number>>;

/** A character as it stands now, on its sheet or in a fight. */
export interface CharacterState<G extends Game = Game> {
  readonly character: Character<G>;
  readonly armored: boolean;
  readonly meters: readonly GaugeSpec[];
  readonly gauges: Readonly<Record<string, number>>;
  readonly effects: readonly Effect[];
}

export type Levels = Pick<CharacterState, 'meters' | 'gauges'>;

export function reserve(key: string, label: Label, max: number, written: WrittenGauge | undefined): GaugeSpec {
  return { key, label, kind: 'reserve', max, initial: currentOf(written) ?? max, path: [key] };
}

export function gauge(state: CharacterState, key: string): number {
  return state.gauges[key] ?? 0;
}

export function maximum(state: CharacterState, key: string): number {
  for (const spec of state.meters) if (spec.key === key) return spec.max;
  return 0;
}

export function missing(state: CharacterState, key: string): number {
  return maximum(state, key) - gauge(state, key);
}

/** The vitality of a character in a game that counts life in one gauge. */
export function shareOfLife<G extends Game>(_rules: Ruleset<G>, state: CharacterState<G>): number {
  return gauge(state, 'life') / (maximum(state, 'life') || 1);
}

/** The armor that counts: one that is worn and not broken. */
export function wornArmor<G extends Game>({ armored, character, gauges }: CharacterState<G>): G['armor'] | undefined {
  return armored && gauges.armor !== 0 ? character.armor : undefined;
}

export function effectOfKind(state: CharacterState, kind: string): Effect | undefined {
  return state.effects.find((effect) => effect.kind === kind);
}

/** What a full rest leaves in a gauge. `undefined` for one that it leaves alone. */
export function afterRest({ kind, max }: GaugeSpec): number | undefined {
  return { reserve: max, counter: undefined, wounds: 0, armor: max, uses: max, item: undefined }[kind];
}
