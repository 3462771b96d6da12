import { variantOf } from '../../engine/odds/variant';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import type { Requests, SheetRollRequest } from '../protocol/requests';
import { prepareRoll, type AskedRoll } from '../rolls/prepared-roll';
import { commandsTakingChanges } from '../view/changes';
import { gmOffers } from '../view/fight';
import { lineUpOfEncounter, lineUpOfFighters } from '../view/line-up';
import { playable, rootsOf, sheetAt, type PlayableCharacter } from '../view/lookup';
import { previewOf } from '../view/rolls';
import { findSheets } from '../view/search';
import { Forecaster } from './forecaster';
import { formRequests } from './form';
import { partyRequests } from './party';
import { imageWithId } from './portraits';
import type { Once } from './revision-guard';
import type { Session } from './session';
import { applyToSheets, restFighters } from './sheet-writer';
import { upkeepRequests } from './upkeep';

type SheetRequest = 'preview' | 'roll' | 'freeRoll' | 'reroll' | 'spending' | 'exportSheet' | `${string}Task${string}`;
type FightRequest =
  | 'start'
  | 'encounter'
  | 'resume'
  | 'play'
  | 'override'
  | 'takeChanges'
  | 'undo'
  | 'redo'
  | 'goTo'
  | 'fight'
  | 'gmOffers'
  | 'variant'
  | 'forecast'
  | 'copy'
  | 'playersSide';

function sheetRequests(session: Session): Pick<Handlers, keyof Handlers & SheetRequest> {
  const { host, rolls, tasks, exports } = session;
  const characterAt = (key: string): PlayableCharacter => playable(host.library, sheetAt(host.library, key));
  const rootAt = (key: string): string => characterAt(key).campaign.root;
  const asked = ({ sheet, roll, label }: SheetRollRequest): AskedRoll => ({ by: characterAt(sheet), roll, label });
  return {
    preview: ({ roller, rival }) => previewOf(prepareRoll(asked(roller)), rival && prepareRoll(asked(rival))),
    roll: ({ roller, rival, dice }) =>
      void rolls.roll(rootAt(roller.sheet), (rival ? [roller, rival] : [roller]).map(asked), { dice }),
    freeRoll({ expression, dice }) {
      if (!session.campaign) throw new Refusal(t('Rolls are logged with a campaign. Open or create one first.'));
      rolls.roll(session.campaign.root, [{ roll: { expression } }], { dice });
    },
    reroll: ({ campaign, id, index, dice }) => void rolls.reroll(campaign, id, index, dice),
    async spending({ campaign, id, apply }) {
      if (!rootsOf(host.library).includes(campaign)) return;
      if (apply) await rolls.applySpending(campaign, id);
      else rolls.dismissSpending(campaign, id);
    },
    exportSheet: ({ sheet }) =>
      session.sheetEdits.settled().then(() => exports.sheetAmong([sheetAt(host.library, sheet)])),
    openTask: ({ sheet, plan }) => tasks.open(characterAt(sheet), plan),
    workOnTask: ({ roller, task, dice }) => tasks.work(characterAt(roller.sheet), task, roller.roll, dice),
    tickTask: ({ sheet, task, ticked }) => tasks.adjust(rootAt(sheet), task, { ticked }),
    removeTask: ({ sheet, task }) => tasks.remove(rootAt(sheet), task),
    saveTasks: ({ sheet }) => tasks.lists.of(rootAt(sheet)).sync(),
  };
}

function fightRequests(session: Session): Pick<Handlers, FightRequest> {
  const { host, fights, secrecy, exports } = session;
  const { library } = host;
  const forecaster = new Forecaster();
  const actions: Record<Requests['fight']['action'], () => unknown> = {
    pause: () => fights.pause(),
    save: () => fights.onTable.save(),
    dismissNotices: () => fights.onTable.dismissNotices(),
    applyToSheets: () => applyToSheets(host, fights.onTable),
    fullRest: () => restFighters(host, fights.onTable),
  };
  return {
    start({ entrants }) {
      const chosen = entrants.map((entrant) => ({ ...entrant, sheet: sheetAt(library, entrant.sheet) }));
      return fights.start(lineUpOfFighters(library, chosen));
    },
    async encounter({ sheet: key, action }) {
      // The click that asks for this may also have left a box of its form.
      await session.sheetEdits.settled();
      const sheet = sheetAt(library, key);
      return action === 'start' ? fights.start(lineUpOfEncounter(library, sheet)) : session.simulate(sheet);
    },
    async resume({ uri }) {
      if (!(await fights.list()).some((saved) => saved.uri === uri))
        throw new Refusal(t('This fight is no longer there.'));
      await fights.open(uri);
    },
    play: ({ command, dice }) =>
      fights.onTable.play({ ...command, ...(dice && { dice }), ...(secrecy.isOn && { secret: true }) }),
    override: (override) => fights.onTable.override({ ...override, secret: secrecy.isOn }),
    takeChanges() {
      const open = fights.onTable;
      for (const command of commandsTakingChanges(open.journal.fight, open.source, open.file.applied))
        open.play(command);
    },
    undo: () => fights.onTable.undo(),
    redo: () => fights.onTable.redo(),
    goTo: ({ step }) => fights.onTable.goTo(step),
    fight: ({ action }) => actions[action](),
    gmOffers: ({ fighter }) => gmOffers(fights.onTable.journal.fight, fights.onTable.source, fighter),
    variant: ({ command }) => variantOf(fights.onTable.journal.fight, command),
    forecast: ({ command, detailed }) => forecaster.ask(fights.onTable.journal.fight, command, detailed),
    copy: ({ part, format, secrets }) => exports.copyFight(fights.onTable, part, format, secrets),
    playersSide: ({ side }) => secrecy.choosePlayersSide(fights.onTable, side),
  };
}

/** What the session does for each request of the game master's. */
export function masterRequests(
  session: Session,
  once: Once,
  closed: Promise<void>,
): Omit<Handlers, 'ready' | 'showSheets'> {
  const { host, secrecy, simulator } = session;
  return {
    ...sheetRequests(session),
    ...formRequests(session, closed),
    ...upkeepRequests(session, once),
    ...partyRequests(session, once),
    ...fightRequests(session),
    image: ({ id }) => imageWithId(host, id),
    findSheets: ({ text }) => findSheets(session.campaigns, text),
    undoSheetEdit: ({ id }) => session.sheetEdits.undo(id),
    reveal: ({ file, line }) => host.library.file(file) && host.editor.reveal(file, Math.max(1, line)),
    run: ({ command }) => host.editor.run(command),
    realDice: ({ on }) => host.settings.setRealDice(on).then(() => session.redraw('settings')),
    secret: ({ on }) => secrecy.turn(on),
    simulation: ({ message }) => void simulator.handle(message),
  };
}
