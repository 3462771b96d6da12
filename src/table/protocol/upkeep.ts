import type * as v from 'valibot';

/** The requests of a sheet between fights. */
export const UPKEEP_REQUESTS = {} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface UpkeepValues {}
