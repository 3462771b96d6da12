import type { Game } from '../../game';
import type { CommandRule } from '../command';
import { changeCommands } from './changes';
import { effectCommands } from './effects';
import { gaugeCommands } from './gauges';
import { rosterCommands } from './roster';
import { rulingCommands } from './rulings';

/** The game master's commands, which work in every game and at any moment. */
export function gmCommands<G extends Game>(): Record<string, CommandRule<G>> {
  return {
    ...gaugeCommands<G>(),
    ...effectCommands<G>(),
    ...rulingCommands<G>(),
    ...rosterCommands<G>(),
    ...changeCommands<G>(),
  };
}
