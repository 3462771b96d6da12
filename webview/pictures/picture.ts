import type { ComponentType } from 'preact';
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

/** A moment or a place, with the fighters that are at it. */
interface Stop {
  readonly label: string;
  readonly isCurrent?: boolean;
  readonly fighters: readonly FighterId[];
}

export interface Stops {
  readonly title: string;
  readonly stops: readonly Stop[];
}

/** How a game draws its order of play. */
export interface GamePicture<Timeline> {
  readonly Picture: ComponentType<PictureProps<Timeline>>;
  /** The same as a row of stops, for a crowd that the picture has no room for. */
  readonly strip: (timeline: Timeline) => Stops;
}
