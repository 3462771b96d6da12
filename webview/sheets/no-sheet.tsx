import type { VNode } from 'preact';
import type { LobbyView } from '../../src/table/view/lobby';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Empty } from '../parts/empty';

const MOST_SUGGESTED = 12;

export interface NoSheetProps extends Pick<LobbyView, 'characters'> {
  readonly onChoose: (key: string) => void;
}

export function NoSheet({ characters, onChoose }: NoSheetProps): VNode {
  const { act } = usePanelActions();
  const first = characters.length === 0;
  const text = first
    ? t('Your characters are drawn here, ready to roll and fight. A new campaign comes with some to try.')
    : t('Open a character and it is drawn here as you type, ready to roll and fight.');
  return (
    <Empty icon="file" title={t('No sheet is open')} text={text}>
      <div class="row">
        {characters.slice(0, MOST_SUGGESTED).map(({ key, name }) => (
          <button key={key} type="button" class="chip" onClick={() => onChoose(key)}>
            {name}
          </button>
        ))}
      </div>
      <div class="row">
        {first && <Button onClick={() => void act('run', { command: 'newCampaign' })}>{t('New campaign')}</Button>}
        <Button appearance="secondary" onClick={() => void act('run', { command: 'newCharacter' })}>
          {t('New character')}
        </Button>
      </div>
    </Empty>
  );
}
