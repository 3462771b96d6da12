import type { VNode } from 'preact';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FighterDetails, RoughState } from '../../src/table/view/board';
import type { MasterCard } from '../../src/table/view/fight';
import type { GaugeView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { Portrait } from '../parts/portrait';
import { TaskPart } from '../parts/task';
import { healthOf, TraitValue, VitalsPart } from '../parts/vitals';
import './card.css';

/** What a click does with cards. A shared screen has none of it. */
export interface CardActions {
  /** Those whom the form in focus is aimed at, or whom the game master's commands act on. */
  readonly picked: readonly FighterId[];
  /** The one whose card is opened by that choice. */
  readonly opened?: FighterId;
  readonly canAim: (fighter: FighterId) => boolean;
  readonly onPick: (fighters: readonly FighterId[]) => void;
  /** Opens the game master's commands on them. A player has none. */
  readonly onChange?: (...fighters: FighterId[]) => void;
}

/** A `pawn` is one of a folded group of copies. */
export type CardSize = 'whole' | 'line' | 'pawn';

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
    <p class="rough" data-level={level} title={label}>
      {[1, 2, 3, 4].map((pip) => (
        <span key={pip} class={pip <= level ? 'pip full' : 'pip'} />
      ))}
      <span class="words clip">{label}</span>
    </p>
  );
}

function Life({ details: { vitality, gauges, track } }: { readonly details: FighterDetails }): VNode {
  const left = track.filter(({ mark }) => !mark).length;
  const boxes = { label: t('Health levels'), value: left, max: track.length };
  const { label, value, max } = (track.length === 0 ? gauges[0] : undefined) ?? boxes;
  return (
    <span
      class="life"
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max ?? value}
      title={`${label} ${value} / ${max ?? value}`}
    >
      <span class="bar">
        <span style={{ width: `${vitality * 100}%`, background: `var(--pv-${healthOf(vitality)})` }} />
      </span>
      <b>{value}</b>
    </span>
  );
}

/** The game's next gauge after life, such as Cosmos. */
function reserveOf({ gauges, track }: FighterDetails): GaugeView | undefined {
  return gauges.slice(track.length === 0 ? 1 : 0).find(({ kind, max }) => kind === 'reserve' && max !== 0);
}

/** What a card says when it has one line. */
function Gist({ details }: { readonly details: FighterDetails }): VNode {
  const effects = details.effects.filter(({ idle }) => !idle);
  const reserve = reserveOf(details);
  return (
    <>
      <span class="under clip small" title={effects.map(({ name, terms }) => `${name} ${terms}`).join('\n')}>
        {effects.map(({ name }) => name).join(', ')}
      </span>
      {reserve && (
        <span class="reserve small" title={`${reserve.label} ${reserve.value} / ${reserve.max ?? 0}`}>
          {reserve.value}
        </span>
      )}
      <Life details={details} />
    </>
  );
}

function Mark({ icon, label }: { readonly icon: 'hidden' | 'auto'; readonly label: string }): VNode {
  return (
    <span class="mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

export interface CardProps {
  readonly fighter: MasterCard;
  readonly size: CardSize;
  readonly actions?: CardActions;
}

export function Card({ fighter, size, actions }: CardProps): VNode {
  const { id, name, copy, portrait, out, hidden, awaited, mustAnswer, auto, details, state, playersName } = fighter;
  const picked = actions?.picked.includes(id) ?? false;
  const marks = Object.entries({ awaited, attacked: mustAnswer, out, picked, hidden, selectable: actions });
  const [change, known] = [
    t('Change {name} by hand', { name }),
    t('“{name}” to the players', { name: playersName ?? '' }),
  ];
  const aim = actions?.canAim(id) ? t('Aim at {name}', { name }) : actions?.onChange && change;
  const hint = mustAnswer && actions?.onChange ? t('Answer for {name}', { name }) : aim;
  return (
    <li
      class={['fighter', `as-${size}`, ...marks.filter(([, on]) => on).map(([mark]) => mark)].join(' ')}
      aria-label={name}
      aria-current={awaited}
      onClick={() => actions?.onPick([id])}
    >
      <div class="heading">
        {size !== 'pawn' && <Portrait portrait={portrait} size={size === 'whole' ? 'small' : 'tiny'} />}
        <button
          type="button"
          class="name clip"
          disabled={!actions}
          aria-label={name}
          aria-pressed={actions && picked}
          title={actions && [hint, playersName && known].filter(Boolean).join('\n')}
        >
          {size === 'pawn' ? copy?.number : name}
        </button>
        {hidden && <Mark icon="hidden" label={t('Hidden')} />}
        {auto && size !== 'pawn' && (
          <Mark icon="auto" label={auto === 'plays' ? t('Plays by itself') : t('Answers by itself')} />
        )}
        {mustAnswer && size !== 'pawn' && <span class="tag">{t('To answer')}</span>}
        {out && !state && size === 'whole' && <span class="tag">{t('Out of the fight')}</span>}
        {size !== 'whole' && details && <Gist details={details} />}
        {size !== 'whole' && state && <State state={state} />}
        {actions?.onChange && size !== 'pawn' && (
          <button
            type="button"
            class="change"
            aria-label={change}
            title={change}
            onClick={(event) => {
              event.stopPropagation();
              actions.onChange?.(id);
            }}
          >
            <Icon name="edit" />
          </button>
        )}
      </div>
      {size === 'whole' && (
        <>
          {playersName !== undefined && <div class="clip small muted">{known}</div>}
          {details && <Details details={details} />}
          {state && <State state={state} />}
        </>
      )}
    </li>
  );
}
