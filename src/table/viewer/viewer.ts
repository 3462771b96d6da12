import { sameName } from '../../text/names';

/** Who looks at the table, by what they may know. */
export interface Viewer {
  /** Sees hidden fighters, and all that is secret. */
  readonly secrets: boolean;
  /** The sides whose gauges, effects and dice they see. Of the others they see a rough state and results. */
  readonly sides: 'all' | readonly string[];
}

export const GAME_MASTER: Viewer = { secrets: true, sides: 'all' };

/** For a fight between players, or a forum that shows every sheet. */
export const EVERY_PLAYER: Viewer = { secrets: false, sides: 'all' };

/** With no side, they see nobody's gauges. */
export function playersOf(side?: string): Viewer {
  return { secrets: false, sides: side === undefined ? [] : [side] };
}

export function seesSide({ sides }: Viewer, side: string): boolean {
  return sides === 'all' || sides.some((own) => sameName(own, side));
}
