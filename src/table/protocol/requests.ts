import * as v from 'valibot';
import { TIME_UNITS, type TaskPlan } from '../../engine/tasks';
import { FIGHT_PARTS } from '../export/excerpt';
import { FORM_REQUESTS } from './form';
import { GUEST_REQUESTS } from './guests';
import { PARTY_REQUESTS } from './party';
import { UPKEEP_REQUESTS } from './upkeep';
import { command, dice, listOf, number, roller, text, whole } from './values';

const taskPlan = v.strictObject({
  goal: text,
  unit: v.picklist(Object.keys(TIME_UNITS) as TaskPlan['unit'][]),
  boxes: whole,
  difficulty: whole,
  secret: v.boolean(),
});

/** `null` leaves it to Paravent: the usual number of fights, a new seed each time, the game's own limit. */
const settings = v.strictObject({ runs: v.nullable(number), seed: v.nullable(number), limit: v.nullable(number) });
const aim = v.strictObject({
  target: number,
  fighter: text,
  side: v.optional(text),
  vary: v.optional(text),
  from: v.optional(number),
  to: v.optional(number),
});
const simulation = v.variant('do', [
  v.strictObject({ do: v.literal('choose'), encounter: text }),
  v.strictObject({ do: v.literal('tactic'), who: text, kind: v.picklist(['side', 'fighter']), tactic: text }),
  v.strictObject({ do: v.literal('settings'), settings }),
  v.strictObject({ do: v.literal('simulate'), settings }),
  v.strictObject({ do: v.literal('balance'), settings, aim }),
  v.strictObject({ do: v.literal('write') }),
  v.strictObject({ do: v.literal('cancel') }),
  v.strictObject({ do: v.literal('open'), run: number }),
]);

/** Everything that a client can ask of the session, with the fields of each request. */
export const REQUESTS = {
  ready: {},
  image: { id: text },
  reveal: { file: text, line: whole },
  run: {
    command: v.picklist([
      'newCampaign',
      'newCharacter',
      'newEncounter',
      'openTable',
      'openPlayersView',
      'invitePlayers',
      'maximizeTable',
    ]),
  },
  realDice: { on: v.boolean() },
  playersDice: { on: v.boolean() },
  secret: { on: v.boolean() },
  notice: { id: whole, clicked: v.boolean() },
  /** `chosen` holds the places of the options that were taken. Without it, the dialog was closed. */
  dialog: { id: whole, chosen: v.optional(listOf(whole)) },
  simulation: { message: simulation },

  preview: { roller, rival: v.optional(roller) },
  roll: { roller, rival: v.optional(roller), dice },
  freeRoll: { expression: text, dice },
  reroll: { campaign: text, id: text, index: whole, dice },
  spending: { campaign: text, id: text, apply: v.boolean() },
  exportSheet: { sheet: text },
  findSheets: { text },
  showSheets: { sheets: listOf(text) },
  undoSheetEdit: { id: whole },
  ...FORM_REQUESTS,
  ...UPKEEP_REQUESTS,
  ...PARTY_REQUESTS,
  ...GUEST_REQUESTS,

  openTask: { sheet: text, plan: taskPlan },
  workOnTask: { roller, task: text, dice },
  tickTask: { sheet: text, task: text, ticked: whole },
  removeTask: { sheet: text, task: text },
  saveTasks: { sheet: text },

  start: { entrants: listOf(v.strictObject({ sheet: text, side: text, count: whole })) },
  encounter: { sheet: text, action: v.picklist(['start', 'simulate']) },
  resume: { uri: text },

  play: { command, dice },
  override: { roll: whole, ruling: v.union([v.picklist(['rolled', 'success', 'failure']), whole]), dice },
  answerAll: { command: v.optional(command), dice },
  automatic: { action: v.picklist(['pause', 'resume', 'step', 'roll']), dice },
  advice: { fighter: whole },
  takeChanges: {},
  undo: {},
  redo: {},
  goTo: { step: whole },
  fight: { action: v.picklist(['pause', 'save', 'dismissNotices', 'applyToSheets', 'fullRest']) },
  award: { points: whole },
  gmOffers: { fighter: whole, others: v.optional(listOf(whole)) },
  variant: { command },
  forecast: { command, detailed: v.boolean() },
  copy: {
    part: v.picklist([...FIGHT_PARTS, 'news']),
    format: v.picklist(['markdown', 'bbcode']),
    secrets: v.boolean(),
    forChat: v.optional(v.boolean()),
  },
  copyPart: { index: whole },
  playersSide: { side: text },
} satisfies Record<string, v.ObjectEntries>;

export type RequestType = keyof typeof REQUESTS;
type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;
export type Requests = { readonly [Type in RequestType]: Fields<(typeof REQUESTS)[Type]> };
export type SheetRollRequest = v.InferOutput<typeof roller>;
export type SimulationSettings = v.InferOutput<typeof settings>;
export type SimulationMessage = v.InferOutput<typeof simulation>;

/** A client's message. `revision` is that of the table as the client showed it. The reply has the same `id`. */
export type Envelope<Type extends RequestType = RequestType> = {
  [Each in Type]: {
    readonly id: number;
    readonly revision: number;
    readonly type: Each;
    readonly request: Requests[Each];
  };
}[Type];

const ENVELOPE = v.strictObject({
  id: whole,
  revision: whole,
  type: v.picklist(Object.keys(REQUESTS) as RequestType[]),
  request: v.unknown(),
});

export function isEnvelope(message: unknown): message is Envelope {
  return v.is(ENVELOPE, message) && v.is(v.strictObject(REQUESTS[message.type]), message.request);
}

/** The `id` of a message that may be no `Envelope`, so that it can be told so. */
export function idOf(message: unknown): number | undefined {
  return v.is(v.object({ id: whole }), message) ? message.id : undefined;
}
