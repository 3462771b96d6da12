import type { VNode } from 'preact';
import type { MemberView } from '../../src/table/party/party';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';

/** The full rest, and each rest of one action that the game of a ticked character has. */
export function PartyRests({ ticked }: { readonly ticked: readonly MemberView[] }): VNode {
  const { act } = usePanelActions();
  const members = ticked.map(({ who }) => who);
  const rests = new Map(
    ticked.flatMap(({ standing }) => standing?.rests ?? []).map(({ gauge, label }) => [gauge, label]),
  );
  return (
    <div class="row" role="group" aria-label={t('Rest')}>
      <Button disabled={members.length === 0} onClick={() => void act('restParty', { members })}>
        {t('Full rest')}
      </Button>
      {Array.from(rests, ([gauge, label]) => (
        <Button key={gauge} appearance="secondary" onClick={() => void act('restOneAction', { who: members, gauge })}>
          {t('Rest one action: {gauge}', { gauge: label })}
        </Button>
      ))}
    </div>
  );
}
