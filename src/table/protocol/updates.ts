import type { Offer } from '../../engine/fight/command';
import type { Forecast } from '../../engine/odds/forecasts';
import type { Sides } from '../../text/faces';
import type { GuestsView, WaitingView } from '../seats/master-view';
import type { SeatView } from '../seats/seat-view';
import type { SimulationState } from '../simulator/view';
import type { Advice } from '../view/automatic';
import type { FightView } from '../view/fight';
import type { LobbyView } from '../view/lobby';
import type { LogPatch } from '../view/log';
import type { PlayersView } from '../view/players';
import type { RollPreview, RollView } from '../view/rolls';
import type { FoundSheets } from '../view/search';
import type { SheetView } from '../view/sheets';
import type { FormValues } from './form';
import type { PartyValues } from './party';
import type { RequestType } from './requests';
import type { UpkeepValues } from './upkeep';

export type Tab = 'sheets' | 'fight' | 'rolls' | 'simulator' | 'players';

interface Values extends FormValues, UpkeepValues, PartyValues {
  readonly findSheets: FoundSheets;
  /** A `data:` address. */
  readonly image: string | undefined;
  readonly preview: RollPreview;
  readonly gmOffers: readonly Offer[];
  readonly advice: Advice;
  /** How many parts the text was cut into. The first is on the clipboard. */
  readonly copy: number;
  readonly variant: string | undefined;
  readonly forecast: Forecast | undefined;
}

/** What a request gives back. Most give nothing: what they change comes as an update. */
export type ValueOf<Type extends RequestType> = Type extends keyof Values ? Values[Type] : unknown;

/** The last change that was made from a sheet, which `undoSheetEdit` takes back. */
export interface LastEdit {
  readonly id: number;
  readonly summary: string;
}

export interface Notice {
  readonly id: number;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly button?: string;
}

/** What the editor would ask or hand over in a window of its own, for a table that is served without one. */
export interface Dialog {
  readonly id: number;
  readonly title: string;
  readonly prompt?: string;
  /** With a `button`, any of them can be ticked. Without one, a click takes one. */
  readonly options: readonly { readonly label: string; readonly detail?: string; readonly ticked?: boolean }[];
  /** What cannot be ticked, and why. */
  readonly remarks?: readonly string[];
  readonly button?: string;
  /** The button copies this text or, given a file's name, saves it. */
  readonly gives?: { readonly text: string; readonly file?: string };
}

/** The real dice to roll before a request can be sent again. */
export interface DiceNeeded {
  readonly count: number;
  readonly sides: Sides;
  readonly purpose?: string;
}

export type Reply<Value = unknown> =
  | { readonly value: Value; readonly refusal?: undefined; readonly needed?: undefined }
  | { readonly value?: undefined; readonly refusal: string; readonly needed?: DiceNeeded };

/** What the session sends to the game master's panel. */
export type Update =
  | { readonly type: 'reply'; readonly id: number; readonly reply: Reply }
  | { readonly type: 'revision'; readonly revision: number }
  | { readonly type: 'show'; readonly tab?: Tab; readonly sheet?: string }
  | { readonly type: 'settings'; readonly realDice: boolean; readonly playersDice: boolean; readonly secret: boolean }
  | { readonly type: 'notices'; readonly notices: readonly Notice[]; readonly dialog: Dialog | null }
  | { readonly type: 'guests'; readonly guests: GuestsView | null }
  | { readonly type: 'waiting'; readonly waiting: WaitingView }
  | { readonly type: 'sheets'; readonly sheets: readonly SheetView[]; readonly lastEdit: LastEdit | null }
  | { readonly type: 'lobby'; readonly lobby: LobbyView }
  | { readonly type: 'rolls'; readonly rolls: readonly RollView[] }
  | { readonly type: 'fight'; readonly fight: FightView | null; readonly log: LogPatch; readonly revision: number }
  | { readonly type: 'simulation'; readonly simulation: SimulationState };

/** All that the players are ever sent. A shared screen gets its view and replies alone. */
export type PlayersUpdate =
  | Extract<Update, { type: 'reply' | 'rolls' }>
  | { readonly type: 'players'; readonly view: PlayersView }
  | { readonly type: 'seat'; readonly seat: SeatView }
  | { readonly type: 'ownSheet'; readonly sheet: SheetView | null };
