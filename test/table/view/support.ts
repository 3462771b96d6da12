import { seededDice } from '../../../src/engine/dice/dice';
import { Ruleset } from '../../../src/engine/ruleset';
import { Journal } from '../../../src/table/journal/journal';
import { sourceOf, entrantsOf } from '../../support/table';

export const setting = { revision: 1, save: { state: 'saved' }, notices: [], playersSide: 'Heroes' };

/** A journal with the campaign of its own fighters, and a way to play commands in it. */
export function journalOf(system, sides, seed = 1) {
  const entrants = entrantsOf(sides);
  const journal = Journal.start('Test', new Ruleset(system), entrants);
  const means = { dice: seededDice(seed), source: sourceOf(entrants.map(({ character }) => character)) };
  const play = (...commands) => commands.forEach((command) => journal.play(command, means));
  return { journal, play, ...means };
}
