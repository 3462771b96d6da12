import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../src/table/view/board';
import { Guard } from '../parts/guard';
import { pictureOf } from '../pictures';
import { Strip } from '../pictures/strip';
import { sideColor } from '../side-color';
import { Roster, ROOMY, type RosterProps } from './roster';
import { bySide, FEW } from './sides';

export interface BoardProps extends Pick<RosterProps, 'latecomers' | 'actions' | 'isTight'> {
  readonly board: BoardView;
  /** It has most of a window, and small text. */
  readonly isWide?: boolean;
  /** What comes above the picture, and scrolls with it. */
  readonly children?: ComponentChildren;
}

/** How many whole cards fit one under the other in a wide window. */
const WHOLE_CARDS = { underPicture: 3, underStrip: 5 };

/** The game's picture of time, and the fighters. They scroll as one. */
export function BoardPart({ board, isWide = false, children, ...roster }: BoardProps): VNode {
  const { family, sides, fighters, timeline } = board;
  const game = pictureOf(family);
  const tokens = new Map(
    fighters.map(({ id, name, portrait, side, out, awaited }) => [
      id,
      { name, portrait, out, awaited, color: sideColor(side) },
    ]),
  );
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const show = (): void => area.current?.querySelector('.fighter.awaited')?.scrollIntoView({ block: 'nearest' });
    // The commands below come a moment later, and take some of the board's height.
    const observer = new ResizeObserver(show);
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, [fighters.find(({ awaited }) => awaited)?.id]);
  const isStrip = fighters.length > (isWide ? ROOMY : FEW);
  const tallest = Math.max(...bySide(fighters).map(({ all }) => all.filter(({ copy }) => !copy).length));
  return (
    <div class="board" ref={area} tabIndex={roster.actions ? undefined : 0}>
      {children}
      <div class="picture">
        <Guard>
          {game &&
            (isStrip ? (
              <Strip {...game.strip(timeline)} tokens={tokens} />
            ) : (
              <game.Picture timeline={timeline} tokens={tokens} />
            ))}
        </Guard>
      </div>
      <Roster
        sides={sides}
        fighters={fighters}
        isSpacious={isWide && tallest <= WHOLE_CARDS[isStrip ? 'underStrip' : 'underPicture']}
        {...roster}
      />
    </div>
  );
}
