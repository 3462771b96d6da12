import * as vscode from 'vscode';
import type { Check } from '../../engine/dice/check';
import { Refusal } from '../../engine/refusal';
import { planSheetRoll } from '../../engine/sheet/sheet-roll';
import { isDone, type Task } from '../../engine/tasks';
import type { Handlers } from '../../table/protocol/answer';
import type { SheetRollRequest } from '../../table/protocol/requests';
import { seated, sheetAt, type Seated } from '../../table/view/lookup';
import { previewOf } from '../../table/view/preview';
import { t } from '../../text/translate';
import type { Named } from '../keeping/campaign-at';
import type { RollOrder } from '../keeping/rolls';
import type { Room } from './room';

type Served =
  | 'preview'
  | 'roll'
  | 'freeRoll'
  | 'spending'
  | 'exportSheet'
  | 'restSheet'
  | 'openTask'
  | 'workOnTask'
  | 'tickTask'
  | 'removeTask';

/** No undo brings a task back, and its progress may stand for weeks of play. */
async function confirmsLosing({ goal }: Task): Promise<boolean> {
  const question = t('“{goal}” is not done. Remove it with its progress?', { goal });
  return (await vscode.window.showWarningMessage(question, { modal: true }, t('Remove the task'))) !== undefined;
}

/** The requests about sheets and the rolls outside a fight. */
export function sheetRequests(room: Room): Pick<Handlers, Served> {
  const { keeping, library } = room;
  const { rolls, tasks } = keeping;
  const seat = (key: string): Seated => seated(library, sheetAt(library, key));
  const rootOf = (key: string): string => seat(key).campaign.root;
  const named = (key: string): Named => {
    const { name, system } = seat(key).state.character.sheet;
    return { character: name, system };
  };
  const order = ({ sheet, roll, label }: SheetRollRequest): RollOrder => ({ ...named(sheet), roll, label });
  const check = ({ sheet, roll }: SheetRollRequest): Check => {
    const { rules, state } = seat(sheet);
    return planSheetRoll(rules, state, roll).check;
  };

  return {
    preview: ({ roller, rival }) => previewOf(check(roller), rival && check(rival)),
    roll({ roller, rival, ...throwing }) {
      const root = rootOf(roller.sheet);
      if (rival) rolls.oppose(root, order(roller), order(rival), throwing);
      else rolls.roll(root, order(roller), throwing);
    },
    freeRoll({ expression, ...throwing }) {
      if (!room.campaign) throw new Refusal(t('Rolls are logged with a campaign. Open or create one first.'));
      rolls.roll(room.campaign.root, { roll: { expression } }, throwing);
    },
    async spending({ campaign, id, apply }) {
      if (!room.roots.includes(campaign)) return;
      if (apply) await rolls.applySpending(campaign, [id]);
      else rolls.dismissSpending(campaign, [id]);
    },
    exportSheet: ({ sheet }) => keeping.exportSheet(rootOf(sheet), named(sheet).character),
    restSheet: ({ sheet }) => keeping.fullRest(rootOf(sheet), [named(sheet).character]),
    openTask: ({ sheet, plan }) => tasks.open(rootOf(sheet), named(sheet), plan),
    workOnTask: ({ roller, task, ...throwing }) => tasks.work(rootOf(roller.sheet), task, roller.roll, throwing),
    tickTask: ({ sheet, task, ticked }) => tasks.adjust(rootOf(sheet), task, { ticked }),
    async removeTask({ sheet, task: id }) {
      const task = tasks.list(rootOf(sheet)).find((kept) => kept.id === id);
      if (task && (isDone(task) || (await confirmsLosing(task)))) tasks.remove(rootOf(sheet), id);
    },
  };
}
