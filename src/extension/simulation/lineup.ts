import { entrantNames } from '../../engine/simulation/balance';
import { knobsOf } from '../../engine/simulation/knobs';
import { stageOf, type Scenario } from '../../engine/simulation/scenario';
import { tacticHelp, tacticNames } from '../../engine/simulation/tactics';
import { knobLabel } from '../../engine/simulation/wording';
import { translate } from '../../text/translate';
import type { Lineup } from './messages';

/** Throws a `Refusal` for a fight that cannot start. */
export function lineupOf(scenario: Scenario): Lineup {
  const { fight, sides, tactics } = stageOf(scenario);
  const { system } = fight.rules;
  const names = entrantNames(scenario.entrants);
  return {
    limit: { unit: translate(system.fight.clock.unit), usual: system.fight.clock.limit },
    tactics: tacticNames(system).map((name) => ({ name, help: translate(tacticHelp(system, name)) })),
    sides: sides.map((side) => ({
      name: side,
      fighters: fight.fighters
        .filter((fighter) => fighter.side === side)
        .map(({ id, name }) => ({ name, tactic: tactics[id] ?? '' })),
    })),
    entrants: scenario.entrants.map((entrant, index) => ({
      name: names[index] ?? '',
      knobs: knobsOf(fight.rules, entrant).map(({ path, ...knob }) => ({ ...knob, label: knobLabel(knob.name) })),
    })),
  };
}
