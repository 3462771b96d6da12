import type { Game } from '../game';
import {
  fighterCommand,
  tableCommand,
  type Actor,
  type CommandRule,
  type FighterDefinition,
  type Table,
  type TableDefinition,
} from './command';
import { paramsFor, type Params } from './params';

export interface Kit<G extends Game> {
  readonly command: <Args>(definition: FighterDefinition<G, Args>) => CommandRule<G>;
  readonly param: Params<G, Actor<G>>;
  readonly tableCommand: <Args>(definition: TableDefinition<G, Args>) => CommandRule<G>;
  readonly tableParam: Params<G, Table<G>>;
}

/** The tools that define commands, typed for one game, so that a definition needs no annotation. */
export function kitFor<G extends Game>(): Kit<G> {
  return { command: fighterCommand, param: paramsFor(), tableCommand, tableParam: paramsFor() };
}
