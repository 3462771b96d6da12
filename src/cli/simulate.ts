import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addSimulate(program: Command, _terminal: Terminal): void {
  program.command('simulate', { hidden: true });
}
