import { useEffect, useState } from 'preact/hooks';
import type { Dialog, LastEdit, Notice, Update } from '../src/table/protocol/updates';
import type { GuestsView, WaitingView } from '../src/table/seats/master-view';
import type { SimulationState } from '../src/table/simulator/view';
import type { FightView } from '../src/table/view/fight';
import type { LobbyView } from '../src/table/view/lobby';
import type { LogEntry } from '../src/table/view/log';
import type { RollView } from '../src/table/view/rolls';
import type { SheetView } from '../src/table/view/sheets';
import { connect } from './host';

/** What the session has sent so far. */
interface Drawn {
  readonly revision: number;
  readonly realDice: boolean;
  readonly playersDice: boolean;
  readonly secret: boolean;
  readonly notices: readonly Notice[];
  readonly dialog?: Dialog | null;
  readonly guests?: GuestsView | null;
  readonly waiting?: WaitingView;
  readonly sheets?: readonly SheetView[];
  readonly lastEdit: LastEdit | null;
  readonly lobby?: LobbyView;
  readonly rolls: readonly RollView[];
  readonly fight?: FightView | null;
  readonly log: readonly LogEntry[];
  readonly simulation?: SimulationState;
}

type Drawing = Exclude<Update, { type: 'reply' | 'show' }>;

function updated(drawn: Drawn, { type, ...parts }: Drawing): Drawn {
  if (!('log' in parts)) return { ...drawn, ...parts };
  return { ...drawn, ...parts, log: [...drawn.log.slice(0, parts.log.keep), ...parts.log.entries] };
}

/** Connects a page of the game master's. `onShow` hears where the session turns it. */
export function useDrawn(onShow: (update: Extract<Update, { type: 'show' }>) => void): Drawn {
  const [drawn, setDrawn] = useState<Drawn>({
    revision: 0,
    realDice: false,
    playersDice: false,
    secret: false,
    notices: [],
    lastEdit: null,
    rolls: [],
    log: [],
  });
  useEffect(() => {
    connect((update) => {
      if (update.type === 'show') onShow(update);
      else setDrawn((held) => updated(held, update as Drawing));
    });
  }, []);
  return drawn;
}
