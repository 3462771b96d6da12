import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayersUpdate } from '../../src/table/protocol/updates';
import type { SeatView } from '../../src/table/seats/seat-view';
import type { PlayersView } from '../../src/table/view/players';
import type { RollView } from '../../src/table/view/rolls';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { connect, useKept } from '../host';
import { PanelActionsProvider } from '../panel-actions';
import { Empty } from '../parts/empty';
import { Guard } from '../parts/guard';
import { Tabs } from '../parts/tabs';
import { RollsTab } from '../rolls/rolls-tab';
import { OwnFight } from './own-fight';
import { OwnSheet } from './own-sheet';
import { Pending } from './pending';
import './seat.css';

type SeatTab = 'fight' | 'sheet' | 'rolls';

interface Seen {
  readonly seat?: SeatView;
  readonly view?: PlayersView;
  readonly sheet?: SheetView | null;
  readonly rolls: readonly RollView[];
  /** Goes up with each new state of the fight, for the forecasts to follow. */
  readonly version: number;
}

function useSeen(): Seen {
  const [seen, setSeen] = useState<Seen>({ rolls: [], version: 0 });
  useEffect(() => {
    connect((update) => {
      const { type, ...parts } = update as PlayersUpdate;
      const isOfFight = type === 'players' || type === 'seat';
      setSeen((held) => ({ ...held, ...parts, version: held.version + Number(isOfFight) }));
    });
  }, []);
  return seen;
}

/** A phone may lie face up on the table, or show another tab. */
function useCall(name: string | undefined, isCalled: boolean): void {
  useEffect(() => {
    document.title = [isCalled ? t('Your turn') : [], name ?? [], 'Paravent'].flat().join(' · ');
    // A browser lets a page vibrate only once it has been touched.
    if (isCalled && 'vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(200);
  }, [name, isCalled]);
}

/** One player's own page. */
export function SeatPage(): VNode | null {
  const { seat, view, sheet, rolls, version } = useSeen();
  const [wanted, setTab] = useKept<SeatTab>('seatTab', 'fight');
  const isDue = seat?.part?.turn === 'due';
  const inFight = Boolean(view?.fight);
  useCall(seat?.name, isDue || seat?.waiting.some(({ waitsFor }) => waitsFor === 'roll') === true);
  useEffect(() => {
    if (inFight && !document.activeElement?.matches('input, textarea')) setTab('fight');
  }, [inFight]);
  if (!seat || !view) return null;
  if (seat.isVacant) {
    const text = t('Its sheet is being changed, or it has no player any more. This page follows by itself.');
    return (
      <main>
        <Empty icon="hidden" title={t('{name} is not at the table', { name: seat.name })} text={text} />
      </main>
    );
  }
  const tab = wanted === 'fight' && !inFight ? 'sheet' : wanted;
  const tabs = [
    ...(inFight ? [{ id: 'fight' as const, label: t('Fight') }] : []),
    { id: 'sheet' as const, label: t('Sheet') },
    { id: 'rolls' as const, label: t('Rolls') },
  ];
  const card = view.fight?.fighters.find(({ id }) => id === seat.part?.fighter);
  const own = rolls.findLast(({ byPlayer }) => byPlayer);
  const pages: Record<SeatTab, VNode | null> = {
    fight: view.fight && <OwnFight board={view.fight} log={view.log} seat={seat} version={version} />,
    sheet: <OwnSheet sheet={sheet} isHeld={seat.isSheetHeld} vitals={card?.details} last={own} tasks={view.tasks} />,
    rolls: <RollsTab rolls={rolls} />,
  };
  const mark = seat.part?.mark ?? 0;
  return (
    <PanelActionsProvider scene={`${tab} ${mark}`} revision={mark} settings={{ realDice: seat.realDice }}>
      <header class="seat-bar">
        <h1 class="clip">{seat.name}</h1>
        <nav>
          <Tabs label="Paravent" tabs={tabs} selected={tab} onSelect={setTab} />
        </nav>
      </header>
      <div role="status">
        {isDue && (
          <button type="button" class="your-turn" onClick={() => setTab('fight')}>
            {t('Your turn')}
          </button>
        )}
      </div>
      <Pending seat={seat} drawn={sheet?.drawn} onRolled={() => setTab('rolls')} />
      <main>
        {tabs.map(({ id, label }) => (
          <div key={id} class="tab-page" role="tabpanel" aria-label={label} hidden={id !== tab}>
            <Guard>{pages[id]}</Guard>
          </div>
        ))}
      </main>
    </PanelActionsProvider>
  );
}
