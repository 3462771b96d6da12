import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addShow(program: Command, _terminal: Terminal): void {
  program.command('show', { hidden: true });
}
