import type { Offer } from '../../engine/fight/command';
import type { FighterId } from '../../engine/fight/fight';
import { unlessRefused } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import { language, t, translate } from '../../text/translate';
import { thrownFaces } from '../journal/table-dice';
import type { DiceNeeded } from '../protocol/updates';
import type { Session } from '../session/session';
import { isHeldByFight } from '../session/upkeep';
import { upkeepView } from '../upkeep/view';
import { drawSheet } from '../view/sheet';
import type { SheetView } from '../view/sheets';
import { facesUnseen } from '../viewer/commands';
import { seenCharacter } from '../viewer/sheets';
import { sheetOfSeat, subjectOfSeat, type Seat } from './seat';
import type { Standpoint } from './sights';
import type { Verdict, Waiter } from './waiting';

/** A player's part in the fight on the table. */
export interface PartView {
  /** Their card among those of the players' view. */
  readonly fighter: FighterId;
  /** For the `revision` of their requests. */
  readonly mark: number;
  readonly offers: readonly Offer[];
  /** The commands that have a forecast. */
  readonly forecast: readonly string[];
  /** `due` when the fight waits for them, and `open` when they may act though it does not. */
  readonly turn?: 'due' | 'open';
  /** The automatic fighters wait to know whether they pay for their last roll. */
  readonly holdsUp?: true;
  /** A command waits for someone else's real dice. */
  readonly othersRoll?: true;
  /** The real dice that they must throw, and the faces that they have given so far. */
  readonly dice?: DiceNeeded & { readonly faces: readonly number[] };
}

export interface WaiterView {
  readonly id: string;
  readonly text: string;
  /** Who or what it waits for. */
  readonly waitsFor: 'yes' | 'turn' | 'roll';
  /** A roll whose result only the game master will see. */
  readonly isBlind?: true;
}

/** What one player is told, beside the players' view, their sheet and the rolls. */
export interface SeatView {
  readonly name: string;
  /** The character has gone, or has no player any more. */
  readonly isVacant?: true;
  readonly part?: PartView;
  /** Why they have no part in the fight on the table. */
  readonly absence?: string;
  /** The fight holds their gauges and items, so the sheet does not change them. */
  readonly isSheetHeld: boolean;
  /** Whether they have chosen real dice. Absent unless the game master allows those. */
  readonly realDice?: boolean;
  readonly seesOdds: boolean;
  readonly waiting: readonly WaiterView[];
  readonly verdict?: Pick<Verdict, 'id' | 'outcome'> & { readonly text: string };
}

export function waiterView(waiter: Waiter): WaiterView {
  const waitsFor = waiter.kind === 'move' ? waiter.waitsFor : waiter.kind === 'roll' ? 'roll' : 'yes';
  const isBlind = waiter.kind === 'roll' && waiter.isBlind;
  return { id: waiter.id, text: waiter.words[language()], waitsFor, ...(isBlind && { isBlind }) };
}

function turnOf({ seen, id, offers }: Standpoint, hasSpoken: boolean): PartView['turn'] {
  const open = offers.filter(({ tier, refusal }) => tier === 'main' && refusal === undefined);
  if (open.length === 0) return undefined;
  const isAsked = seen.awaited ? seen.awaited.id === id : !seen.ending;
  return !hasSpoken && (isAsked || seen.owing.includes(id)) ? 'due' : 'open';
}

function partView({ ownDice, autopilot, waiting, readiness }: Session, seat: Seat, standpoint: Standpoint): PartView {
  const { open, seen, id, trueId, mark, offers } = standpoint;
  const owed = ownDice.owedIn(open);
  const part = { fighter: id, mark, offers: [], forecast: [] };
  if (owed?.fighter === trueId) {
    const { count, sides, label = '', cups } = owed;
    const dice = { count, sides, purpose: translate(label), faces: thrownFaces(cups.get(trueId)) };
    return { ...part, turn: 'due', dice };
  }
  if (owed) return { ...part, othersRoll: true };
  const forecast = facesUnseen(seen, id) ? [] : Object.keys(seen.fight.rules.system.fight.forecasts.outlooks);
  const hasSpoken = readiness.has(seat) || waiting.of(seat).some(({ kind }) => kind === 'move');
  const holdsUp = offers.some(({ aside }) => aside) && autopilot.waitsOnlyFor(open, trueId);
  if (holdsUp) return { ...part, offers: offers.filter(({ aside }) => aside), turn: 'due', holdsUp };
  return { ...part, offers, forecast, turn: turnOf(standpoint, hasSpoken) };
}

function absenceOf({ sights }: Session, seat: Seat): string | undefined {
  const [fighter, name] = [sights.fighterOf(seat), seat.character];
  if (!sights.fightOf(seat.root)) return undefined;
  return fighter && !fighter.arrival
    ? t('{name} is hidden, so the game master plays its moves.', { name })
    : t('{name} is not in this fight.', { name });
}

export function seatView(session: Session, seat: Seat): SeatView {
  const { host, guests, sights, waiting } = session;
  const sheet = sheetOfSeat(host.library, seat);
  const common = { name: seat.character, seesOdds: guests.rules.odds };
  if (!sheet) return { ...common, isVacant: true, isSheetHeld: true, waiting: [] };
  const standpoint = sights.standpoint(seat);
  const [verdict, open] = [waiting.verdictFor(seat), sights.fightOf(seat.root)];
  const campaign = open?.campaign;
  const isUnderWay = standpoint !== undefined && !standpoint.seen.ending && !open?.file.applied?.length;
  return {
    ...common,
    ...(standpoint ? { part: partView(session, seat, standpoint) } : { absence: absenceOf(session, seat) }),
    isSheetHeld:
      isUnderWay || (campaign !== undefined && standpoint !== undefined && isHeldByFight(session, { campaign, sheet })),
    ...(guests.rules.realDice && { realDice: guests.throwsOwn(seat) }),
    waiting: waiting.of(seat).map(waiterView),
    ...(verdict && { verdict: { id: verdict.id, outcome: verdict.outcome, text: verdict.words[language()] } }),
  };
}

/** The player's sheet, with no secret and no path. `null` while it cannot be drawn. */
export function ownSheetView({ host }: Session, seat: Seat): SheetView | null {
  const view = unlessRefused((): SheetView => {
    const { campaign, rules, character, name } = subjectOfSeat(host.library, seat);
    const state = characterState(rules, seenCharacter(character));
    const drawn = drawSheet(rules, state, campaign);
    return {
      ...{ key: '', name, kind: 'character', campaign: '', file: '', line: 1, problems: [] },
      drawn: { ...drawn, rolling: { ...drawn.rolling, isRuled: true } },
      upkeep: upkeepView(rules, state),
    };
  });
  return view ?? null;
}
