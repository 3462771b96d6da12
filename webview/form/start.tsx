import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EmptyView } from '../../src/table/form/view';
import { t } from '../../src/text/translate';
import { Button, Labeled, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Empty } from '../parts/empty';

/** What an empty file shows. */
export function Start({ view: { file, games, name: proposed } }: { readonly view: EmptyView }): VNode {
  const { act } = usePanelActions();
  const [name, setName] = useState(proposed);
  const [system, setSystem] = useState(games[0]?.value ?? '');
  const start = (): void => void act('startSheet', { file, name, system });
  return (
    <Empty
      icon="edit"
      title={t('This file is empty')}
      text={t('Start from the game’s template, then change what you like.')}
    >
      <Labeled label={t('Name')}>
        <input
          type="text"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && start()}
        />
      </Labeled>
      {games.length > 1 && (
        <Labeled label={t('Game')}>
          <Select value={system} options={games} onChange={setSystem} />
        </Labeled>
      )}
      <Button onClick={start}>{t('Start the sheet')}</Button>
    </Empty>
  );
}
