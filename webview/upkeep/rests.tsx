import type { VNode } from 'preact';
import type { RestView } from '../../src/table/upkeep/rest';
import type { Who } from '../../src/table/upkeep/subject';
import { t } from '../../src/text/translate';
import { Button, Icon } from '../controls';
import { usePanelActions } from '../panel-actions';

/** A rest that would restore nothing stays within reach, so that a click tells why. */
export function Rests({ who, rests }: { readonly who: Who; readonly rests: readonly RestView[] }): VNode {
  const { act } = usePanelActions();
  return (
    <div class="row upkeep rests" role="group" aria-label={t('Rest')}>
      {rests.map(({ gauge, label, points, refusal }) => (
        <Button
          key={gauge}
          appearance="secondary"
          title={refusal ?? t('Rests for one action, by the game’s rule.')}
          onClick={() => void act('restOneAction', { who: [who], gauge })}
        >
          {t('Rest: {gauge} +{points}', { gauge: label, points })}
        </Button>
      ))}
      <Button
        appearance="secondary"
        title={t('Shows what a full rest would restore, before it is written.')}
        onClick={() => void act('restFully', { who })}
      >
        <Icon name="rest" /> {t('Full rest')}
      </Button>
    </div>
  );
}
