import type { JSX } from 'preact';
import type { WheelPawn, Wheel } from '../../src/engine/systems/scion/game';
import { groupBy } from '../../src/text/grouping';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import { useImage } from '../parts/portrait-image';
import type { GamePicture, PictureProps, Pawn } from './picture';
import './scion.css';

// Radii, in a drawing that is 200 across.
const HUB = 26;
const NUMERALS = 36;
const INNER_ROW = 58;
const OUTER_ROW = 84;
const RIM = 99;
const PAWN = 12;
/** The pawns that one place has room for. */
const ROOM = 4;

/** In degrees clockwise from the top, where place 0 is. */
interface Spot {
  readonly angle: number;
  readonly radius: number;
}

function pointAt({ angle, radius }: Spot): { x: number; y: number } {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

function sectorPath(middle: number, step: number): string {
  const corner = (side: number, radius: number): string => {
    const { x, y } = pointAt({ angle: middle + (side * step) / 2, radius });
    return `${x} ${y}`;
  };
  const outer = `M ${corner(-1, RIM)} A ${RIM} ${RIM} 0 0 1 ${corner(1, RIM)}`;
  return `${outer} L ${corner(1, HUB)} A ${HUB} ${HUB} 0 0 0 ${corner(-1, HUB)} Z`;
}

/** Two pawns to a row, from the rim inwards. Those for whom there is no room share the last spot. */
function spotOf(place: number, step: number, rank: number, crowd: number): Spot {
  const slot = Math.min(rank, ROOM - 1);
  const radius = crowd <= 2 ? (INNER_ROW + OUTER_ROW) / 2 + 3 : slot < 2 ? OUTER_ROW : INNER_ROW;
  const alone = slot % 2 === 0 && slot === crowd - 1;
  const aside = alone ? 0 : (((slot % 2 === 0 ? -1 : 1) * (PAWN + 1)) / radius) * (180 / Math.PI);
  return { angle: place * step + aside, radius };
}

/** What `Portrait` draws, in the wheel's own units. */
function Face({ token: { name, portrait, color, awaited } }: { token: Pawn }): JSX.Element {
  const { initials, hue, image, badge } = portrait;
  const address = useImage(image);
  return (
    <>
      <title>{name}</title>
      {awaited && <circle class="wheel-halo" r={PAWN + 3} />}
      <circle class="wheel-face" r={PAWN} style={{ stroke: color, '--hue': hue }} />
      {address === undefined ? (
        <text class="wheel-initials" style={{ '--letters': Math.max(2, initials.length) }}>
          {initials}
        </text>
      ) : (
        <image
          href={address}
          x={1 - PAWN}
          y={1 - PAWN}
          width={2 * PAWN - 2}
          height={2 * PAWN - 2}
          preserveAspectRatio="xMidYMin slice"
        />
      )}
      {address !== undefined && badge !== undefined && (
        <text class="wheel-badge" x={PAWN - 5} y={PAWN - 4}>
          {badge}
        </text>
      )}
    </>
  );
}

/** It turns about the hub, and its face turns back to stay upright: so a change of place slides along the wheel. */
function Pawn({ spot, token, more }: { spot: Spot; token: Pawn; more: number }): JSX.Element {
  const transform = `rotate(${spot.angle}deg) translateY(${-spot.radius}px) rotate(${-spot.angle}deg)`;
  return (
    <g class="wheel-pawn" style={{ transform }}>
      {more === 0 ? (
        <Face token={token} />
      ) : (
        <>
          <circle r={PAWN} />
          <text>{`+${more}`}</text>
        </>
      )}
    </g>
  );
}

function Dial({ timeline: { tick, places, seats }, tokens }: PictureProps<Wheel>): JSX.Element {
  const step = 360 / places;
  const pawns = seats.flatMap((seat) => {
    const token = tokens.get(seat.id);
    const neighbors = seats.filter(({ place }) => place === seat.place);
    const rank = neighbors.indexOf(seat);
    if (!token || seat.place === null || rank >= ROOM) return [];
    const more = rank === ROOM - 1 && neighbors.length > ROOM ? neighbors.length - rank : 0;
    return <Pawn key={seat.id} spot={spotOf(seat.place, step, rank, neighbors.length)} token={token} more={more} />;
  });
  return (
    <svg class="wheel-dial" viewBox="-100 -100 200 200" role="img" aria-label={t('Tick {turn}', { turn: tick })}>
      {Array.from({ length: places }, (_, index) => places - 1 - index).map((place) => (
        <g key={place} class={place === 0 ? 'wheel-place now' : 'wheel-place'}>
          <path d={sectorPath(place * step, step)} />
          <text {...pointAt({ angle: place * step, radius: NUMERALS })}>{place}</text>
        </g>
      ))}
      <text class="wheel-unit" y={-11}>
        {t('Tick')}
      </text>
      <text class="wheel-tick" y={8}>
        {tick > 0 ? tick : '–'}
      </text>
      {pawns}
    </svg>
  );
}

/** The same wheel in words, from the next to act. */
function Queue({ timeline: { seats, attack }, tokens }: PictureProps<Wheel>): JSX.Element {
  const inPlay = seats.filter(({ id }) => tokens.get(id)?.out === false);
  const doing = ({ id, place, doing }: WheelPawn): string | null => {
    if (attack?.by === id) return t('attacks {name}', { name: tokens.get(attack.target)?.name ?? '' });
    return place === null ? t('has yet to join') : doing;
  };
  return (
    <ol class="wheel-queue" aria-label={t('Fighters by their place on the wheel')}>
      {inPlay
        .sort((one, other) => (one.place ?? Number.MAX_SAFE_INTEGER) - (other.place ?? Number.MAX_SAFE_INTEGER))
        .map((seat) => {
          const token = tokens.get(seat.id);
          return (
            <li
              key={seat.id}
              aria-current={token?.awaited ? 'step' : undefined}
              style={{ borderLeftColor: token?.color }}
            >
              <b>{seat.place ?? '–'}</b>
              {token && <Portrait portrait={token.portrait} size="tiny" />}
              <span class="clip">{token?.name}</span>
              <small class="clip">{doing(seat)}</small>
            </li>
          );
        })}
    </ol>
  );
}

/** The battle wheel. Fighters act at the top, jump ahead by their Speed, and come back one place a tick. */
export function Picture(props: PictureProps<Wheel>): JSX.Element {
  return (
    <div class="wheel" role="group" aria-label={t('Battle wheel')}>
      <Dial {...props} />
      <Queue {...props} />
    </div>
  );
}

export const strip: GamePicture<Wheel>['strip'] = ({ seats }) => ({
  title: t('Fighters by their place on the wheel'),
  stops: Array.from(
    groupBy(
      seats.filter(({ place }) => place !== null),
      ({ place }) => place ?? 0,
    ),
  )
    .sort(([one], [other]) => one - other)
    .map(([place, here]) => ({ label: String(place), isCurrent: place === 0, fighters: here.map(({ id }) => id) })),
});
