import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import type { SheetRollRequest } from '../protocol/requests';
import { prepareRoll, type AskedRoll } from '../rolls/prepared-roll';
import { guestRequests } from '../seats/master-requests';
import { playable, rootsOf, sheetAt, type PlayableCharacter } from '../view/lookup';
import { previewOf } from '../view/rolls';
import { findSheets } from '../view/search';
import { fightRequests } from './fight-requests';
import { formRequests } from './form';
import { partyRequests } from './party';
import { imageWithId } from './portraits';
import type { Once } from './revision-guard';
import type { Session } from './session';
import { upkeepRequests } from './upkeep';

type SheetRequest = 'preview' | 'roll' | 'freeRoll' | 'reroll' | 'spending' | 'exportSheet' | `${string}Task${string}`;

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

/** What the session does for each request of the game master's. */
export function masterRequests(
  session: Session,
  once: Once,
  closed: Promise<void>,
): Omit<Handlers, 'ready' | 'showSheets'> {
  const { host, secrecy, simulator } = session;
  return {
    ...sheetRequests(session),
    ...formRequests(session, { closed }),
    ...upkeepRequests(session, once),
    ...partyRequests(session, once),
    ...fightRequests(session),
    ...guestRequests(session),
    image: ({ id }) => imageWithId(host, id),
    findSheets: ({ text }) => findSheets(session.campaigns, text),
    undoSheetEdit: ({ id }) => session.sheetEdits.undo(id),
    reveal: ({ file, line }) => host.library.file(file) && host.editor.reveal(file, Math.max(1, line)),
    run: ({ command }) => host.editor.run(command),
    realDice: ({ on }) => host.settings.setRealDice(on).then(() => session.settingsChanged()),
    playersDice: ({ on }) => host.settings.setPlayersDiceOnly(on).then(() => session.settingsChanged()),
    notice: ({ id, clicked }) => session.notices.close(id, clicked),
    dialog: ({ id, chosen }) => session.dialogs.close(id, chosen),
    secret: ({ on }) => secrecy.turn(on),
    simulation: ({ message }) => void simulator.handle(message),
  };
}
