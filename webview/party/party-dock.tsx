import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberView, PartyView } from '../../src/table/party/party';
import { t } from '../../src/text/translate';
import { useKept } from '../host';
import { usePanelActions } from '../panel-actions';
import { Tabs } from '../parts/tabs';
import { GiveExperience } from './give-experience';
import { PartyRests } from './party-rests';
import { PartyRollForm } from './party-roll-form';
import { Results } from './results';

type Action = 'roll' | 'rest' | 'experience';

export interface PartyDockProps {
  readonly party: PartyView;
  readonly ticked: readonly MemberView[];
  /** The results are part of the party's view, which must then be asked for again. */
  readonly onRolled: () => void;
}

/** What is done for all the ticked characters at once. A form that is out of sight keeps what was typed in it. */
export function PartyDock({ party, ticked, onRolled }: PartyDockProps): VNode {
  const members = ticked.map(({ who }) => who);
  const { switches, refusal } = usePanelActions();
  const [action, setAction] = useKept<Action>('party-action', 'roll');
  const [showsResults, setShowsResults] = useState(true);
  const tabs = [
    { id: 'roll', label: t('Roll') },
    { id: 'rest', label: t('Rest') },
    { id: 'experience', label: t('Experience') },
  ] as const;
  const rolled = (): void => {
    setShowsResults(true);
    onRolled();
  };
  return (
    <div class="dock party-dock">
      {refusal}
      <div hidden={action !== 'roll'}>
        <div aria-live="polite">
          {showsResults && party.results.length > 0 && (
            <Results results={party.results} onChange={onRolled} onDismiss={() => setShowsResults(false)} />
          )}
        </div>
        <PartyRollForm rolling={party.rolling} members={members} canCall={party.isInvited === true} onRolled={rolled} />
      </div>
      {action === 'rest' && <PartyRests ticked={ticked} />}
      <div hidden={action !== 'experience'}>
        <GiveExperience members={members} label={t('Experience for each')} />
      </div>
      <footer class="row">
        <Tabs label={t('For those who are ticked')} tabs={tabs} selected={action} onSelect={setAction} />
        {action === 'roll' && switches}
      </footer>
    </div>
  );
}
