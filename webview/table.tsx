import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tab } from '../src/table/protocol/updates';
import { t } from '../src/text/translate';
import { isServed } from './audience';
import { PanelActionsProvider } from './panel-actions';
import { FightTab } from './fight/fight-tab';
import { useUndoKeys } from './fight/undo-keys';
import { useDrawn } from './drawn';
import { GuestsTab } from './guests/guests-tab';
import { WaitingList } from './guests/waiting-list';
import { ask, useKept } from './host';
import { Lobby } from './lobby/lobby';
import { Banner } from './parts/banner';
import { Guard } from './parts/guard';
import { Messages } from './parts/messages';
import { Question } from './parts/question';
import { Tabs } from './parts/tabs';
import { RollsTab } from './rolls/rolls-tab';
import { SheetsTab } from './sheets/sheets-tab';
import { SimulationTab } from './simulation/tab';

/** The game master's panel. */
export function Table(): VNode {
  const [wanted, setTab] = useKept<Tab | null>('tab', null);
  const [sheetKey, setSheetKey] = useKept('sheet', '');
  const [isParty, setParty] = useState(false);
  const drawn = useDrawn((turning) => {
    if (turning.tab) setTab(turning.tab);
    if (turning.sheet !== undefined) setSheetKey(turning.sheet);
    if (turning.tab === 'sheets') setParty(false);
  });

  const { sheets = [], lastEdit, lobby, rolls, fight, log, simulation, revision, guests, waiting, dialog } = drawn;
  const first = isServed() && fight ? 'fight' : 'sheets';
  const tab = wanted === 'players' && !guests ? 'fight' : (wanted ?? first);
  const hasSeated = guests?.links.some(({ kind, pages }) => kind === 'seat' && pages > 0) === true;
  useUndoKeys(tab === 'fight' && Boolean(fight), revision);
  const lineUp = (): void => void ask('fight', { action: 'pause' }).then(() => setTab('fight'));
  const tabs = [
    { id: 'sheets', label: t('Sheets'), troubled: sheets.some(({ problems }) => problems.length > 0) },
    { id: 'fight', label: t('Fight'), troubled: fight?.save.state === 'failed' },
    { id: 'rolls', label: t('Rolls') },
    { id: 'simulator', label: t('Simulator') },
    ...(guests ? [{ id: 'players' as const, label: t('Players') }] : []),
  ] as const;
  // Every tab stays drawn, so that a look at a sheet loses neither a half-filled form nor the place in the log.
  const pages: Record<Tab, VNode | undefined> = {
    sheets: drawn.sheets && (
      <SheetsTab
        sheets={sheets}
        shown={{ key: sheetKey, isParty }}
        lobby={lobby}
        last={rolls.at(-1)}
        lastEdit={lastEdit}
        onShow={(shown) => {
          setSheetKey(shown.key);
          setParty(shown.isParty);
        }}
        onFight={lineUp}
      />
    ),
    fight: fight ? (
      <FightTab key={fight.serial} fight={fight} log={log} />
    ) : fight === null && lobby ? (
      <Lobby lobby={lobby} sheets={sheets} />
    ) : undefined,
    players: guests ? <GuestsTab guests={guests} /> : undefined,
    rolls: <RollsTab rolls={rolls} />,
    simulator: simulation && (
      <SimulationTab state={simulation} lastEdit={lastEdit} send={(message) => ask('simulation', { message })} />
    ),
  };
  return (
    <PanelActionsProvider scene={`${tab} ${fight?.revision ?? ''}`} revision={revision} settings={drawn}>
      <nav>
        <Tabs label="Paravent" tabs={tabs} selected={tab} onSelect={setTab} />
      </nav>
      <Messages notices={drawn.notices} />
      {tab === 'fight' && fight && drawn.secret && hasSeated && (
        <Banner tone="warning" text={t('Secret is on: the players’ pages do not show what you play.')} />
      )}
      {waiting && <WaitingList waiting={waiting} />}
      {dialog && <Question key={dialog.id} dialog={dialog} />}
      {tabs.map(({ id, label }) => (
        <div key={id} class="tab-page" role="tabpanel" aria-label={label} hidden={id !== tab}>
          <Guard>{pages[id]}</Guard>
        </div>
      ))}
    </PanelActionsProvider>
  );
}
