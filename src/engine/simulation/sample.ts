import { t } from '../../text/translate';
import type { Command } from '../fight/command';
import type { FightEvent } from '../fight/events';
import type { Ruleset } from '../ruleset';
import { playOut } from './play';
import { stageOf, type Scenario } from './scenario';

/** One of a simulation's fights, to step through. */
export interface SampledFight {
  readonly title: string;
  readonly rules: Ruleset;
  readonly opening: readonly FightEvent[];
  readonly steps: readonly { readonly command: Command; readonly events: readonly FightEvent[] }[];
}

/** No fight is kept: any of them is played again from the seed and its number. */
export function sampleOf(encounter: string, scenario: Scenario, seed: number, run: number): SampledFight {
  const stage = stageOf(scenario);
  const steps: SampledFight['steps'][number][] = [];
  playOut(stage, seed, run, (command, events) => steps.push({ command, events }));
  const title = t('{encounter}, simulated fight {run}', { encounter, run });
  return { title, rules: stage.fight.rules, opening: stage.opening, steps };
}
