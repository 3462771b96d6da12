import * as v from 'valibot';
import type { Companion, ConditionChoice } from '../upkeep/view';
import { dice, listOf, rollSettings, text, whole } from './values';

/** A character as the page drew it. Its name keeps a request from reaching another sheet that took its place. */
export const who = v.strictObject({ sheet: text, name: text });

/** The requests of a sheet between fights. */
export const UPKEEP_REQUESTS = {
  typeOnGauge: { who, gauge: text, typed: text },
  /** `wound` is the key of the kind to mark. Without it, the box is cleared. */
  markBox: { who, box: whole, wound: v.optional(text) },
  conditionChoices: { who },
  addCondition: { who, condition: text, secret: v.boolean() },
  endCondition: { who, condition: v.strictObject({ name: text, terms: text, secret: v.optional(v.literal(true)) }) },
  companions: { who },
  useItem: { who, item: text, on: who, dice },
  giveItem: { who, item: text, count: whole, to: who },
  useTechnique: { who, technique: text, on: listOf(who), ...rollSettings, dice },
  restFully: { who },
  restOneAction: { who: listOf(who), gauge: text },
} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface UpkeepValues {
  readonly conditionChoices: readonly ConditionChoice[];
  readonly companions: readonly Companion[];
}
