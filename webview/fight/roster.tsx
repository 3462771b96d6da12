import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FighterId } from '../../src/engine/fight/fight';
import type { Latecomer, MasterCard } from '../../src/table/view/fight';
import { groupBy } from '../../src/text/grouping';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { sideColor } from '../side-color';
import { Card, type CardActions, type CardSize } from './card';
import './roster.css';
import { bySide, FEW, type SideCards, type Unit } from './sides';
import { WhoPlays } from './who-plays';

/** Up to this many fighters on their feet, each has room for a line. */
export const ROOMY = 14;

export interface RosterProps {
  readonly sides: readonly string[];
  readonly fighters: readonly MasterCard[];
  readonly latecomers?: readonly Latecomer[];
  /** There is room for the whole card of each fighter who is not one of many copies. */
  readonly isSpacious?: boolean;
  /** As on a phone: in a crowd, no card is whole until it is opened. */
  readonly isTight?: boolean;
  readonly actions?: CardActions;
}

interface Drawing extends Pick<RosterProps, 'actions'> {
  readonly draw: (card: MasterCard, size: CardSize) => VNode;
}

function idsOf(cards: readonly MasterCard[]): FighterId[] {
  return cards.map(({ id }) => id);
}

function Fold(props: {
  readonly label: string;
  readonly isOpen: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <button
      type="button"
      class="fold"
      aria-label={props.label}
      title={props.label}
      aria-expanded={props.isOpen}
      onClick={props.onClick}
    >
      <Icon name={props.isOpen ? 'more' : 'next'} />
      {props.children}
    </button>
  );
}

/** The name of a side or of some copies. A click takes them all. */
function Together({
  name,
  cards,
  actions,
}: { readonly name: string; readonly cards: readonly MasterCard[] } & Pick<Drawing, 'actions'>): VNode {
  return (
    <button
      type="button"
      class="name clip"
      disabled={!actions}
      title={actions && t('Take them all')}
      onClick={() => actions?.onPick(idsOf(cards))}
    >
      {name}
    </button>
  );
}

function Copies({
  unit: { copiesOf = '', cards },
  isRoomy,
  draw,
  actions,
}: { readonly unit: Unit; readonly isRoomy: boolean } & Drawing): VNode {
  const [asked, setAsked] = useState<boolean>();
  const isOpen = asked ?? isRoomy;
  const name = `${copiesOf} ×${cards.length}`;
  return (
    <li class="copies" aria-label={name}>
      <div class="head">
        <Fold
          label={t('A line for each {name}', { name: copiesOf })}
          isOpen={isOpen}
          onClick={() => setAsked(!isOpen)}
        />
        <Together name={name} cards={cards} actions={actions} />
        {actions?.onChange && <WhoPlays of={copiesOf} fighters={cards} />}
      </div>
      <ol class="cards">{cards.map((card) => draw(card, isOpen ? 'line' : 'pawn'))}</ol>
    </li>
  );
}

function Fallen({ cards, draw, actions }: { readonly cards: readonly MasterCard[] } & Drawing): VNode {
  const [isOpen, setOpen] = useState(false);
  const shown = cards.filter(({ id, awaited }) => isOpen || awaited || actions?.picked.includes(id));
  const label = t('Out of the fight: {count}', { count: cards.length });
  return (
    <li class="fallen">
      <Fold label={label} isOpen={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>{label}</span>
        <span class="clip">{cards.map(({ name }) => name).join(', ')}</span>
      </Fold>
      {shown.length > 0 && <ol class="cards">{shown.map((card) => draw(card, 'line'))}</ol>}
    </li>
  );
}

function Expected({
  latecomers,
  actions,
}: { readonly latecomers: readonly Latecomer[] } & Pick<Drawing, 'actions'>): VNode {
  const waves = groupBy(latecomers, ({ due }) => due);
  return (
    <>
      {Array.from(waves, ([due, wave]) => (
        <li key={due} class="expected">
          <button type="button" class="clip" onClick={() => actions?.onChange?.(...wave.map(({ id }) => id))}>
            {t('To come ({due}): {names}', { due, names: wave.map(({ name }) => name).join(', ') })}
          </button>
        </li>
      ))}
    </>
  );
}

/** The fighters by side. Whoever acts or must answer has a whole card, and in a crowd the others have less. */
export function Roster({
  sides,
  fighters,
  latecomers = [],
  isSpacious = false,
  isTight = false,
  actions,
}: RosterProps): VNode {
  const isRoomy = fighters.filter(({ out }) => !out).length <= ROOMY;
  const draw: Drawing['draw'] = (card, size) => {
    const isWhole = fighters.length <= FEW || (card.awaited && !isTight) || card.id === actions?.opened;
    return <Card key={card.id} fighter={card} size={isWhole ? 'whole' : size} actions={actions} />;
  };
  const present = bySide(fighters).map((cards) => ({ ...cards, name: sides[cards.side] ?? '' }));
  const toCome = [...new Set(latecomers.map(({ side }) => side))].filter((side) => !sides.includes(side));
  const empty: Omit<SideCards, 'side'> = { all: [], units: [], fallen: [] };
  const shown = [...present, ...toCome.map((name, index) => ({ ...empty, name, side: sides.length + index }))];
  return (
    <div class={fighters.length > FEW ? 'fighters crowded' : 'fighters'} role="group" aria-label={t('Fighters')}>
      {shown.map(({ name, side, all, units, fallen }) => {
        const expected = latecomers.filter((latecomer) => latecomer.side === name);
        return (
          <section key={name} class="side" style={{ '--side': sideColor(side) }}>
            <div class="head">
              <Together name={name} cards={all.filter(({ out }) => !out)} actions={actions} />
              {actions?.onChange && <WhoPlays of={name} fighters={[...all, ...expected]} />}
            </div>
            <ol class="cards" aria-label={name}>
              {units.map((unit) =>
                unit.copiesOf === undefined ? (
                  unit.cards.map((card) => draw(card, isSpacious ? 'whole' : 'line'))
                ) : (
                  <Copies key={unit.copiesOf} unit={unit} isRoomy={isRoomy} draw={draw} actions={actions} />
                ),
              )}
              {fallen.length > 0 && <Fallen cards={fallen} draw={draw} actions={actions} />}
              <Expected latecomers={expected} actions={actions} />
            </ol>
          </section>
        );
      })}
    </div>
  );
}
