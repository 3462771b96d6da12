import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FighterId } from '../../src/engine/fight/fight';
import type { BoardView, FighterCard, FighterDetails, RoughState } from '../../src/table/view/board';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { Guard } from '../parts/guard';
import { Portrait } from '../parts/portrait';
import { TaskPart } from '../parts/task';
import { TraitValue, VitalsPart } from '../parts/vitals';
import { pictureOf } from '../pictures';
import './board.css';
import { sideColor } from '../side-color';

/** With more fighters than this, the cards are drawn smaller. */
const CROWD = 4;

function Details({ details }: { readonly details: FighterDetails }): VNode {
  return (
    <>
      <VitalsPart vitals={details} />
      {details.changedTraits.length + details.notes.length > 0 && (
        <ul class="notes">
          {details.changedTraits.map((trait) => (
            <li key={trait.name}>
              <span class="muted">{trait.name}</span> <TraitValue trait={trait} />
            </li>
          ))}
          {details.notes.map(({ label, value, how }, index) => (
            <li key={index} title={how}>
              <span class="muted">{label}</span> <b>{value}</b>
            </li>
          ))}
        </ul>
      )}
      {details.tasks.map((task, index) => (
        <TaskPart key={index} task={task} />
      ))}
    </>
  );
}

function State({ state: { level, label } }: { readonly state: RoughState }): VNode {
  return (
    <p class="rough" data-level={level}>
      {[1, 2, 3, 4].map((pip) => (
        <span key={pip} class={pip <= level ? 'pip full' : 'pip'} />
      ))}
      {label}
    </p>
  );
}

export interface BoardProps {
  readonly board: BoardView;
  readonly selected?: FighterId;
  /** Absent in the players' view. */
  readonly onSelect?: (fighter: FighterId) => void;
}

function Card({ board, selected, onSelect, fighter }: BoardProps & { readonly fighter: FighterCard }): VNode {
  const { id, name, portrait, side, out, hidden, awaited, details, state, playersName } = fighter;
  const marks = Object.entries({ awaited, out, selected: id === selected, selectable: onSelect });
  return (
    <li
      class={['fighter', ...marks.filter(([, on]) => on).map(([mark]) => mark)].join(' ')}
      style={{ '--side': sideColor(side) }}
      aria-label={name}
      aria-current={awaited}
      onClick={() => onSelect?.(id)}
    >
      <div class="heading">
        <Portrait portrait={portrait} size="small" />
        <button
          type="button"
          class="name clip"
          disabled={!onSelect}
          title={onSelect && t('Change {name} by hand', { name })}
        >
          {name}
        </button>
        {hidden && (
          <span role="img" aria-label={t('Hidden')} title={t('Hidden')}>
            <Icon name="hidden" />
          </span>
        )}
        {out && !state && <span class="tag">{t('Out of the fight')}</span>}
        <span class="side grow clip small muted">{board.sides[side]}</span>
      </div>
      {playersName !== undefined && (
        <div class="clip small muted">{t('“{name}” to the players', { name: playersName })}</div>
      )}
      {details && <Details details={details} />}
      {state && <State state={state} />}
    </li>
  );
}

/** The game's picture of time, and a card for each fighter. */
export function BoardPart(props: BoardProps): VNode {
  const { system, fighters, timeline } = props.board;
  const Picture = pictureOf(system);
  const tokens = new Map(
    fighters.map(({ id, name, portrait, side, out, awaited }) => [
      id,
      { name, portrait, out, awaited, color: sideColor(side) },
    ]),
  );
  const picture = useRef<HTMLDivElement>(null);
  useEffect(() => {
    picture.current?.querySelector('[aria-current]:not([aria-current="false"])')?.scrollIntoView({ block: 'nearest' });
  }, [timeline]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('.awaited')?.scrollIntoView({ block: 'nearest' });
  }, [fighters.find(({ awaited }) => awaited)?.id]);
  return (
    <div class={fighters.length > CROWD ? 'board crowded' : 'board'}>
      <div class="picture" ref={picture}>
        <Guard>{Picture && <Picture timeline={timeline} tokens={tokens} />}</Guard>
      </div>
      <ol class="fighters" ref={list} aria-label={t('Fighters')} tabIndex={props.onSelect ? undefined : 0}>
        {fighters.map((fighter) => (
          <Card key={fighter.id} {...props} fighter={fighter} />
        ))}
      </ol>
    </div>
  );
}
