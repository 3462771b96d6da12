import * as v from 'valibot';
import { boosts, dice, text, whole } from './values';

/** The requests about the players who have joined by a link. */
export const GUEST_REQUESTS = {
  allow: { rule: v.picklist(['holdMoves', 'realDice', 'odds']), on: v.boolean() },
  /** Replaces a link, by the `id` of its view. The old one stops working at once. */
  renewLink: { id: text },
  stopInviting: {},
  /** Carries out or drops one thing that waits: a move, a change to a sheet, or a roll that was called for. */
  waiting: { id: text, action: v.picklist(['accept', 'drop']), boosts, dice },
  /** For the command that waits for a player's real dice. `given` counts the faces that it has had so far. */
  owedDice: { action: v.picklist(['roll', 'drop']), given: v.optional(whole), dice },
} satisfies Record<string, v.ObjectEntries>;
