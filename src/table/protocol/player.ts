import * as v from 'valibot';
import { REQUESTS, type Envelope, type RequestType } from './requests';
import { who } from './upkeep';
import { boosts, command, dice, listOf, text, whole } from './values';

const roller = v.strictObject({
  sheet: text,
  roll: v.union([v.strictObject({ expression: text, boosts }), v.strictObject({ technique: text, boosts })]),
  label: v.optional(text),
});

/**
 * All that a player may ask, with the fields that are theirs. A request or a field that is not written here is the game
 * master's, so a new one starts closed.
 */
const PLAYER_REQUESTS = {
  ready: {},
  image: { id: text },
  realDice: { on: v.boolean() },

  preview: { roller },
  roll: { roller, dice },
  freeRoll: { expression: text, dice },
  reroll: { campaign: text, id: text, index: whole, dice },
  spending: { campaign: text, id: text, apply: v.literal(true) },

  form: { sheet: text },
  editSheet: { file: text, target: REQUESTS.editSheet.target, change: REQUESTS.editSheet.change },
  typeOnGauge: { who, gauge: text, typed: text },
  markBox: { who, box: whole, wound: v.optional(text) },
  companions: { who },
  useItem: { who, item: text, on: who, dice },
  giveItem: { who, item: text, count: whole, to: who },
  useTechnique: { who, technique: text, on: listOf(who), boosts, dice },
  addCondition: { who, condition: text, secret: v.literal(false) },
  endCondition: { who, condition: v.strictObject({ name: text, terms: text }) },
  restFully: { who },
  restOneAction: { who: listOf(who), gauge: text },

  play: { command },
  variant: { command },
  forecast: { command, detailed: v.boolean() },
  automatic: { action: v.literal('resume') },
  owedDice: { action: v.literal('roll'), given: whole, dice },
  waiting: { id: text, action: v.picklist(['accept', 'drop']), boosts, dice },
} satisfies Partial<Record<RequestType, v.ObjectEntries>>;

export type PlayerRequestType = keyof typeof PLAYER_REQUESTS;

export function isPlayersRequest(envelope: Envelope): envelope is Envelope<PlayerRequestType> {
  const { type, request } = envelope;
  return type in PLAYER_REQUESTS && v.is(v.strictObject(PLAYER_REQUESTS[type as PlayerRequestType]), request);
}
