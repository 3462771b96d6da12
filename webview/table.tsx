import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Tab, Update } from '../src/table/protocol/updates';
import type { SimulationState } from '../src/table/simulator/view';
import type { FightView } from '../src/table/view/fight';
import type { LobbyView } from '../src/table/view/lobby';
import type { LogEntry } from '../src/table/view/log';
import type { RollView } from '../src/table/view/rolls';
import type { SheetView } from '../src/table/view/sheets';
import { t } from '../src/text/translate';
import { PanelActionsProvider } from './panel-actions';
import { FightTab } from './fight/fight-tab';
import { useUndoKeys } from './fight/undo-keys';
import { ask, connect, useKept } from './host';
import { Lobby } from './lobby/lobby';
import { Guard } from './parts/guard';
import { Tabs } from './parts/tabs';
import { RollsTab } from './rolls/rolls-tab';
import { NoSheet } from './sheets/no-sheet';
import { SheetsTab } from './sheets/sheets-tab';
import { SimulationTab } from './simulation/tab';

/** What the session has sent so far. */
interface Drawn {
  readonly revision: number;
  readonly realDice: boolean;
  readonly secret: boolean;
  readonly sheets: readonly SheetView[];
  readonly lobby?: LobbyView;
  readonly rolls: readonly RollView[];
  readonly fight?: FightView | null;
  readonly log: readonly LogEntry[];
  readonly simulation?: SimulationState;
}

function updated(drawn: Drawn, { type, ...parts }: Exclude<Update, { type: 'reply' | 'show' }>): Drawn {
  if (!('log' in parts)) return { ...drawn, ...parts };
  return { ...drawn, fight: parts.fight, log: [...drawn.log.slice(0, parts.log.keep), ...parts.log.entries] };
}

/** The game master's panel. */
export function Table(): VNode {
  const [drawn, setDrawn] = useState<Drawn>({
    revision: 0,
    realDice: false,
    secret: false,
    sheets: [],
    rolls: [],
    log: [],
  });
  const [tab, setTab] = useKept<Tab>('tab', 'sheets');
  const [sheetKey, setSheetKey] = useKept('sheet', '');
  useEffect(() => {
    connect((update) => {
      if (update.type === 'reply' || update.type === 'players') return;
      if (update.type === 'show') {
        if (update.tab) setTab(update.tab);
        if (update.sheet !== undefined) setSheetKey(update.sheet);
      } else setDrawn((held) => updated(held, update));
    });
  }, []);

  const { revision, sheets, lobby, rolls, fight, log, simulation } = drawn;
  const sheet = sheets.find(({ key }) => key === sheetKey) ?? sheets[0];
  useUndoKeys(tab === 'fight' && Boolean(fight), revision);
  const lineUp = (): void => void ask('fight', { action: 'pause' }).then(() => setTab('fight'));
  const tabs = [
    { id: 'sheets', label: t('Sheets'), troubled: sheets.some(({ problems }) => problems.length > 0) },
    { id: 'fight', label: t('Fight'), troubled: fight?.save.state === 'failed' },
    { id: 'rolls', label: t('Rolls') },
    { id: 'simulator', label: t('Simulator') },
  ] as const;
  // Every tab stays drawn, so that a look at a sheet loses neither a half-filled form nor the place in the log.
  const pages: Record<Tab, VNode | undefined> = {
    sheets: sheet ? (
      <SheetsTab sheets={sheets} sheet={sheet} last={rolls.at(-1)} onSelect={setSheetKey} onFight={lineUp} />
    ) : (
      lobby && <NoSheet characters={lobby.characters} />
    ),
    fight: fight ? (
      <FightTab fight={fight} log={log} />
    ) : fight === null && lobby ? (
      <Lobby lobby={lobby} sheets={sheets} />
    ) : undefined,
    rolls: <RollsTab rolls={rolls} />,
    simulator: simulation && (
      <SimulationTab state={simulation} send={(message) => void ask('simulation', { message })} />
    ),
  };
  return (
    <PanelActionsProvider scene={`${tab} ${fight?.revision ?? ''}`} revision={revision} settings={drawn}>
      <nav>
        <Tabs label="Paravent" tabs={tabs} selected={tab} onSelect={setTab} />
      </nav>
      {tabs.map(({ id, label }) => (
        <div key={id} class="tab-page" role="tabpanel" aria-label={label} hidden={id !== tab}>
          <Guard>{pages[id]}</Guard>
        </div>
      ))}
    </PanelActionsProvider>
  );
}
