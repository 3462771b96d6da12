import * as v from 'valibot';
import { text } from './values';

/** A character as the page drew it. Its name keeps a request from reaching another sheet that took its place. */
export const who = v.strictObject({ sheet: text, name: text });

/** The requests of a sheet between fights. */
export const UPKEEP_REQUESTS = {
  typeOnGauge: { who, gauge: text, typed: text },
} satisfies Record<string, v.ObjectEntries>;

/** What those that answer give back. */
export interface UpkeepValues {}
