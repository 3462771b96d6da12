import { entrantNames, type Balance } from '../../engine/simulation/balance';
import { knobsOf, type Knob } from '../../engine/simulation/knobs';
import type { SimulationReport } from '../../engine/simulation/report';
import { stageOf, type Scenario } from '../../engine/simulation/scenario';
import { tacticHelp, tacticNames } from '../../engine/fight/tactic-names';
import { knobLabel, type ReportWording } from '../../engine/simulation/wording';
import { translate } from '../../text/translate';
import type { SimulationSettings } from '../protocol/requests';

export interface EncounterOption {
  readonly value: string;
  readonly label: string;
}

/** What can be chosen about an encounter before it is simulated. */
export interface Lineup {
  readonly limit: { readonly unit: string; readonly usual: number };
  readonly tactics: readonly { readonly name: string; readonly help: string }[];
  readonly sides: readonly {
    readonly name: string;
    readonly fighters: readonly { readonly name: string; readonly tactic: string }[];
  }[];
  readonly entrants: readonly {
    readonly name: string;
    readonly knobs: readonly (Pick<Knob, 'name' | 'value' | 'from' | 'to'> & { readonly label: string })[];
  }[];
}

export interface BalanceView {
  readonly figures: Balance;
  readonly summary: string;
  readonly stale: boolean;
  /** The encounter now holds the answer. */
  readonly written: boolean;
  /** The summary of the edit that wrote it, by which the panel knows that **Undo** would take that one back. */
  readonly edit: string;
}

/** All that the simulator's tab draws. Its texts are translated. */
export interface SimulationState {
  readonly encounters: readonly EncounterOption[];
  readonly chosen: string | null;
  readonly lineup: Lineup | null;
  readonly settings: SimulationSettings;
  readonly running: { readonly job: 'simulate' | 'balance'; readonly done: number } | null;
  readonly report: {
    readonly figures: SimulationReport;
    readonly wording: ReportWording;
    readonly stale: boolean;
  } | null;
  readonly balance: BalanceView | null;
  readonly problem: string | null;
}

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
      knobs: knobsOf(fight.rules, entrant).map(({ name, value, from, to }) => ({
        name,
        value,
        from,
        to,
        label: knobLabel(name),
      })),
    })),
  };
}
