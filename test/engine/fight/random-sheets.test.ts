import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { tacticNames } from '../../../src/engine/fight/tactic-names';
import { stageOf } from '../../../src/engine/simulation/scenario';
import { carried } from '../../../src/engine/systems';
import { runs } from '../../campaign/mutations';
import { EVERY_GAME } from '../../support/games';
import { anyHouseRules, expectSoundFight } from '../../support/invariants';
import { randomCampaign } from '../../support/random-sheets';
import { entrantsOf, seat } from '../../support/table';
import { expectSameFight } from '../simulation/same-fight';

/** Two against two, from a random campaign. A failure shows its sheets. */
function forAnyCampaign(system, count, check) {
  const property = fc.property(fc.nat(), anyHouseRules(system), (seed, houseRules) => {
    const { characters, source, files } = randomCampaign(system, seed, ['Ana', 'Bo', 'Cyr', 'Dia'], houseRules);
    try {
      check({ seed, houseRules, source, sides: { Heroes: characters.slice(0, 2), Foes: characters.slice(2) } });
    } catch (error) {
      error.message += `\n${Object.values(files).join('\n\n')}`;
      throw error;
    }
  });
  fc.assert(property, { ...runs(count), endOnFailure: true });
}

describe.each(EVERY_GAME)('In $id, with random techniques, armor and effects,', (system) => {
  it('random play stays sound', () => {
    const told = new Set();
    forAnyCampaign(system, 6, ({ seed, houseRules, source, sides }) => {
      const events = expectSoundFight({ ...seat(system, sides, houseRules), source }, seededDice(seed), 80);
      for (const { fact } of events) told.add(fact);
    });
    // Sheets that never came into play would prove nothing.
    expect([...told]).toEqual(expect.arrayContaining(['effect-starts', 'effect-acts', 'healed', 'armor-wears']));
  });

  it('every tactic plays to the end or to the limit, is never refused, and plays the same fight without its checks', () => {
    forAnyCampaign(system, 6, ({ seed, houseRules, sides }) => {
      for (const tactic of tacticNames(system)) {
        const entrants = entrantsOf(sides).map((entrant) => ({ ...entrant, tactic }));
        const stage = stageOf({ ...carried(system), houseRules, entrants });
        const limit = Math.ceil(stage.limit / 4);
        const { fight, unfinished } = expectSameFight({ ...stage, limit }, seed, 1);
        if (unfinished) expect(fight.turn, `${tactic} is stuck`).toBeGreaterThan(limit);
      }
    });
  });
});
