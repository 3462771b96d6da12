import type * as v from 'valibot';

/** The requests of the party page. */
export const PARTY_REQUESTS = {} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface PartyValues {}
