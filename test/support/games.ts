import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SYSTEMS } from '../../src/engine/systems';
import { campaignOf } from './campaign';

/** The files of a folder that has no folder in it, as `{ fileName: text }`. */
export function filesIn(folder) {
  const path = join(import.meta.dirname, '../..', folder);
  return Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]));
}

/** The games that are written in TypeScript. */
export const CODED_GAMES = SYSTEMS.filter(({ data }) => !data);

/** The example of a game file. */
const enquete = campaignOf(filesIn('examples/enquete')).campaign.rules('enquete').system;

/** What holds for every game must hold for one that comes from a file. */
export const EVERY_GAME = [...SYSTEMS, enquete];
