import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addExport(program: Command, _terminal: Terminal): void {
  program.command('export', { hidden: true });
}
