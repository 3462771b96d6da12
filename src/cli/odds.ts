import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addOdds(program: Command, _terminal: Terminal): void {
  program.command('odds', { hidden: true });
}
