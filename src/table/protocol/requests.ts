import type { Command } from '../../engine/fight/command';
import { TIME_UNITS, type TaskPlan } from '../../engine/tasks';
import {
  either,
  flag,
  isMap,
  listOf,
  mapOf,
  number,
  oneOf,
  optional,
  record,
  text,
  whole,
  type Filled,
} from './shapes';

const argument = either(either(text, number), either(flag, oneOf(null)));
const commandArguments = mapOf(either(argument, listOf(argument)));
/** Only its shape is checked here. `decide` reads its arguments and says what is wrong with them. */
const command = (given: unknown): given is Command => commandArguments(given) && text(given['do']);
const timeUnit = (given: unknown): given is TaskPlan['unit'] => text(given) && Object.hasOwn(TIME_UNITS, given);
const anything = (given: unknown): given is object => isMap(given);

const settings = {
  difficulty: optional(either(whole, oneOf(null))),
  modifier: optional(whole),
  boosts: optional(mapOf(whole)),
};
const sheetRoll = either(record({ expression: text, ...settings }), record({ technique: text, ...settings }));
/** `sheet` is the `key` of a `SheetView`. */
const roller = record({ sheet: text, roll: sheetRoll, label: optional(text) });
/** With `dice`, the faces are those of real dice. An empty list asks which to roll. */
const throwing = { dice: optional(listOf(whole)), secret: optional(flag) };

/** Everything that the panel can ask of its host, with the fields of each request. */
const REQUESTS = {
  ready: {},
  reveal: { file: text, line: whole },
  run: { command: oneOf('newCampaign', 'newCharacter', 'newEncounter', 'openPlayersView') },
  realDice: { on: flag },
  simulation: { message: anything },

  preview: { roller, rival: optional(roller) },
  roll: { roller, rival: optional(roller), ...throwing },
  freeRoll: { expression: text, ...throwing },
  spending: { campaign: text, id: text, apply: flag },
  exportSheet: { sheet: text },
  restSheet: { sheet: text },

  openTask: {
    sheet: text,
    plan: record({ goal: text, unit: timeUnit, boxes: whole, difficulty: whole, secret: flag }),
  },
  workOnTask: { roller, task: text, ...throwing },
  tickTask: { sheet: text, task: text, ticked: whole },
  removeTask: { sheet: text, task: text },

  start: { entrants: listOf(record({ sheet: text, side: text, count: whole })) },
  encounter: { sheet: text, action: oneOf('start', 'simulate') },
  resume: { uri: text },

  // `revision` is that of the `FightView` on screen, so that a double click is not played twice.
  play: { revision: whole, command, ...throwing },
  override: { revision: whole, roll: whole, ruling: either(oneOf('rolled', 'success', 'failure'), whole), ...throwing },
  takeChanges: { revision: whole },
  goTo: { step: whole },
  fight: { action: oneOf('undo', 'redo', 'pause', 'retry', 'dismissNotices', 'applyToSheets', 'fullRest') },
  gm: { fighter: whole },
  forecast: { command, detailed: flag },
  copy: {
    scope: oneOf('action', 'turn', 'fight'),
    format: oneOf('markdown', 'bbcode'),
    audience: oneOf('players', 'master'),
  },
  playersSide: { side: text },
};

export type RequestType = keyof typeof REQUESTS;
export type Requests = { readonly [Type in RequestType]: Filled<(typeof REQUESTS)[Type]> };
export type SheetRollRequest = Requests['roll']['roller'];

/** A message from the webview. Its answer comes back under the same `id`. */
export type Envelope<Type extends RequestType = RequestType> = {
  [Each in Type]: { readonly id: number; readonly type: Each; readonly request: Requests[Each] };
}[Type];

function isRequestType(given: unknown): given is RequestType {
  return text(given) && Object.hasOwn(REQUESTS, given);
}

export function isEnvelope(message: unknown): message is Envelope {
  const type = isMap(message) ? message['type'] : undefined;
  return isRequestType(type) && record({ id: whole, type: text, request: record(REQUESTS[type]) })(message);
}

/** The `id` of a message that may be no `Envelope`, so that it can be told so. */
export function idOf(message: unknown): number | undefined {
  return isMap(message) && whole(message['id']) ? message['id'] : undefined;
}
