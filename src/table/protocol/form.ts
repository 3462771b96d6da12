import type * as v from 'valibot';

/** The requests of a sheet's form. */
export const FORM_REQUESTS = {} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface FormValues {}
