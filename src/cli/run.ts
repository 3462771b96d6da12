import { addExport } from './export';
import { addInit } from './init';
import { addOdds } from './odds';
import { addPlay } from './play';
import { addRoll } from './roll';
import { addServe } from './serve';
import { addShow } from './show';
import { addSimulate } from './simulate';
import { runProgram } from './program';
import type { Process } from './terminal';
import { addValidate } from './validate';

const SUBCOMMANDS = [addValidate, addShow, addRoll, addOdds, addPlay, addSimulate, addExport, addServe, addInit];

/** Runs the command line, with every subcommand, and gives its exit status. */
export function run(args: readonly string[], process: Process): Promise<number> {
  return runProgram(SUBCOMMANDS, args, process);
}
