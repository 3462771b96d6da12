import type { JSX } from 'preact';
import type { Grid, GridRow, Slot } from '../../src/engine/systems/saga/game';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import type { GamePicture, PictureProps, Pawn } from './picture';
import './saga.css';

/** Each state has its own sign, so that color is never the only clue. */
const SIGNS: Readonly<Record<Slot, string>> = { idle: '', declared: '●', survival: '◇', done: '✓', lost: '×' };

function meaningOf(slot: Slot): string {
  return {
    idle: t('no action'),
    declared: t('declared action'),
    survival: t('non-offensive action'),
    done: t('action done'),
    lost: t('action lost'),
  }[slot];
}

interface RowProps {
  readonly row: GridRow;
  readonly token: Pawn | undefined;
  readonly segment: Grid['segment'];
}

function Row({ row, token, segment }: RowProps): JSX.Element {
  const { reaction, declared, intent, slots, penalty, survival } = row;
  const undeclared = token?.awaited && segment === 0 ? t('declaring') : '';
  return (
    <tr class={token?.out ? 'out' : undefined} aria-current={token?.awaited ? 'true' : undefined}>
      <th scope="row" style={{ borderLeftColor: token?.color }} title={intent ?? token?.name}>
        {token && <Portrait portrait={token.portrait} size="tiny" />}
        {token?.name}
        {!survival && intent !== null && <small> {intent}</small>}
      </th>
      <td>{reaction ?? '–'}</td>
      {slots.map((slot, index) => (
        <td key={index} class={`segment ${slot} ${index + 1 === segment ? 'now' : ''}`} title={meaningOf(slot)}>
          <span role="img" aria-label={meaningOf(slot)} style={{ color: slot === 'declared' ? token?.color : '' }}>
            {SIGNS[slot]}
          </span>
        </td>
      ))}
      <td class="penalty">{declared === 0 && !survival ? undeclared : penalty > 0 ? `−${penalty}d` : '0'}</td>
    </tr>
  );
}

/** The grid of fighters by five segments, the highest reaction first. */
export function Picture({ timeline: { segment, rows }, tokens }: PictureProps<Grid>): JSX.Element {
  return (
    <div class="segments" role="region" aria-label={t('Segments of the turn')}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Fighter')}</th>
            <th scope="col">{t('Reaction')}</th>
            {[1, 2, 3, 4, 5].map((each) => (
              <th key={each} scope="col" class="segment" aria-current={each === segment ? 'step' : undefined}>
                {each}
              </th>
            ))}
            <th scope="col">{t('Penalty')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.fighter} row={row} token={tokens.get(row.fighter)} segment={segment} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const strip: GamePicture<Grid>['strip'] = ({ segment, rows }) => {
  const declaring = rows.filter(({ reaction, declared }) => segment === 0 && reaction !== null && declared === 0);
  const dueIn = (each: number): GridRow[] =>
    rows.filter(({ slots }) => slots[each - 1] === 'declared' || slots[each - 1] === 'survival');
  const stops = [1, 2, 3, 4, 5].map((each) => ({
    label: String(each),
    isCurrent: each === segment,
    rows: dueIn(each),
  }));
  return {
    title: t('Segments of the turn'),
    stops: [{ label: t('declaring'), isCurrent: true, rows: declaring.toReversed() }, ...stops].map((stop) => ({
      ...stop,
      fighters: stop.rows.map(({ fighter }) => fighter),
    })),
  };
};
