import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LobbyView } from '../../src/table/view/lobby';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button, IconButton, Labeled, NumberInput, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';
import { SideChoice } from './side-choice';

interface LineUpRow {
  readonly sheet: string;
  readonly name: string;
  readonly side: string;
  /** Its side is typed, and not picked. */
  readonly isNew?: boolean;
  readonly count: number | null;
}

export function LineUp({
  characters,
  groups,
  sheets,
}: Pick<LobbyView, 'characters' | 'groups'> & { readonly sheets: readonly SheetView[] }): VNode {
  const { act } = usePanelActions();
  const [edited, setEdited] = useState<readonly LineUpRow[]>();
  const party = characters.filter(({ isPlayers }) => isPlayers).map(({ key }) => key);
  // Player characters start on one side. In a campaign that has none, the first character stands for them.
  const seatOf = ({ key, name }: { readonly key: string; readonly name: string }, index: number): LineUpRow => {
    const isPlayers = party.length > 0 ? party.includes(key) : index === 0;
    return { sheet: key, name, side: isPlayers ? t('Players') : t('Opponents'), count: 1 };
  };
  const seats = edited ?? sheets.filter(({ drawn }) => drawn).map(seatOf);
  const lists = [...(party.length > 1 ? [{ name: t('Player characters'), members: party }] : []), ...groups];
  const change = (seat: LineUpRow, set: Partial<LineUpRow>): void =>
    setEdited(seats.map((each) => (each === seat ? { ...each, ...set } : each)));
  const add = (value: string): void => {
    const members = lists
      .find(({ name }) => name === value)
      ?.members.filter((key) => seats.every(({ sheet }) => sheet !== key));
    const added = characters.filter(({ key }) => (members ?? [value]).includes(key));
    setEdited([...seats, ...added.map((character, index) => seatOf(character, seats.length + index))]);
  };
  const start = (): void =>
    void act('start', { entrants: seats.map(({ sheet, side, count }) => ({ sheet, side, count: count ?? 1 })) });
  const named = seats.map(({ side }) => side).filter((side) => side.trim() !== '');
  const sides = [...new Set([t('Players'), t('Opponents'), ...named])];
  const options = [
    ...lists.map(({ name, members }) => ({ value: name, label: `${name} (${members.length})` })),
    ...characters.map(({ key, name }) => ({ value: key, label: name })),
  ];
  return (
    <Form label={t('New fight')} onSubmit={start}>
      <h3>{t('New fight')}</h3>
      <ul class="listing">
        {seats.map((seat, index) => (
          <li key={index} aria-label={seat.name}>
            <b class="grow clip">{seat.name}</b>
            <SideChoice side={seat.side} isNew={seat.isNew} sides={sides} onChange={(set) => change(seat, set)} />
            <Labeled label={t('Copies')}>
              <NumberInput value={seat.count} min={1} onChange={(count) => change(seat, { count })} />
            </Labeled>
            <IconButton
              icon="close"
              label={t('Remove')}
              onClick={() => setEdited(seats.filter((each) => each !== seat))}
            />
          </li>
        ))}
        <li class="row">
          <Button disabled={seats.length < 2} onClick={start}>
            {t('Start the fight')}
          </Button>
          <Select
            label={t('Add a fighter')}
            value=""
            options={[{ value: '', label: t('Add a fighter') }, ...options]}
            onChange={add}
          />
          <span class="muted small">
            {seats.length < 2
              ? t('A fight needs two sides or more.')
              : t('Fighters with the same side fight together.')}
          </span>
        </li>
      </ul>
    </Form>
  );
}
