import { Fragment, type JSX } from 'preact';
import type { DistanceLine } from '../../src/engine/systems/forum-d100/game';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import type { GamePicture, PictureProps, Pawn } from './picture';
import './forum-d100.css';

type Place = DistanceLine['places'][number];

function markOf({ fighter, state }: Place, blows: DistanceLine['blows']): string | undefined {
  if (state !== 'conscious') return state === 'coma' ? t('Coma') : t('Dead');
  if (blows.some(({ target, others }) => fighter === target || others?.includes(fighter))) return t('attacked');
  return blows.some(({ by }) => by === fighter) ? t('attacker') : undefined;
}

function Marker({ token, mark }: { token: Pawn | undefined; mark: string | undefined }): JSX.Element {
  return (
    <span
      class={token?.out ? 'distances-fighter out' : 'distances-fighter'}
      style={{ borderLeftColor: token?.color }}
      aria-current={token?.awaited ? 'true' : undefined}
      title={token?.name}
    >
      {token && <Portrait portrait={token.portrait} size="tiny" />}
      <span class="clip">{token?.name}</span>
      {mark && <small>{mark}</small>}
    </span>
  );
}

/** A wider gap is drawn longer, up to a point, and always carries its figure. */
function Gap({ turns }: { turns: number }): JSX.Element {
  return (
    <li class="distances-gap" style={{ flexGrow: Math.min(turns, 4) }}>
      {turns === 1 ? t('1 turn') : t('{turns} turns', { turns })}
    </li>
  );
}

function positionsOf(places: readonly Place[]): number[] {
  return [...new Set(places.map(({ position }) => position))].sort((one, other) => one - other);
}

/** The line that the fighters stand on: those at melee reach together, and the turns between each group. */
export function Picture({ timeline: { places, blows }, tokens }: PictureProps<DistanceLine>): JSX.Element {
  const positions = positionsOf(places);
  return (
    <ol class="distances" aria-label={t('Distances')}>
      {positions.map((position, index) => {
        const here = places.filter((place) => place.position === position);
        const before = positions[index - 1];
        return (
          <Fragment key={position}>
            {before !== undefined && <Gap turns={position - before} />}
            <li class="distances-spot">
              <span class="distances-position">
                {here.length > 1
                  ? t('Position {position}, melee reach', { position })
                  : t('Position {position}', { position })}
              </span>
              {here.map((place) => (
                <Marker key={place.fighter} token={tokens.get(place.fighter)} mark={markOf(place, blows)} />
              ))}
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}

export const strip: GamePicture<DistanceLine>['strip'] = ({ places }) => ({
  title: t('Distances'),
  stops: positionsOf(places).map((position) => ({
    label: t('Position {position}', { position }),
    fighters: places.flatMap((place) => (place.position === position ? place.fighter : [])),
  })),
});
