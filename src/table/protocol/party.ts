import * as v from 'valibot';
import type { PartyView } from '../party/party';
import type { Quote, RatingsView } from '../party/raise';
import { who } from './upkeep';
import { dice, listOf, number, text, whole } from './values';

const raise = v.strictObject({ kind: text, name: text, points: whole, price: v.optional(whole) });
const members = listOf(who);

/** The requests of the party page, and those about experience. */
export const PARTY_REQUESTS = {
  party: { campaign: v.optional(text) },
  rollForParty: { members, expression: text, difficulty: v.nullish(whole), modifier: v.optional(whole), dice },
  /** The same roll, which each player makes from their own page. */
  callRoll: { members, expression: text, difficulty: v.nullish(whole), modifier: v.optional(whole) },
  restParty: { members },
  giveExperience: { members, points: whole },
  ratings: { who },
  quoteRaise: { who, raise },
  raise: { who, raise, seen: v.optional(number) },
} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface PartyValues {
  readonly party: PartyView;
  readonly ratings: RatingsView;
  readonly quoteRaise: Quote;
}
