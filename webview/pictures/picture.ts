import type { FighterId } from '../../src/engine/fight/fight';
import type { PortraitView } from '../../src/table/view/portrait';

/** A fighter as a game's picture draws it. */
export interface Pawn {
  readonly name: string;
  readonly portrait: PortraitView;
  /** A CSS color for its side, from the theme. */
  readonly color: string;
  readonly out: boolean;
  /** The fight waits for this fighter. */
  readonly awaited: boolean;
}

export interface PictureProps<Timeline> {
  readonly timeline: Timeline;
  /** Has every fighter that `timeline` names. */
  readonly tokens: ReadonlyMap<FighterId, Pawn>;
}
